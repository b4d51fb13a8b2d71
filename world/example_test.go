package world_test

import (
	"fmt"
	"image"

	"homeward/pathfind"
	"homeward/world"
)

// ground is the simplest tile: just its cost.
type ground pathfind.Cost

func (g ground) Cost() pathfind.Cost { return pathfind.Cost(g) }

func legend() map[rune]ground { return map[rune]ground{'.': 1, '~': 3, '#': 0} }

func ExampleMap() {
	m, err := world.ParseMap([]string{
		"..#.",
		".~..",
	}, pathfind.Four, legend())
	if err != nil {
		panic(err)
	}
	fmt.Println(m.Path(nil, image.Pt(1, 0), image.Pt(3, 0)))
	fmt.Println(m.Approach(nil, image.Pt(0, 0), world.Area(image.Pt(2, 0))))

	people := world.NewOccupancy[string](m)
	fmt.Println(people.Place("miller", image.Pt(2, 1)), people.Place("hunter", image.Pt(2, 1)))
	fmt.Println(m.Path(nil, image.Pt(1, 0), image.Pt(3, 0)))
	// Output:
	// [(1,1) (2,1) (3,1) (3,0)] 6 true
	// [(1,0)] 1 true
	// <nil> the cell is occupied
	// [] 0 false
}
