package tours

import (
	"fmt"
	"slices"

	"homeward/assets"
	"homeward/game/sound"
	"homeward/game/store"
	"homeward/scenes/cave"
	"homeward/tools/pilot"
	rules "homeward/world/cave"
	"homeward/world/cave/scout"
	"homeward/world/grid"
)

// spelunker is a Caver whose way is found by the scout.
type spelunker struct {
	Caver
	scout scout.Scout
	// moments are pictures to take in mid-play, each as soon as its condition holds.
	moments []moment
}

type moment struct {
	shot string
	now  func() bool
}

func enterCave(p *pilot.Pilot) *spelunker {
	p.Click("title.cave")
	s := &spelunker{Caver: Caver{p, pilot.Scene[*cave.Descent](p).Scene}}
	s.scout = scout.Scout{Game: s.Scene.Game(), Play: s.step}
	if p.Game.Dialogs() > 0 {
		p.Click("menu.resume")
	}
	return s
}

func (s *spelunker) step(in rules.Input) {
	s.Follow([]rules.Input{in})
	if len(s.moments) > 0 && s.moments[0].now() {
		if s.OnShot != nil {
			s.OnShot(s.moments[0].shot)
		}
		s.moments = s.moments[1:]
	}
}

// try has the scout do something, and lets go afterwards.
func (s *spelunker) try(what string, do func() error, moments ...moment) {
	s.TakeUp()
	s.moments = moments
	err := do()
	s.Play(nil)
	s.Expect(fmt.Sprintf("he can %s: %v", what, err), err == nil)
	s.Expect("every picture was taken on the way to "+what, len(s.moments) == 0)
}

func (s *spelunker) goTo(room string, moments ...moment) {
	s.try("reach "+room, func() error { return s.scout.Go(room) }, moments...)
}

// use goes to a thing in this room.
func (s *spelunker) use(kind rules.ThingKind, item rules.Item) {
	g := s.Scene.Game()
	for i := range g.Things {
		if t := &g.Things[i]; t.Kind == kind && t.Item == item {
			goal := scout.Thing(g, i)
			if kind == rules.Camp {
				goal = scout.Cell(t.Box().Cells().Max.Sub(grid.Cell{X: 2, Y: 1}))
			}
			s.try("get to "+t.ID, func() error {
				inputs, err := scout.To(g, goal)
				s.Follow(inputs)
				return err
			})
			return
		}
	}
	s.Expect(fmt.Sprint(g.Room.ID, " has ", kind, item), false)
}

// ride takes the cage to the camp in a room.
func (s *spelunker) ride(room, shot string) {
	g := s.Scene.Game()
	s.use(rules.Camp, "")
	s.Click("cave.ride")
	s.Shot(shot)
	s.ChooseCamp(slices.IndexFunc(g.Rules.Rooms, func(o rules.Outline) bool { return o.ID == room }))
	s.Expect("the cage goes to "+room, g.Room.ID == room)
}

// midway is the moment at which he is in the air in the middle third of a room.
func (s *spelunker) midway(shot, room string) moment {
	g := s.Scene.Game()
	return moment{shot, func() bool {
		third := 3 * g.Hunter.Pos.Cell().X / g.Room.Bounds.Dx()
		return g.Room.ID == room && third == 1 && !g.Hunter.Grounded && g.Clock > 60
	}}
}

func caveTour(p *pilot.Pilot) {
	s, env := enterCave(p), p.Game.Env()
	g := s.Scene.Game()
	p.Expect("a prompt says how to begin", s.Scene.Prompt() != "")
	s.TakeUp()
	s.Play([]rules.Input{rules.Right})
	p.Shot("cave-mouth")

	p.ExpectSound(sound.Ore, func() { s.use(rules.Vein, "iron") })
	p.Expect("the vein gives iron, and says so", g.Haul["iron"] > 0 && s.Scene.Caption() != "")
	p.Shot("cave-ore")
	s.goTo("Map003", s.midway("cave-mine", "Map002"))
	p.Click("cave.chart")
	p.Shot("cave-map")
	p.Back()

	p.Click("menu.open")
	p.Shot("cave-paused")
	p.Click("cave.help")
	p.Shot("cave-controls")
	p.Click("menu.done")
	p.Click("cave.assist")
	p.Click("cave.assist-on")
	p.Expect("the assist is on", env.Settings().Assist && g.Assist)

	iron := g.Haul["iron"]
	p.Click("menu.open")
	p.Click("menu.to-title")
	g = enterCave(p).Scene.Game()
	p.Expect("the descent goes on where it stopped", g.Room.ID == "Map003" && g.Haul["iron"] == iron)
}

