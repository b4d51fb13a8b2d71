package farm

import (
	"cmp"
	"image"
	"io/fs"
	"slices"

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
	// Bypasses has the way round each stop, from the second.
	Bypasses [][]farm.Spot
}

// stretch is the rails between two neighbouring stops of those that the train runs to.
type stretch struct {
	from, to int
	points   []grid.Vec
}

// loops reports whether it goes round a town whose own line is still broken.
func (s stretch) loops() bool { return s.to-s.from > 1 }

// stretches returns the whole of the line that can be ridden, in order. runs says whether the train calls at a stop.
func (c chart) stretches(runs func(stop int) bool) (all []stretch) {
	from := 0
	for to := 1; to < len(c.Stops); to++ {
		if !runs(to) {
			continue
		}
		next := stretch{from: from, to: to}
		if next.loops() {
			next.points = c.loop(from, to)
		} else {
			next.points = pointsOf(c.Legs[from])
		}
		all, from = append(all, next), to
	}
	return all
}

func pointsOf(spots []farm.Spot) (points []grid.Vec) {
	for _, spot := range spots {
		points = append(points, grid.VecOf(spot.Cell()))
	}
	return points
}

// loop returns a curve from one stop to another round those between. It keeps to their own legs until it is clear of their houses.
func (c chart) loop(from, to int) []grid.Vec {
	const siding, roundings = 7, 2
	last := c.Legs[to-1]
	points := pointsOf(slices.Concat(c.Legs[from][:siding], slices.Concat(c.Bypasses[from:to-1]...), last[len(last)-siding:]))
	for range roundings {
		points = rounded(points)
	}
	return points
}

// rounded cuts every corner of a path.
func rounded(path []grid.Vec) []grid.Vec {
	cut := []grid.Vec{path[0]}
	for i := 1; i < len(path); i++ {
		cut = append(cut, path[i-1].Lerp(path[i], .25), path[i-1].Lerp(path[i], .75))
	}
	return append(cut, path[len(path)-1])
}

// trackBetween returns the rails from one stop to another.
func trackBetween(line []stretch, from, to int) (points []grid.Vec) {
	for _, s := range line {
		if s.from >= min(from, to) && s.to <= max(from, to) {
			points = append(points, s.points...)
		}
	}
	if to < from {
		slices.Reverse(points)
	}
	return points
}

// drawLoop draws rails that the picture lacks, to match those that it has.
func drawLoop(u *ui.UI, corner grid.Vec, points []grid.Vec) {
	const pitch, platform, bed, steel = 4, 6, gfx.Color(0xf4dca8), gfx.Color(0x4c3c54)
	length := lengthOf(points)
	for _, layer := range [...]func(at, ahead, aside grid.Vec){
		func(at, ahead, _ grid.Vec) { u.Line(at.Sub(ahead.Mul(3)), at.Add(ahead.Mul(3)), 8.8, bed) },
		func(at, ahead, aside grid.Vec) {
			u.Line(at.Sub(aside.Mul(3.5)), at.Add(aside.Mul(3.5)), 1.8, gfx.Bark)
			for _, rail := range [...]grid.Vec{at.Sub(aside.Mul(1.6)), at.Add(aside.Mul(1.6))} {
				u.Line(rail.Sub(ahead.Mul(2.3)), rail.Add(ahead.Mul(2.3)), 1.2, steel)
			}
		},
	} {
		// The ends are left out, so that the stops show.
		for run := float64(platform + pitch/2); run < length-platform; run += pitch {
			at, heading := along(points, run/length)
			ahead := heading.Mul(1 / heading.Len())
			layer(corner.Add(at), ahead, grid.V(-ahead.Y, ahead.X))
		}
	}
}

func lengthOf(track []grid.Vec) (length float64) {
	for i := 1; i < len(track); i++ {
		length += track[i].Sub(track[i-1]).Len()
	}
	return length
}

// along returns the point a share of the way along a track, and the direction there.
func along(track []grid.Vec, share float64) (at, heading grid.Vec) {
	left := lengthOf(track) * share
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
	line, mended := s.railway()
	towns, picture := s.farm.Rules.Towns, s.items.Sprite("route-map")
	here := slices.Index(towns, s.farm.Town)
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
		for _, rails := range mended {
			if rails.loops() {
				drawLoop(u, corner, rails.points)
			} else {
				u.Sprite(s.items.Clip("route-leg").At(0, rails.from).Body, corner)
			}
		}
		u.Label(ui.CutBottom(&body, gfx.LineHeight), u.Lang.Get("farm.train.fare"), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		for i, town := range towns {
			stop := line.Stops[i].Cell().Add(body.Min)
			if (s.stopPlate(u, body, stop, town, bound) || town == ticket && u.Age() == 1) && s.sounding(sound.Whistle, s.farm.CanTravel(town)) {
				const leastTicks, ticksPerLeg = 60, 20
				bound, track, rideTicks = town, trackBetween(mended, here, i), leastTicks+ticksPerLeg*max(i-here, here-i)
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

func loadChart(files fs.FS) (line chart, err error) {
	err = tomlfile.Read(files, "farm/route.toml", &line)
	return line, err
}

// railway returns the picture's chart, and those of its rails that are mended.
func (s *Scene) railway() (line chart, mended []stretch) {
	line = game.Content(s.env, loadChart)
	return line, line.stretches(func(stop int) bool { return s.farm.Runs(s.farm.Rules.Towns[stop]) })
}

// stopPlate shows a town's name under its stop, with its seal or what it is waiting for, and reports whether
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
	switch request, asked := s.farm.Request(town); {
	case !s.farm.Runs(town):
		u.Icon(badge, "icon/lock")
	case request == nil:
		u.Icon(badge, "icon/star")
	case asked && s.farm.CanMeet(request):
		u.Icon(badge, "icon/check")
	case asked && len(request.Needs) > 0:
		u.Sprite(s.picture(s.lacking(request)), gfx.Middle(badge).Add(grid.V(ui.Gap, 0)))
	}
	return state.Clicked
}

// alight makes the journey behind the transition, and opens on the train pulling out.
func (s *Scene) alight(town *farm.Town) {
	s.env.Switch(func() game.Scene {
		s.command(s.host.Travel(town))
		next := Hosted(s.env, s.farm, s.camera, s.host)
		next.train = train{pullingOut, s.env.Ticks + 2*boardingTicks}
		next.carryOn(s.control.purpose)
		return s.host.Frame(next)
	})
}
