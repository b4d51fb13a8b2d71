package frontier

import (
	"strconv"

	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world/frontier"
	"homeward/world/grid"
)

const teamColor gfx.Color = 0xdc4b42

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
}

var (
	middle = []grid.Vec{{Y: 3}}
	// grove lists the spots at the back first: they are all that stay when something else stands on the hex.
	grove = []grid.Vec{{X: -9, Y: -9}, {X: 9, Y: -8}, {X: -17, Y: 2}, {X: 17, Y: 3}, {X: 0, Y: 2}, {X: -8, Y: 12}, {X: 9, Y: 13}}

	looks = map[string]look{
		"sea":      {layers: seaLayer},
		"shallows": {layers: wet},
		"grass":    {dry, "flower", grove, 13},
		"plains":   {dry | plainsLayer, "dry-tuft", grove, 35},
		"woods":    {dry | forestLayer, "oak", grove, 88},
		"pines":    {dry | forestLayer, "pine", grove, 88},
		"marsh":    {dry | marshLayer, "reeds", grove, 60},
		"desert":   {dry | desertLayer, "cactus", grove, 13},
		"snow":     {dry | snowLayer, "snow-pine", grove, 16},
		"hills":    {dry, "hill", middle, 100},
		"mountain": {dry | rockLayer, "mountain", middle, 100},
	}
)

// art is the sheet's clips, looked up once.
type art struct {
	*gfx.Sheet
	// grounds has a ground for each frame of the surf.
	grounds             [4]*mapview.Ground
	dusk, fog           *mapview.Ground
	cloud, deepCloud    gfx.Clip
	glint, ruin, people gfx.Clip
	hexLines            gfx.Sprite
	terrains            map[*frontier.Terrain]terrainArt
	resources           map[*frontier.Resource]gfx.Clip
	units               map[*frontier.UnitKind]unitArt
	cities              [5]gfx.Clip
}

type terrainArt struct {
	look
	scenery gfx.Clip
}

type unitArt struct{ idle, walk, portrait gfx.Clip }

func loadArt(sheet *gfx.Sheet, rules *frontier.Rules) art {
	a := art{
		Sheet: sheet, dusk: mapview.NewGround(view, sheet, "dusk"), fog: mapview.NewGround(view, sheet, "fog"),
		cloud: sheet.Clip("cloud"), deepCloud: sheet.Clip("deep-cloud"),
		glint: sheet.Clip("glint"), ruin: sheet.Clip("ruin"), people: sheet.Clip("icon/people"), hexLines: sheet.Sprite("grid"),
		terrains: map[*frontier.Terrain]terrainArt{}, resources: map[*frontier.Resource]gfx.Clip{}, units: map[*frontier.UnitKind]unitArt{},
	}
	for i := range a.grounds {
		a.grounds[i] = mapview.NewGround(view, sheet, "sea", "shallows", "surf"+strconv.Itoa(i), "land", "plains", "forest", "marsh", "desert", "rock", "snow")
	}
	for i := range a.cities {
		a.cities[i] = sheet.Clip("city/" + strconv.Itoa(i))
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
		a.units[k] = unitArt{sheet.Clip(k.ID + "/idle"), sheet.Clip(k.ID + "/walk"), sheet.Clip("portrait/" + k.ID)}
	}
	return a
}

// city returns the clip for a city of so many people.
func (a *art) city(people int) gfx.Clip {
	size := 0
	for _, least := range [...]int{2, 4, 6, 9} {
		if people >= least {
			size++
		}
	}
	return a.cities[size]
}
