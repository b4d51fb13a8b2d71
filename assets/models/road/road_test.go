package road

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"homeward/assets/models/pix"
	"homeward/assets/models/towns"
	rules "homeward/world/road"
)

func clipNamed(t *testing.T, clips []pix.Clip, name string) pix.Clip {
	t.Helper()
	i := slices.IndexFunc(clips, func(c pix.Clip) bool { return c.Name == name })
	if i < 0 {
		t.Fatalf("no clip %s", name)
	}
	return clips[i]
}

func TestEveryChapterAndFateHasItsPictures(t *testing.T) {
	recipes := Recipes()
	shared := recipes["road"]()
	for _, chapter := range rules.Towns() {
		clipNamed(t, shared, "vignette/"+chapter.Town)
		recipe, ok := recipes["road-"+chapter.Town]
		if !ok {
			t.Fatalf("no sheet for %s", chapter.Town)
		}
		for _, clip := range recipe() {
			if clip.Frames == 0 {
				t.Errorf("%s has no %s", chapter.Town, clip.Name)
			}
		}
	}
	for fate := rules.Arrived; fate <= rules.MetWolf; fate++ {
		clipNamed(t, shared, "mark/"+fate.String())
	}
}

// brightness returns the mean grey, in 0..1, of a few pixels around a point.
func brightness(p pix.Picture, at image.Point) float64 {
	sum := 0.0
	for i := range 25 {
		grey, _, _, _ := color.GrayModel.Convert(p.At(at.X+i%5-2, at.Y+i/5-2)).RGBA()
		sum += float64(grey) / 0xffff
	}
	return sum / 25
}

// Someone who sees no colour must still find the road, at its two gates and at no others.
func TestLanesShowInGreyAtTheirOwnGates(t *testing.T) {
	const least = .14
	gates := map[rune]image.Point{'n': {0, -18}, 'e': {25, 0}, 's': {0, 14}, 'w': {-25, 0}}
	for _, town := range towns.All() {
		tiles := styleOf(town).tiles()
		for _, kind := range []string{"loose/", "pinned/"} {
			plain := clipNamed(t, tiles, kind+"plain").Draw(0, 0).Body
			for _, name := range []string{"ns", "ew", "ne", "es", "sw", "nw"} {
				tile := clipNamed(t, tiles, kind+name).Draw(0, 0).Body
				for side, at := range gates {
					contrast := math.Abs(brightness(tile, at) - brightness(plain, at))
					if open := slices.Contains([]rune(name), side); open != (contrast >= least) {
						t.Errorf("%s %s%s: contrast at gate %c is %.2f", town.ID, kind, name, side, contrast)
					}
				}
			}
		}
	}
}

func TestObstaclesLeaveTheLaneBehindThemClear(t *testing.T) {
	for _, town := range towns.All() {
		pieces := styleOf(town).pieces()
		for _, name := range []string{"tree", "boulder"} {
			clip := clipNamed(t, pieces, name)
			for variant := range clip.Frames {
				if top := clip.Draw(0, variant).Body.Trim().Rect.Min.Y; top < -2*halfH+laneHalf {
					t.Errorf("%s %s %d reaches up to %d", town.ID, name, variant, top)
				}
			}
		}
	}
}
