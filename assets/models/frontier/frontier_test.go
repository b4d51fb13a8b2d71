package frontier

import (
	"testing"

	"homeward/assets"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	content "homeward/world/frontier"
	"homeward/world/grid"
)

func clipsByName() map[string]pix.Clip {
	clips := map[string]pix.Clip{}
	for _, clip := range append(Clips(), Ground()...) {
		clips[clip.Name] = clip
	}
	return clips
}

func TestEverythingInTheRulesHasItsPictures(t *testing.T) {
	rules, err := content.LoadRules(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, u := range rules.Units {
		names = append(names, "unit/"+u.ID+"/idle", "unit/"+u.ID+"/ranked", "unit/"+u.ID+"/walk", "unit/"+u.ID+"/strike", "portrait/"+u.ID, "badge/"+u.ID)
	}
	for _, i := range rules.Improvements {
		names = append(names, "improvement/"+i.ID, "project/"+i.ID)
	}
	for _, p := range rules.Projects {
		names = append(names, "project/"+p.ID)
	}
	for _, r := range rules.Resources {
		names = append(names, "resource/"+r.ID)
	}
	for _, tech := range rules.Techs {
		names = append(names, "tech/"+tech.ID)
	}
	for _, s := range rules.Shapes {
		names = append(names, "shape/"+s.ID)
	}
	clips := clipsByName()
	for _, name := range names {
		if _, ok := clips[name]; !ok {
			t.Errorf("no clip %s", name)
		}
	}
}

func TestATeamsLayerFillsExactlyTheHolesInItsBody(t *testing.T) {
	cam := sdf.CameraFor(grid.Frontier)
	for _, u := range roster() {
		clip := teamLoop(cam, u.id, func(team pix.Colour, _ float64) sdf.Model { return u.model(team, beat{}) })
		body, team, whole := clip.Draw(0, 0).Body, clip.Draw(1, 0).Body, cam.Render(u.model(pix.White, beat{})).Body
		if team.Rect.Empty() {
			t.Errorf("%s shows no team colour", u.id)
		}
		for at := range grid.Cells(whole.Rect) {
			inBody, inTeam := body.Has(at.X, at.Y), team.Has(at.X, at.Y)
			if inBody && inTeam || (inBody || inTeam) != whole.Has(at.X, at.Y) {
				t.Fatalf("%s at %v: body %v, team %v", u.id, at, inBody, inTeam)
			}
		}
	}
}

func TestUnitsDifferInOutline(t *testing.T) {
	const least = 60 // pixels that one covers and the other does not
	clips := clipsByName()
	outlines := map[string]pix.Picture{}
	for _, u := range roster() {
		idle := clips["unit/"+u.id+"/idle"]
		mine := pix.Stack(idle.Draw(0, 0).Body, idle.Draw(1, 0).Body)
		for id, theirs := range outlines {
			apart := 0
			for at := range grid.Cells(mine.Rect.Union(theirs.Rect)) {
				if mine.Has(at.X, at.Y) != theirs.Has(at.X, at.Y) {
					apart++
				}
			}
			if apart < least {
				t.Errorf("%s and %s differ in %d pixels, want %d", u.id, id, apart, least)
			}
		}
		outlines[u.id] = mine
	}
}

func TestAWayReachesItsOwnSidesAndNoOthers(t *testing.T) {
	road := clipsByName()["way/road"]
	for mask := range road.Facings {
		piece := road.Draw(mask, 0).Body
		if piece.Rect.Empty() {
			t.Errorf("mask %06b shows nothing", mask)
		}
		for side := range sides {
			at := gate(side).Mul(.92).Floor()
			if got, want := piece.Has(at.X, at.Y), mask>>side&1 == 1; got != want {
				t.Errorf("mask %06b reaches side %d: %v", mask, side, got)
			}
		}
	}
}