// descended saves a game in which he has just come into a room, and has seen all those before it and lit their camps.
func descended(room, from string, abilities rules.Abilities) func(*store.Store) {
	return func(saves *store.Store) {
		content, err := rules.LoadRules(assets.Files)
		if err != nil {
			panic(err)
		}
		g, err := scout.Entry{Room: room, From: from}.Game(content, abilities)
		if err != nil {
			panic(err)
		}
		save := g.Save()
		save.Ticks, save.Faints, save.Haul = 53_000, 14, map[rules.Item]int{rules.Gems: 64, "iron": 9, "amber": 3}
		for _, before := range content.Rooms {
			if before.ID >= room {
				break
			}
			save.Done = append(save.Done, before.ID)
			for _, t := range before.Things() {
				if t.Kind == rules.Camp {
					save.Done = append(save.Done, t.ID)
				}
			}
		}
		best := rules.Tally{Ticks: 99_000, Faints: 31, Treasures: g.Tally().Treasures, Rooms: 20, Won: true}
		store.Save(saves, "cave", rules.Stored{Game: save, Best: &best})
	}
}

func caveGrotto(p *pilot.Pilot) {
	s := enterCave(p)
	s.use(rules.Chest, rules.Boots)
	p.Until("the boots are shown", func() bool { return p.Sees("cave.gift.onward") })
	p.Shot("cave-boots")
	p.Click("cave.gift.onward")
	s.use(rules.Camp, "")
	p.Shot("cave-camp")
	p.Click("cave.bench.open")
	g := s.Scene.Game()
	p.ClickAt("cave.bench.make", 0)
	p.ClickAt("cave.bench.make", len(rules.Recipes())-1)
	p.Expect("he makes only what he has the makings of", g.Gear == rules.Lodestone)
	p.Shot("cave-bench")
	p.Back()
	s.ride("Map009", "cave-cage")
	s.goTo("Map011", s.midway("cave-grotto", "Map010"))
}

func caveEmbers(p *pilot.Pilot) {
	s := enterCave(p)
	s.ride("Map017", "cave-whole-map")
	s.goTo("Map018", s.midway("cave-embers", "Map017"))
}

func caveGuardian(p *pilot.Pilot) {
	s := enterCave(p)
	g := s.Scene.Game()
	guardian := g.Guardian()
	s.try("beat the guardian", func() (err error) {
		for guardian.Health > 0 && err == nil {
			err = s.scout.Reach(scout.Blow())
		}
		return err
	}, moment{"cave-guardian", func() bool { return guardian.State == rules.Attacking && guardian.Timer > 12 }}, moment{"cave-guardian-dazed", func() bool {
		p.Expect("the fight has its music", p.Listen().Music == sound.GuardianMusic)
		return guardian.Flash > 0 && len(g.Shots) > 0
	}})
	s.use(rules.Chest, rules.Prize)
	p.Until("the ending comes", func() bool { return p.Sees("cave.ending.stay") })
	p.Wait(240)
	p.Shot("cave-ending")
	p.Click("cave.new.open")
	p.Click("cave.new.yes")
	p.Expect("a new descent starts at the mouth", pilot.Scene[*cave.Descent](p).Game().Room.ID == rules.Entrance)

	s.Scene = pilot.Scene[*cave.Descent](p).Scene
	s.TakeUp()
	s.Play(slices.Repeat([]rules.Input{rules.Left}, 120))
	p.Wait(30)
	p.Shot("cave-summary")
	p.Click("cave.ending.stay")
}

func caveTours() []Tour {
	able := rules.Abilities{Boots: true, GreatPick: true}
	return []Tour{
		{Name: "cave", Play: caveTour},
		{Name: "cave-grotto", Play: caveGrotto, Saves: descended("Map013", "Map012", rules.Abilities{})},
		{Name: "cave-embers", Play: caveEmbers, Saves: descended("Map023", "Map022", able)},
		{Name: "cave-guardian", Play: caveGuardian, Saves: descended("Map024", "Map023", able)},
	}
}
