package farm

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
)

// Ground is what a cell is made of.
type Ground string

// The kinds of ground. A Field can be tilled, and forage grows in a Meadow.
const (
	Grass    Ground = "grass"
	Meadow   Ground = "meadow"
	Path     Ground = "path"
	Plaza    Ground = "plaza"
	Field    Ground = "field"
	Garden   Ground = "garden"
	Sand     Ground = "sand"
	Shoal    Ground = "water"
	Deep     Ground = "deep"
	BridgeX  Ground = "bridge-x"
	BridgeY  Ground = "bridge-y"
	Rail     Ground = "rail"
	Crossing Ground = "crossing"
)

// Liquid reports whether the ground is water, or whatever a town has instead.
func (g Ground) Liquid() bool { return g == Shoal || g == Deep }

// Tile is one cell of a place. At most one thing stands on it.
type Tile struct {
	Ground Ground
	// Prop names fixed scenery, and Debris something that can be cleared.
	Prop, Debris string
	Building     *Building `toml:"-"`
	Forage       Item      `toml:"-"`
	Fish         Item      `toml:"-"`
	Fixture      *Fixture  `toml:"-"`
	// Batch is what the fixture is making, and Ready is set once it has had its night.
	Batch Item `toml:"-"`
	Ready bool `toml:"-"`
	Plot  Plot `toml:"-"`
}

// Cost implements world.Tile. Every step takes as long as any other, but people cross the rails
// rather than walk along them.
func (t Tile) Cost() pathfind.Cost {
	if t.Ground.Liquid() || t.Prop != "" || t.Debris != "" || t.Building != nil || t.Forage != "" || t.Fixture != nil && !t.Fixture.Flat {
		return pathfind.Wall
	}
	if t.Ground == Rail {
		return 2
	}
	return 1
}

// Spot is a pair of numbers as content files and saves write it: [x, y].
type Spot [2]int

// Cell converts the spot.
func (s Spot) Cell() grid.Cell { return grid.Cell{X: s[0], Y: s[1]} }

// SpotOf converts a cell.
func SpotOf(c grid.Cell) Spot { return Spot{c.X, c.Y} }

// Building covers a rectangle of cells, and has a job to do at its door.
type Building struct {
	ID             string
	At, Size, Door Spot
	Job            Job
	// Chimney is where smoke leaves it, in pixels from its middle. Zero is nowhere.
	Chimney Spot
}

// Cells returns the rectangle that the building covers.
func (b *Building) Cells() image.Rectangle {
	return image.Rectangle{Max: b.Size.Cell()}.Add(b.At.Cell())
}

// Place is a designed map, as its file describes it.
type Place struct {
	world.Plan[Tile]
	Buildings []Building `toml:"building"`
	// Rounds holds the stops of each of the town's residents. They spend the night at the last.
	Rounds  [][]Spot
	Animals []struct {
		ID        string
		StepTicks int `toml:"step-ticks"`
		Round     []Spot
	}
	// ForageOn is the ground that forage lies on, if that is not Meadow. It is not for home.
	ForageOn Ground `toml:"forage-on"`
	// Hunter and Ripe set up the first morning at home.
	Hunter Spot
	Ripe   []struct {
		At   Spot
		Crop Item
	}

	// The rest is for the eye: what stands beyond the far and the near edges, what lies about on
	// each ground, what is in the air, and whether its waters are "lava" or "ice".
	Far, Near   []string
	Decoration  map[Ground][]string
	Air, Waters string
}

// Building returns the first building that offers a job, or nil.
func (p *Place) Building(job Job) *Building {
	for i := range p.Buildings {
		if p.Buildings[i].Job == job {
			return &p.Buildings[i]
		}
	}
	return nil
}

// Build returns the place's map as it was designed.
func (p *Place) Build() (*world.Map[Tile], error) {
	m, err := p.Lay(pathfind.Four)
	if err != nil {
		return nil, err
	}
	for i := range p.Buildings {
		if b := &p.Buildings[i]; !b.Cells().In(m.Bounds()) {
			return nil, fmt.Errorf("%s stands off the map", b.ID)
		}
		for cell := range grid.Cells(p.Buildings[i].Cells()) {
			m.Set(cell, Tile{Ground: m.At(cell).Ground, Building: &p.Buildings[i]})
		}
	}
	return m, nil
}

// checkMap makes sure that a town's map builds, and that every door and resident can be reached from the train.
func (t *Town) checkMap() error {
	m, err := t.Build()
	if err != nil {
		return err
	}
	for _, job := range []Job{Travel, Trade, Notice} {
		if t.Building(job) == nil {
			return fmt.Errorf("no building has the job %q", job)
		}
	}
	platform := t.Building(Travel).Door.Cell()
	if m.At(platform.Add(grid.Cell{Y: 1})).Ground != Rail {
		return errors.New("there is no rail below the station's door")
	}
	if len(t.Rounds) < len(t.Residents) || slices.ContainsFunc(t.Rounds, func(round []Spot) bool { return len(round) == 0 }) {
		return fmt.Errorf("each of the %d residents needs a round", len(t.Residents))
	}
	stops := slices.Concat(t.Rounds...)
	for _, stop := range stops {
		if !m.Connected(platform, stop.Cell()) {
			return fmt.Errorf("the stop %v cannot be reached", stop)
		}
	}
	for _, animal := range t.Animals {
		stops = append(stops, animal.Round...)
	}
	for _, b := range t.Buildings {
		if !m.Connected(platform, b.Door.Cell()) || slices.Contains(stops, b.Door) {
			return fmt.Errorf("the door of %s cannot be reached, or someone stops in it", b.ID)
		}
	}
	return nil
}
