package scout

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"strings"

	"homeward/world/cave"
)

// A replay is text. Each line is a number of ticks, the buttons held as a number, and a checksum of
// the hunter and the monsters after them.

func checksum(g *cave.Game) uint32 {
	state := fmt.Append(nil, g.Room.ID, g.Hunter.Pos, g.Hunter.Vel, g.Hunter.Hearts)
	for _, m := range g.Monsters {
		state = fmt.Append(state, m.Pos, m.Health)
	}
	return crc32.ChecksumIEEE(state)
}

// Record plays inputs on a game and returns them as a replay.
func Record(g *cave.Game, inputs []cave.Input) string {
	var replay strings.Builder
	held := 0
	for i, in := range inputs {
		g.Step(in)
		if held++; held == math.MaxUint16 || i+1 == len(inputs) || inputs[i+1] != in {
			fmt.Fprintf(&replay, "%d %d %08x\n", held, in, checksum(g))
			held = 0
		}
	}
	return replay.String()
}

// Replay plays a replay on a game, and names the first line after which the game differs.
func Replay(g *cave.Game, replay io.Reader) error {
	for line := 1; ; line++ {
		var ticks uint16
		var in cave.Input
		var want uint32
		if n, err := fmt.Fscanf(replay, "%d %d %x\n", &ticks, &in, &want); n == 0 && errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("line %d: %w", line, err)
		}
		for range ticks {
			g.Step(in)
		}
		if checksum(g) != want {
			return fmt.Errorf("line %d: the game differs, with the hunter at %v in %s", line, g.Hunter.Pos.Cell(), g.Room.ID)
		}
	}
}
