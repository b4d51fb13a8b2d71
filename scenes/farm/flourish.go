package farm

import (
	"cmp"
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/world/farm"
	"homeward/world/grid"
)

// pickup is an item, or a coin if item is empty, on its way from the map to the bag or the purse.
type pickup struct {
	item  farm.Item
	from  grid.Vec
	start int
}

const pickupTicks = 38

var speckColors = map[farm.Job]gfx.Color{farm.Water: 0x9ad8f8, farm.Cast: foam, farm.Harvest: 0x8fd060, farm.Gather: 0x8fd060, farm.Chop: 0xe0b070, farm.Mine: 0xb8b8c8}

func (s *Scene) showChore(e farm.Worked) {
	at := view.Centre(e.Cell)
	speck := mapview.Particle{At: at, Velocity: grid.V(0, -1.3), Gravity: .12, Life: 22, Size: 2}
	switch e.Job {
	case farm.Till:
		speck.Color, speck.Size = 0x7a4c32, 3
		s.effects.Burst(speck, 12, 1.2)
		s.effects.Emit(mapview.Particle{At: at, Velocity: grid.V(0, -.2), Life: 20, Clip: s.env.Icons.Clip("fx/dust")})
	case farm.Sow:
		speck.At, speck.Velocity, speck.Color, speck.Life = at.Sub(grid.V(0, 12)), grid.V(0, -.3), gfx.Paper, 16
		s.effects.Burst(speck, 7, .7)
	case farm.Chop, farm.Mine:
		s.env.Shake(s.camera, 1.5)
		speck.Size = 3
		fallthrough
	default:
		speck.Color = cmp.Or(speckColors[e.Job], gfx.Cream)
		s.effects.Burst(speck, 12, 1.1)
	}
	if e.Gained.Count > 0 {
		s.pickups = append(s.pickups, pickup{e.Gained.Item, at, s.env.Ticks})
		s.say(s.env.Lang.Get("farm.gained", s.env.Lang.Int(e.Gained.Count), s.itemName(e.Gained.Item)), e.Cell, gfx.Gold)
	}
}

// footfall kicks up a little dust where the ground is bare.
func (s *Scene) footfall() {
	cell := s.farm.Hunter.From
	if ground := s.farm.Map.At(cell).Ground; ground == farm.Path || ground == farm.Sand || ground == farm.Field {
		s.effects.Burst(mapview.Particle{At: view.Centre(cell), Velocity: grid.V(0, -.2), Life: 18, Size: 2, Color: gfx.Cream.Fade(.7)}, 3, .35)
	}
}

// celebrate sends a reward to the purse as a string of coins.
func (s *Scene) celebrate(coins int) {
	const most, coinsEach, ticksApart = 12, 10, 4
	for i := range min(most, (coins+coinsEach-1)/coinsEach) {
		s.pickups = append(s.pickups, pickup{from: s.overhead(), start: s.env.Ticks + i*ticksApart})
	}
}

// flyPickups draws the pickups: each pops up, then swoops to its place among the widgets.
func (s *Scene) flyPickups(u *ui.UI, purse, bag image.Rectangle) {
	s.pickups = slices.DeleteFunc(s.pickups, func(p pickup) bool { return u.Ticks-p.start >= pickupTicks })
	for _, p := range s.pickups {
		if u.Ticks < p.start {
			continue
		}
		// Coins start above the caption that gives their sum.
		const captionRoom = 38
		from, toss := s.camera.ToScreen(p.from), 90.
		picture, to := u.Icons.Sprite("icon/coin"), purse
		if p.item != "" {
			picture, to = s.picture(p.item), bag
		} else {
			from.Y, toss = from.Y-captionRoom, toss-captionRoom
		}
		at, _ := grid.Bezier(from, from.Sub(grid.V(0, toss)), gfx.Middle(to), gfx.EaseInOut(gfx.Progress(u.Ticks-p.start, pickupTicks)))
		u.Sprite(picture, at)
	}
}
