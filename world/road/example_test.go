package road_test

import (
	"fmt"
	"strings"

	"homeward/world/grid"
	"homeward/world/road"
)

func Example() {
	level, err := road.Parse(strings.NewReader(`
		id first
		board
		  .  .  .  .
		  -* -* _  H
		  .  .  -  .
		horse a2 E
		hunter a3
		solution c3N`))
	if err != nil {
		panic(err)
	}
	game := road.NewGame(level, road.Steady)
	forecast := game.Forecast()
	fmt.Println(forecast.Fate, "at", road.CellName(forecast.Cell), "in", forecast.Ticks/road.TicksPerSecond, "s")

	fmt.Println(game.Do(road.Move{Action: road.Slide, Cell: grid.Cell{X: 1, Y: 1}, Dir: road.East}))
	fmt.Println(game.Do(road.Move{Action: road.Slide, Cell: grid.Cell{X: 2, Y: 2}, Dir: road.North}))
	for game.Ending().Fate == road.Underway {
		game.Tick()
	}
	fmt.Println(game.Ending().Fate, "with", game.Stars().Count(), "stars")
	// Output:
	// gap at c2 in 14 s
	// tile-pinned
	// <nil>
	// arrived with 2 stars
}
