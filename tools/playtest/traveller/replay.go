package traveller

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"

	"homeward/world/frontier"
	"homeward/world/journey"
)

// A replay is lines of text. Each is a count, a command's type and its fields as JSON, or else a hash of the state:
//
//	1 BuyLine {"Town":"pinehollow"}
//	212 FarmTick {}
//	hash 5c0fa1e2d3b49687

// Hash returns a digest of a game's whole save.
func Hash(g *journey.Game) (string, error) {
	text, err := json.Marshal(g.Save())
	return fmt.Sprintf("%.8x", sha256.Sum256(text)), err
}

// Record has a traveller finish a new game, and returns the replay, with a hash for each morning and for the end.
func Record(t *Traveller) ([]byte, error) {
	var (
		out     bytes.Buffer
		last    journey.Command
		count   int
		trouble error
	)
	flush := func() {
		if count == 0 {
			return
		}
		name, fields := reflect.TypeOf(last).Name(), reflect.ValueOf(last)
		if c, ok := last.(journey.OnFrontier); ok {
			name, fields = reflect.TypeOf(c.Command).String(), reflect.ValueOf(c.Command)
		}
		text, err := json.Marshal(fields.Interface())
		if fmt.Fprintf(&out, "%d %s %s\n", count, name, text); err != nil {
			trouble = err
		}
		count = 0
	}
	t.Game.Log = func(c journey.Command) {
		if c != last {
			flush()
		}
		last, count = c, count+1
	}
	for g := t.Game; !g.Finished() && g.Day() < MostDays; {
		day := g.Day()
		if err := t.PlayUntil(func() bool { return g.Day() > day || g.Finished() }); err != nil {
			return nil, err
		}
		flush()
		hash, err := Hash(g)
		if err != nil {
			return nil, err
		}
		fmt.Fprintln(&out, "hash", hash)
	}
	return out.Bytes(), trouble
}

// Replay gives a new game the commands of a replay, and names the first line at which it goes otherwise.
func Replay(g *journey.Game, replay io.Reader) error {
	lines := bufio.NewScanner(replay)
	for number := 1; lines.Scan(); number++ {
		if err := replayLine(g, lines.Text()); err != nil {
			return fmt.Errorf("line %d, day %d: %w", number, g.Day(), err)
		}
	}
	return lines.Err()
}

func replayLine(g *journey.Game, line string) error {
	head, rest, _ := strings.Cut(line, " ")
	if head == "hash" {
		hash, err := Hash(g)
		if err == nil && hash != rest {
			err = fmt.Errorf("the state is %s, not %s", hash, rest)
		}
		return err
	}
	name, fields, _ := strings.Cut(rest, " ")
	c, err := decode(name, fields)
	if err != nil {
		return err
	}
	count, err := strconv.Atoi(head)
	for i := 0; i < count && err == nil; i++ {
		_, err = g.Do(c)
	}
	return err
}

func decode(name, fields string) (journey.Command, error) {
	for _, sample := range []journey.Command{
		journey.Go{}, journey.Sleep{}, journey.PassNight{}, journey.SendSettler{}, journey.Provision{}, journey.BuyLine{}, journey.OpenBoard{},
		journey.HireCarter{}, journey.HireHelp{}, journey.Pursue{}, journey.Answer{}, journey.Spend{}, journey.Consider{}, journey.Couple{}, journey.Release{},
		journey.LayBranch{}, journey.PlanBranch{}, journey.Book{},
		journey.FarmTick{}, journey.FarmAct{}, journey.RoadTick{}, journey.RoadAct{}, journey.CaveTick{}, journey.CaveAct{},
	} {
		if reflect.TypeOf(sample).Name() == name {
			return fill(sample, fields)
		}
	}
	for _, sample := range []frontier.Command{frontier.Move{}, frontier.Attack{}, frontier.Research{}, frontier.Improve{}} {
		if reflect.TypeOf(sample).String() == name {
			c, err := fill(sample, fields)
			return journey.OnFrontier{Command: c}, err
		}
	}
	return nil, fmt.Errorf("unknown command %q", name)
}

// fill returns a value of a sample's type, with some fields.
func fill[Command any](sample Command, fields string) (Command, error) {
	value := reflect.New(reflect.TypeOf(sample))
	err := json.Unmarshal([]byte(fields), value.Interface())
	filled, _ := reflect.TypeAssert[Command](value.Elem())
	return filled, err
}
