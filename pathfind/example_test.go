package pathfind_test

import (
	"fmt"
	"image"

	"homeward/pathfind"
)

func Example() {
	g := pathfind.Build(3, 3, pathfind.Four, []pathfind.Cost{
		1, 0, 1,
		1, 9, 1,
		1, 1, 1,
	})
	path, cost, _ := g.Path(nil, image.Pt(0, 0), image.Pt(2, 0))
	fmt.Println(path, cost)

	// With somebody in the way, the bog is the only way across.
	g.SetBlocked(image.Pt(1, 2), true)
	path, cost, _ = g.Path(path, image.Pt(0, 0), image.Pt(2, 0))
	fmt.Println(path, cost)
	// Output:
	// [(0,1) (0,2) (1,2) (2,2) (2,1) (2,0)] 6
	// [(0,1) (1,1) (2,1) (2,0)] 12
}

func ExampleGrid_Route() {
	g := pathfind.Build(5, 1, pathfind.Hex, []pathfind.Cost{1, 3, 1, 2, 1})
	route, _ := g.Route(nil, image.Pt(0, 0), image.Pt(4, 0), pathfind.Movement{Left: 1, PerTurn: 2})
	for _, step := range route {
		fmt.Printf("%+v\n", step)
	}
	// Output:
	// {Cell:(1,0) Turn:0 Left:0 EndsTurn:true}
	// {Cell:(2,0) Turn:1 Left:1 EndsTurn:false}
	// {Cell:(3,0) Turn:1 Left:0 EndsTurn:true}
	// {Cell:(4,0) Turn:2 Left:1 EndsTurn:true}
}
