package farm

import (
	"image"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
)

// Ground is what a cell is made of.
type Ground string

// The kinds of ground. A Field can be tilled, and forage grows in a Meadow.
const (
	Grass  Ground = "grass"
	Meadow Ground = "meadow"
	Path   Ground = "path"
	Field  Ground = "field"
	Garden Ground = "garden"
	Sand   Ground = "sand"
	Shoal  Ground = "water"
	Deep   Ground = "deep"
	Bridge Ground = "bridge"
)

// Tile is one cell of a place.
type Tile struct {
	Ground Ground
	// Prop names fixed scenery, which is solid. So are a building and forage.
	Prop     string
	Building *Building `toml:"-"`
	Forage   Item      `toml:"-"`
	Plot     Plot      `toml:"-"`
}

// Cost implements world.Tile. Every step takes as long as any other.
func (t Tile) Cost() pathfind.Cost {
	if t.Ground == Shoal || t.Ground == Deep || t.Prop != "" || t.Building != nil || t.Forage != "" {
		return pathfind.Wall
	}
	return 1
}

// Plot is the state of a cell of the field.
type Plot struct {
	Tilled, Wet bool
	Crop        *Crop
	// Nights is how many watered nights the crop has had.
	Nights int
}

// Stages is the number of looks that a crop has, from sown to ripe.
const Stages = 4

// Ripe reports whether there is a crop to harvest.
func (p Plot) Ripe() bool { return p.Crop != nil && p.Nights >= p.Crop.Nights }

// Thirsty reports whether there is a crop that will not grow tonight unless it is watered.
func (p Plot) Thirsty() bool { return p.Crop != nil && !p.Wet && !p.Ripe() }

// Stage returns how a crop looks: 0 until its first watered night, and the last only when ripe.
func (p Plot) Stage() int {
	switch {
	case p.Ripe():
		return Stages - 1
	case p.Nights == 0:
		return 0
	}
	return 1 + p.Nights*(Stages-2)/p.Crop.Nights
}

// Spot is a cell as content files and saves write it: [x, y].
type Spot [2]int

// Cell converts the spot.
func (s Spot) Cell() grid.Cell { return grid.Cell{X: s[0], Y: s[1]} }

func spotOf(c grid.Cell) Spot { return Spot{c.X, c.Y} }

// Building covers a rectangle of cells, and has a job to do at its door.
type Building struct {
	ID             string
	At, Size, Door Spot
	Job            Job
}

// Cells returns the rectangle that the building covers.
func (b *Building) Cells() image.Rectangle {
	return image.Rectangle{Max: b.Size.Cell()}.Add(b.At.Cell())
}

// Place is a designed map, as its file describes it.
type Place struct {
	Rows   []string
	Legend map[string]Tile
	Hunter Spot
	Ripe   []struct {
		At   Spot
		Crop Item
	}
	Buildings []Building `toml:"building"`
	Residents []Persona  `toml:"resident"`
}

// build returns the place's bare map: nothing is tilled, and there is no forage.
func (p *Place) build() (*world.Map[Tile], error) {
	legend := map[rune]Tile{}
	for symbol, tile := range p.Legend {
		for _, r := range symbol {
			legend[r] = tile
		}
	}
	m, err := world.ParseMap(p.Rows, pathfind.Four, legend)
	if err != nil {
		return nil, err
	}
	for i := range p.Buildings {
		for cell := range grid.Cells(p.Buildings[i].Cells()) {
			m.Set(cell, Tile{Ground: m.At(cell).Ground, Building: &p.Buildings[i]})
		}
	}
	return m, nil
}
