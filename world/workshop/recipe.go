package workshop

import (
	"image"

	"homeward/world/gen"
	"homeward/world/mapfile"
)

// The limits of a recipe.
const (
	LeastSide = 4
	MostSide  = 512
)

// Recipe is what the generator is asked for. It makes the same map as maptool gen.
type Recipe struct {
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Seed    uint64 `json:"seed"`
	Percent int    `json:"percent"`
}

func (r Recipe) valid() bool {
	return image.Pt(r.Width, r.Height).In(image.Rect(LeastSide, LeastSide, MostSide+1, MostSide+1)) && r.Percent >= 0 && r.Percent <= 100
}

// Job is a recipe being generated, a slice at a time.
type Job struct {
	recipe Recipe
	walls  *gen.Scattering[mapfile.Tile]
}

// Begin starts on a recipe.
func (r Recipe) Begin() *Job {
	return &Job{r, gen.BeginObstacles(r.Width, r.Height, r.Seed, r.Percent, mapfile.Floor, mapfile.Wall)}
}

// Step tries about so many cells, and returns the field once it is made.
func (j *Job) Step(cells int) (f Field, done bool) {
	if !j.walls.Step(cells) {
		return Field{}, false
	}
	f = fieldOf(j.walls.Map, j.walls.Map.Passable)
	if f.Recipe = j.recipe; len(j.walls.Placed) < j.walls.Count {
		f.Met = 100 * len(j.walls.Placed) / len(f.Tiles)
	}
	return f, true
}
