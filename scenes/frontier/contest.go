package frontier

import (
	"fmt"
	"image"
	"log"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/store"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/world/frontier"
	"homeward/world/frontier/ai"
	"homeward/world/grid"
)

const saveName, recordName = "frontier", "frontier-record"

// record is what outlasts a game.
type record struct {
	Best    int      `json:"best"`
	Learned []Lesson `json:"learned"`
}

// contest is the host of a game that is played on its own.
type contest struct {
	*frontier.Game
	scene *Scene
	rival ai.Rival
}

// New resumes the saved game, or starts a standard one.
func New(env *game.Env) game.Scene {
	rules := game.Content(env, frontier.LoadRules)
	var g *frontier.Game
	if store.Load(env.Store, saveName, func(save frontier.Save) (err error) {
		if g, err = frontier.Restore(rules, save); err == nil && people(g) == 0 {
			err = fmt.Errorf("none of the game's %d seats is a person's", len(g.Players))
		}
		return err
	}) {
		return show(env, g)
	}
	return show(env, quickGame(env, rules))
}

// quickGame returns a standard game. The rare seed that has no room for its seats gives way to the next.
func quickGame(env *game.Env, rules *frontier.Rules) *frontier.Game {
	for {
		if g, err := frontier.NewInSteps(rules, rules.Quick(env.NewSeed()), env.Rest); err == nil {
			return g
		}
	}
}

func show(env *game.Env, g *frontier.Game) *Scene {
	host := &contest{Game: g}
	s := Hosted(env, g, NewCamera(env), host)
	host.scene = s
	store.Load(env.Store, recordName, func(r record) error {
		if r.Best < 0 {
			return fmt.Errorf("the best score, %d, is below zero", r.Best)
		}
		s.record = r
		return nil
	})
	if people(g) > 1 && !g.Over() {
		s.handOver(s.viewer)
	} else {
		s.openHeadlines()
	}
	env.Changed()
	return s
}

// Save implements game.Saver. A host's frame stands between the shell and this, and does its own saving.
func (s *Scene) Save() {
	s.keepBest()
	store.Save(s.env.Store, saveName, s.game.Save())
	store.Save(s.env.Store, recordName, s.record)
}

// keepBest puts a finished game's score on record.
func (s *Scene) keepBest() {
	if s.game.Over() {
		s.record.Best = max(s.record.Best, s.game.Score(s.viewer).Total())
	}
}

func (c *contest) PlayOther() []frontier.Report {
	reports, err := c.Do(c.rival.Next(c.Game))
	if err != nil {
		log.Printf("frontier: seat %d ends its turn, as its command was %v", c.Active+1, err)
		reports, _ = c.Do(frontier.EndTurn{}) // never refused while the game lasts
	}
	return reports
}

func (c *contest) Knows(l Lesson) bool { return slices.Contains(c.scene.record.Learned, l) }

func (c *contest) Learn(l Lesson) { c.scene.record.Learned = append(c.scene.record.Learned, l) }

func (c *contest) Items() []menu.Item {
	return []menu.Item{{Key: "frontier.new", Do: c.scene.openSetup}}
}

func (c *contest) Gauge(u *ui.UI, bar image.Rectangle) { c.scene.race(u, &bar) }

func (*contest) Reason(error) string { return "" }
func (*contest) EndTurn(end func())  { end() }
func (*contest) Contested() bool     { return true }
func (*contest) Withheld() int       { return 0 }
func (*contest) Besides() int        { return 0 }
func (*contest) Asks(Step) bool      { return true }
func (*contest) Open(grid.Cell) bool { return false }
func (*contest) Mark(*gfx.Canvas)    {}

func (*contest) Landmark(grid.Cell) (gfx.Clip, bool) { return gfx.Clip{}, false }

func (*contest) Sends(*frontier.Improvement) string { return "" }

func (*contest) Designs(*frontier.Tech) string { return "" }
