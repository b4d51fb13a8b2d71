package farm

import (
	"cmp"
	"image"
	"slices"

	"homeward/assets"
	"homeward/assets/tomlfile"
	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/world/farm"
	"homeward/world/grid"
)

// chart says where things are on the picture of the line: a stop for each town, and the rails between them.
type chart struct {
	Stops []farm.Spot
	Legs  [][]farm.Spot
}

// track returns the rails from one stop to another.
func (c chart) track(from, to int) (points []grid.Vec) {
	for _, leg := range c.Legs[min(from, to):max(from, to)] {
		for _, point := range leg {
			points = append(points, grid.VecOf(point.Cell()))
		}
	}
	if to < from {
		slices.Reverse(points)
	}
	return points
}

// along returns the point a share of the way along a track, and the direction there.
func along(track []grid.Vec, share float64) (at, heading grid.Vec) {
	var left float64
	for i := 1; i < len(track); i++ {
		left += track[i].Sub(track[i-1]).Len() * share
	}
	for i := 1; i < len(track); i++ {
		if step := track[i].Sub(track[i-1]); step.Len() > 0 {
			if at, heading = track[i-1].Add(step.Mul(min(1, left/step.Len()))), step; left <= step.Len() {
				break
			}
			left -= step.Len()
		}
	}
	return at, heading
}

// station has the train pull in and the hunter board, and then shows the line. Any press skips ahead.
func (s *Scene) station() game.Scene {
	s.train = train{phase: pullingIn, since: s.env.Ticks}
	return game.Dialog(func(u *ui.UI) {
		if skipped(u) || u.Age() > pullInTicks+boardingTicks {
			s.train.since = min(s.train.since, u.Ticks-pullInTicks)
			s.env.Close()
			s.env.Open(s.routeMap())
		}
	})
}

func skipped(u *ui.UI) bool {
	return u.Area(ui.ID{Name: "farm.train.skip"}, u.Bounds(), input.Confirm).Clicked || u.Pressed(input.Back)
}

func (s *Scene) routeMap() game.Scene {
	var line chart
	if err := tomlfile.Read(assets.Files, "farm/route.toml", &line); err != nil {
		panic(err) // content is part of the program
	}
	towns, picture := s.farm.Rules.Towns, s.items.Sprite("route-map")
	here := slices.Index(towns, s.farm.Town)
	mended := s.mendedLegs()
	ticket := s.control.ticket
	s.control.ticket = nil
	var track []grid.Vec
	var bound *farm.Town
	var rideTicks, ridden int
	return game.Dialog(func(u *ui.UI) {
		title := u.Lang.Get("farm.train.where")
		if bound != nil {
			title = u.Lang.Get("farm.train.bound", s.townName(bound))
		}
		body, closed := u.Dialog(title, picture.Bounds().Dx(), picture.Bounds().Dy()+gfx.LineHeight+ui.Gap)
		corner := grid.VecOf(body.Min)
		u.Sprite(picture, corner)
		for leg := range mended {
			u.Sprite(s.items.Clip("route-leg").At(0, leg).Body, corner)
		}
		u.Label(ui.CutBottom(&body, gfx.LineHeight), u.Lang.Get("farm.train.fare"), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		for i, town := range towns {
			stop := line.Stops[i].Cell().Add(body.Min)
			if (s.stopPlate(u, body, stop, town, bound) || town == ticket && u.Age() == 1) && s.sounding(sound.Whistle, s.farm.CanTravel(town)) {
				const leastTicks, ticksPerLeg = 60, 20
				bound, track, rideTicks = town, line.track(here, i), leastTicks+ticksPerLeg*max(i-here, here-i)
			}
		}

		at, heading := grid.VecOf(line.Stops[here].Cell()), grid.V(1, 0)
		if bound != nil {
			at, heading = along(track, gfx.EaseInOut(gfx.Progress(ridden, rideTicks)))
			s.chuff(0)
			// The press that chose the town does not also skip the ride.
			if ridden++; ridden > 1 && skipped(u) || closed || ridden > rideTicks {
				s.alight(bound)
			}
		} else if closed {
			s.train = train{pullingOut, u.Ticks}
			s.env.Close()
		}
		mirror := grid.V(1, 1)
		if heading.X < 0 {
			mirror.X = -1
		}
		u.Styled(s.items.Clip("route-train").At(0, u.Ticks/6).Body, corner.Add(at).Sub(grid.V(0, 6)), gfx.Style{Scale: mirror})
	})
}

// mendedLegs returns how many legs of the line are drawn whole: all as far as the last town that the train runs to.
func (s *Scene) mendedLegs() (legs int) {
	for i, town := range s.farm.Rules.Towns {
		if s.farm.Runs(town) {
			legs = i
		}
	}
	return legs
}

// stopPlate shows a town's name under its stop, with its seal or a mark for news, and reports whether
// it was chosen. Nothing can be once the train is bound somewhere.
func (s *Scene) stopPlate(u *ui.UI, within image.Rectangle, stop image.Point, town, bound *farm.Town) bool {
	const height, below = 20, 10
	name := s.townName(town)
	plate := ui.Confine(ui.Place(image.Rectangle{stop, stop}, ui.Top, u.Width(name, true)+2*ui.Padding, height).Add(image.Pt(0, below)), within)
	face, state := gfx.Cream, ui.State{}
	if town == cmp.Or(bound, s.farm.Town) {
		face = gfx.Gold
	} else if bound == nil {
		state = u.Area(ui.ID{Name: town.ID}, plate.Union(image.Rectangle{stop, stop}.Inset(-2*below)), input.None)
	}
	if !s.farm.Runs(town) {
		face = gfx.Pebble
	}
	u.Label(u.Slab(plate, face, gfx.Tan, state), name, gfx.Pen{Bold: true, Align: gfx.Centre})
	badge := ui.Place(image.Rectangle{plate.Min, plate.Min}, ui.Centre, ui.IconSide, ui.IconSide).Add(image.Pt(plate.Dx(), 0))
	if request, asked := s.farm.Request(town); !s.farm.Runs(town) {
		u.Icon(badge, "icon/lock")
	} else if request == nil {
		u.Icon(badge, "icon/star")
	} else if asked && s.farm.CanMeet(request) {
		u.Icon(badge, "icon/check")
	}
	return state.Clicked
}

// alight makes the journey behind the transition, and opens on the train pulling out.
func (s *Scene) alight(town *farm.Town) {
	s.env.Switch(func() game.Scene {
		s.command(s.host.Travel(town))
		next := Hosted(s.env, s.farm, s.camera, s.host)
		next.train = train{pullingOut, s.env.Ticks + 2*boardingTicks}
		return s.host.Frame(next)
	})
}
