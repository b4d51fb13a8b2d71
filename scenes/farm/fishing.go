package farm

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/world/farm"
	"homeward/world/grid"
)

// tug is the last thing that happened on the line, and when.
type tug struct {
	farm.Tugged
	tick int
}

const (
	joltTicks   = 14
	trophyTicks = 80
	foam        = gfx.Color(0xe8f8ff)
)

var tugSounds = [...]sound.Effect{
	farm.Bit: sound.Splash, farm.Reeled: sound.Star, farm.Slipped: sound.Refuse, farm.Landed: sound.Reward, farm.Escaped: sound.Tumble,
}

// obeyAngler takes a press anywhere as a pull, the moment that it comes down. A fresh arrow walks him away.
func (s *Scene) obeyAngler(in *input.Frame) {
	s.control.aiming, s.control.stroke = false, ""
	s.control.pulling = s.control.pulling || in.Pointer.Pressed
	switch {
	case in.Pointer.Pressed && !in.Pointer.Alt || in.Pressed.Has(input.Confirm):
		s.pull()
	case in.Pressed.Step() != grid.Cell{}:
		s.walk(*in)
	}
}

// pull is never refused.
func (s *Scene) pull() { _ = s.host.Tap(s.farm.Hunter.Catch.Cell) }

func (s *Scene) showTug(e farm.Tugged) {
	s.tug = tug{e, s.env.Ticks}
	s.env.Sound.Play(tugSounds[e.Tug])
	s.effects.Burst(mapview.Particle{At: view.Centre(e.Cell), Velocity: grid.V(0, -1.6), Gravity: .13, Life: 24, Size: 3, Color: foam}, 12, 1.1)
	switch lang := s.env.Lang; e.Tug {
	case farm.Landed:
		if e.First {
			s.env.Toast(lang.Get("farm.fishing.first", s.itemName(e.Fish)))
		}
		s.effects.Say(lang.Get("farm.gained", "1", s.itemName(e.Fish)), s.overhead().Sub(grid.V(0, 8)), gfx.Gold)
		s.pickups = append(s.pickups, pickup{e.Fish, s.overhead(), s.env.Ticks + trophyTicks})
		s.env.Shake(s.camera, float64(s.farm.Rules.Rarity(e.Fish)))
	case farm.Escaped:
		s.say(lang.Get("farm.fishing.escaped"), e.Cell, gfx.Cream)
	case farm.Slipped:
		s.env.Shake(s.camera, 1.5)
	default:
	}
}

func (s *Scene) overhead() grid.Vec {
	return view.Project(s.farm.Hunter.Position()).Sub(grid.V(0, headHeight+10))
}

// boasting reports whether the hunter is holding up what he has just landed.
func (s *Scene) boasting() bool {
	return s.tug.Tug == farm.Landed && s.env.Ticks-s.tug.tick < trophyTicks && s.farm.Hunter.Idle()
}

// jolt fades from 1 to 0 after something has happened on the line.
func (s *Scene) jolt() float64 { return 1 - gfx.Progress(s.env.Ticks-s.tug.tick, joltTicks) }

// drawShadow paints a fish under the water, as large as it is rare, with a ring that spreads now and then.
func (s *Scene) drawShadow(c *gfx.Canvas, fish farm.Item, at grid.Vec, luck int) {
	const lap, ringTicks = 300, 90
	ticks, size := s.env.Ticks+luck, 1+.35*float64(s.farm.Rules.Rarity(fish))
	shade := gfx.Color(0x24406c)
	switch s.farm.Town.Waters {
	case "lava":
		shade = 0x5a1a1c
	case "ice":
		c.Ellipse(at, grid.V(22, 11), gfx.White)
		c.Ellipse(at, grid.V(20, 9.5), 0x3c78b0)
		c.Ellipse(at.Add(grid.V(0, 1)), grid.V(19, 8.5), 0x5ca8dc)
	}
	t := gfx.Progress(ticks%ringTicks, ringTicks)
	c.Ring(at, grid.V(18, 9).Mul(gfx.Lerp(.4, 1, t)), 1.2, foam.Fade(1-t*t))
	heading := 1.
	if gfx.Wave(ticks+lap/4, lap) < 0 {
		heading = -1
	}
	at = at.Add(grid.V(4*gfx.Wave(ticks, lap), 0))
	root, wag := at.Sub(grid.V(4*heading*size, 0)), 1.2*gfx.Wave(ticks, 30)
	tail := [...]grid.Vec{root, root.Add(grid.V(-6*heading, wag-3).Mul(size)), root.Add(grid.V(-6*heading, wag+3).Mul(size))}
	c.Polygon(tail[:], shade)
	c.Ellipse(at.Add(grid.V(heading, 0)), grid.V(6.5, 2.8).Mul(size), shade)
}

