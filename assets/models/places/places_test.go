package places

import (
	"image"
	"slices"
	"strings"
	"testing"

	"homeward/assets"
	"homeward/assets/models/pix"
	"homeward/assets/models/towns"
	"homeward/world/farm"
	"homeward/world/grid"
)

func eachTown(t *testing.T, check func(t *testing.T, town *farm.Town, place towns.Place)) {
	t.Helper()
	rules, err := farm.LoadRules(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	for _, town := range rules.Towns {
		t.Run(town.ID, func(t *testing.T) { check(t, town, towns.Places()[town.ID]()) })
	}
}

func TestASheetHoldsOnlyWhatItsMapUses(t *testing.T) {
	eachTown(t, func(t *testing.T, town *farm.Town, place towns.Place) {
		used := slices.Concat(town.Far, town.Near, []string{"ground", "bridge", "rail"})
		for _, tile := range town.Legend {
			used = append(used, tile.Prop)
		}
		for _, names := range town.Decoration {
			used = append(used, names...)
		}
		for _, animal := range town.Animals {
			used = append(used, animal.ID)
		}
		for _, b := range town.Buildings {
			used = append(used, b.ID)
			if len(place.Still[b.ID]) > 1 {
				t.Errorf("%s would flicker between its variants", b.ID)
			}
		}
		for _, clip := range clips(place) {
			if name, _, _ := strings.Cut(clip.Name, "/"); !slices.Contains(used, name) {
				t.Errorf("nothing uses %s", clip.Name)
			}
		}
	})
}

func TestNoBuildingHidesADoorOrAStop(t *testing.T) {
	chest := grid.V(0, 20)
	eachTown(t, func(t *testing.T, town *farm.Town, place towns.Place) {
		spots := slices.Concat(town.Rounds...)
		for _, b := range town.Buildings {
			spots = append(spots, b.Door)
		}
		for _, clip := range clips(place) {
			i := slices.IndexFunc(town.Buildings, func(b farm.Building) bool { return b.ID == clip.Name })
			if i < 0 {
				continue
			}
			cells, body := town.Buildings[i].Cells(), clip.Draw(0, 0).Body
			pivot := grid.Farm.Centre(cells.Min).Lerp(grid.Farm.Centre(cells.Max.Sub(image.Pt(1, 1))), .5)
			for _, spot := range spots {
				cell := spot.Cell()
				at := grid.Farm.Centre(cell).Sub(chest).Sub(pivot).Round()
				if cell.X < cells.Max.X && cell.Y < cells.Max.Y && body.Get(at.X, at.Y) != pix.Clear {
					t.Errorf("%s hides whoever stands at %v", clip.Name, cell)
				}
			}
		}
	})
}
