package frontier

import (
	"image"
	"strconv"

	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/world/frontier"
	"homeward/world/grid"
)

const foodColor gfx.Color = 0x9ce060

func teamColor(side frontier.PlayerID) gfx.Color {
	return [...]gfx.Color{
		0xf0524a, 0x4c9cf8, 0xffd23e, 0xb474f0, 0x38d4c0, 0xff9434, 0xff94c8, 0xf4f4fc, frontier.Wild: 0x686480, frontier.Free: 0xc0a480,
	}[side]
}

// emblem draws a side's sign, which tells it from the others where colour does not.
func (s *Scene) emblem(c *gfx.Canvas, at grid.Vec, side frontier.PlayerID, color gfx.Color) {
	c.Styled(s.art.Clip("emblem").At(0, int(side)).Body, at, gfx.Style{Tint: color})
}

// crest draws a seat's animal on its shield, in the middle of r.
func (s *Scene) crest(u *ui.UI, r image.Rectangle, seat frontier.PlayerID) {
	s.teamed(u, r, s.art.Clip("crest"), int(seat), seat)
}

// flat reports whether an improvement is drawn as ground, under any way.
func flat(i *frontier.Improvement) bool { return i != nil && i.ID == "farm" }

// The ground's layers, from the lowest to the highest.
const (
	seaLayer mapview.Layers = 1 << iota
	shallowsLayer
	surfLayer
	landLayer
	plainsLayer
	forestLayer
	marshLayer
	desertLayer
	rockLayer
	snowLayer

	wet = seaLayer | shallowsLayer
	dry = wet | surfLayer | landLayer
)

// look is how a terrain is drawn: its ground, and a clip that is strewn over some spots of the hex.
type look struct {
	layers mapview.Layers
	clip   string
	spots  []grid.Vec
	// percent is the chance that a spot is filled.
	percent uint64
	// color stands for it on the minimap.
	color gfx.Color
}

var (
	middle = []grid.Vec{{Y: 3}}
	// grove lists the spots at the back first: they are all that stay when something else stands on the hex.
	grove = []grid.Vec{{X: -9, Y: -9}, {X: 9, Y: -8}, {X: -17, Y: 2}, {X: 17, Y: 3}, {X: 0, Y: 2}, {X: -8, Y: 12}, {X: 9, Y: 13}}

	looks = map[string]look{
		"sea":      {layers: seaLayer, color: 0x2c64b0},
		"shallows": {layers: wet, color: 0x48a8d8},
		"grass":    {dry, "flower", grove, 13, 0x8cc858},
		"plains":   {dry | plainsLayer, "dry-tuft", grove, 35, 0xc4c860},
		"woods":    {dry | forestLayer, "oak", grove, 88, 0x4c9840},
		"pines":    {dry | forestLayer, "pine", grove, 88, 0x2c7850},
		"marsh":    {dry | marshLayer, "reeds", grove, 60, 0x689878},
		"desert":   {dry | desertLayer, "cactus", grove, 13, 0xe8c888},
		"snow":     {dry | snowLayer, "snow-pine", grove, 16, 0xe4e8f4},
		"hills":    {dry, "hill", middle, 100, 0xa0a050},
		"mountain": {dry | rockLayer, "mountain", middle, 100, 0x887c90},
	}
)

// art is the sheets' clips, looked up once.
type art struct {
	*gfx.Sheet
	// grounds has a ground for each frame of the surf.
	grounds                [4]*mapview.Ground
	dusk, fog              *mapview.Ground
	cloud, deepCloud       gfx.Clip
	glint, ruin, den, boat gfx.Clip
	road, rail, bridge     gfx.Clip
	improvements           map[*frontier.Improvement]gfx.Clip
	hexLines               gfx.Sprite
	terrains               map[*frontier.Terrain]terrainArt
	resources              map[*frontier.Resource]gfx.Clip
	units                  map[*frontier.UnitKind]unitArt
	// towns holds the open, the walled and the castled ones, by size.
	towns [3][5]gfx.Clip
}

type terrainArt struct {
	look
	scenery gfx.Clip
}

type unitArt struct{ idle, ranked, walk, strike, portrait gfx.Clip }

func loadArt(library *gfx.Library, rules *frontier.Rules) art {
	sheet, ground := library.Sheet("frontier"), library.Sheet("frontier-ground")
	a := art{
		Sheet: sheet, dusk: mapview.NewGround(view, ground, "dusk"), fog: mapview.NewGround(view, sheet, "fog"),
		cloud: sheet.Clip("cloud"), deepCloud: sheet.Clip("deep-cloud"),
		glint: sheet.Clip("glint"), ruin: sheet.Clip("ruin"), den: sheet.Clip("den"), boat: sheet.Clip("unit/boat"), hexLines: sheet.Sprite("grid"),
		road: sheet.Clip("way/road"), rail: sheet.Clip("way/rail"), bridge: sheet.Clip("way/bridge"), improvements: map[*frontier.Improvement]gfx.Clip{},
		terrains: map[*frontier.Terrain]terrainArt{}, resources: map[*frontier.Resource]gfx.Clip{}, units: map[*frontier.UnitKind]unitArt{},
	}
	for i := range a.grounds {
		a.grounds[i] = mapview.NewGround(view, ground, "sea", "shallows", "surf"+strconv.Itoa(i), "land", "plains", "forest", "marsh", "desert", "rock", "snow")
	}
	for i, works := range [...]string{"open", "walls", "castle"} {
		for size := range a.towns[i] {
			a.towns[i][size] = sheet.Clip("town/" + works + "/" + strconv.Itoa(size))
		}
	}
	for _, i := range rules.Improvements {
		a.improvements[i] = sheet.Clip("improvement/" + i.ID)
	}
	for _, t := range rules.Terrains {
		drawn := terrainArt{look: looks[t.ID]}
		if drawn.clip != "" {
			drawn.scenery = sheet.Clip(drawn.clip)
		}
		a.terrains[t] = drawn
	}
	for _, r := range rules.Resources {
		a.resources[r] = sheet.Clip("resource/" + r.ID)
	}
	for _, k := range rules.Units {
		act := func(name string) gfx.Clip { return sheet.Clip("unit/" + k.ID + "/" + name) }
		a.units[k] = unitArt{act("idle"), act("ranked"), act("walk"), act("strike"), sheet.Clip("portrait/" + k.ID)}
	}
	return a
}

// town returns the clip for a city. Its works show by the health that they add: walls, then as much again for a castle.
func (s *Scene) town(c frontier.KnownCity) gfx.Clip {
	size, works := 0, 0
	for _, least := range [...]int{2, 4, 6, 9} {
		if c.People >= least {
			size++
		}
	}
	extra := c.MaxHealth - s.game.Rules.City.Health
	for _, b := range s.game.Rules.Buildings {
		if b.Health > 0 && extra >= b.Health {
			extra, works = extra-b.Health, works+1
		}
	}
	return s.art.towns[min(works, len(s.art.towns)-1)][size]
}