// drawTackle paints the rod, the line and the float, or else the fish that he holds up.
func (s *Scene) drawTackle(c *gfx.Canvas) {
	h := &s.farm.Hunter
	if s.boasting() {
		t := gfx.Progress(s.env.Ticks-s.tug.tick, joltTicks)
		at := view.Centre(s.tug.Cell).Lerp(s.overhead(), t).Sub(grid.V(0, 24*gfx.Arc(t)))
		c.Ellipse(at, grid.V(15, 15).Mul(t), gfx.Cream.Fade(.85))
		c.Styled(s.picture(s.tug.Fish), at, gfx.Style{Angle: .15 * gfx.Wave(s.env.Ticks, 16)})
	}
	if !h.Angling() {
		return
	}
	feet, float := view.Centre(h.Cell), view.Centre(h.Catch.Cell)
	out := float.Sub(feet)
	hand, tip := feet.Add(out.Mul(.33)).Sub(grid.V(0, 15)), feet.Add(out.Mul(1.05)).Sub(grid.V(0, 42))
	bend := hand.Lerp(tip, .6)
	if float.Y += gfx.Wave(s.env.Ticks, 60); h.Catch.Hooked() {
		float.X += 5 * gfx.Wave(s.env.Ticks, 26)
		tip.Y += 12 - 10*s.jolt() + 1.5*gfx.Wave(s.env.Ticks, 9)
	}
	c.Ring(float, grid.V(6, 3).Mul(1+gfx.Progress(s.env.Ticks%30, 30)), 1, foam.Fade(.7))
	c.Line(tip, float, 1, foam)
	c.Line(hand, bend, 2.4, gfx.Bark)
	c.Line(bend, tip, 1.6, gfx.Bark)
	c.Ellipse(float, grid.V(2.5, 2), gfx.White)
	c.Ellipse(float.Sub(grid.V(0, 2)), grid.V(2.5, 2), gfx.Brick)
}

// gaugePanel shows the needle and its window, the pulls still to make and the slips still allowed.
func (s *Scene) gaugePanel(u *ui.UI, area image.Rectangle) {
	const width, barHeight = 270, 20
	catch := s.farm.Hunter.Catch
	panel := ui.Place(area, ui.Bottom, min(width, area.Dx()), barHeight+gfx.LineHeight+ui.Gap+2*ui.Padding)
	body := u.Panel(panel)
	held := s.control.onGauge
	s.control.onGauge = u.Area(ui.ID{Name: "farm.fishing.gauge"}, panel, input.None).Down
	if s.control.onGauge && !held {
		s.pull()
	}
	text := u.Lang.Get("farm.fishing.wait")
	if catch.Hooked() {
		text = s.env.Prompt("farm.fishing.pull", s.env.KeyName(input.Confirm))
	}
	u.Label(ui.CutBottom(&body, gfx.LineHeight), text, gfx.Pen{Align: gfx.Centre})
	row := ui.CutTop(&body, barHeight)
	for i := range s.farm.Rules.Fishing.Slips {
		icon := "icon/heart"
		if i < catch.Slipped {
			icon = "icon/heart-empty"
		}
		u.Icon(ui.CutRight(&row, ui.IconSide), icon)
	}
	ui.CutRight(&row, ui.Gap)
	u.Bar(ui.CutBottom(&row, 5), float64(catch.Pulled)/float64(catch.Pulls), gfx.Gold)
	ui.CutBottom(&row, 2)
	u.Round(row, gfx.Ink)
	if !catch.Hooked() {
		return
	}
	row = row.Inset(1)
	if s.tug.Tug == farm.Slipped {
		u.Fill(row, gfx.Brick.Fade(s.jolt()))
	}
	along := func(percent int) int { return row.Min.X + row.Dx()*percent/100 }
	u.Fill(image.Rect(along(catch.Mark), row.Min.Y, along(catch.Mark+catch.Window), row.Max.Y), gfx.Leaf.Mix(gfx.White, s.jolt()))
	needle := image.Rect(-1, row.Min.Y-3, 2, row.Max.Y+3).Add(image.Pt(along(catch.Needle()), 0))
	u.Fill(needle.Inset(-1), gfx.Ink)
	u.Fill(needle, gfx.White)
}
