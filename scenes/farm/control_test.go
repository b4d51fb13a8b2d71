package farm_test

import (
	"slices"
	"testing"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	farmscene "homeward/scenes/farm"
	"homeward/scenes/mapview"
	"homeward/tools/pilot"
	"homeward/world/farm"
	"homeward/world/grid"
)

func TestATapOnTheTipGoesNoFurther(t *testing.T) {
	play(t, input.Touch, lang.English, nil, func(p *pilot.Pilot, s *farmscene.Scene) {
		screen := p.Game.Env().Display.Safe()
		p.Wait(2)
		p.Tap(grid.V(gfx.Middle(screen).X, float64(screen.Max.Y-16)))
		p.Expect("nothing comes of it", s.Farm().Hunter.Idle() && s.Caption() == "")
	})
}

func TestADragThatJustMissesAPlotWorksItsRow(t *testing.T) {
	play(t, input.Touch, lang.English, nil, func(p *pilot.Pilot, s *farmscene.Scene) {
		ripe := s.Farm().Town.Ripe
		first, last := grid.Farm.Centre(ripe[0].At.Cell()), grid.Farm.Centre(ripe[len(ripe)-1].At.Cell())
		p.Drag(p.Camera().ToScreen(first.Add(grid.V(22, -10))), p.Camera().ToScreen(last), 8)
		p.Until("he is done", s.Farm().Hunter.Idle)
		p.Expect("he has harvested", s.Farm().Done[farm.Harvest] > 0)
	})
}

func TestAPressOnAFavoursBubbleOrGlintsMeansThem(t *testing.T) {
	for day := 2; day <= 4; day++ {
		play(t, input.Mouse, lang.English, func(s *farm.Save) { askedForFlour(s); s.Day = day }, func(p *pilot.Pilot, s *farmscene.Scene) {
			g := s.Farm()
			f, _ := g.Favour(g.Town)
			asker := g.Resident(f.From)
			p.Bring(s.Bubble(asker))
			p.TapWorld(s.Bubble(asker))
			p.Until("he is asked", func() bool { return !g.HasFavour(asker) })
			if f.Kind != farm.Search {
				return
			}
			for p.Wait(2); p.Game.Dialogs() > 0; p.Wait(20) {
				p.Press(input.Confirm)
			}
			b := g.Town.Buildings[slices.IndexFunc(g.Town.Buildings, func(b farm.Building) bool { return b.ID == f.Target })]
			middle := mapview.Footing(grid.Farm, b.Cells()).Sub(grid.V(0, 12))
			p.Bring(middle)
			for _, off := range []grid.Vec{{X: 15, Y: -7}, {X: -15, Y: -7}, {X: 15, Y: 7}, {X: -15, Y: 7}} {
				p.Hover(p.Camera().ToScreen(middle.Add(off)))
				p.Expect("the glint picks "+b.ID, s.Aim().In(b.Cells()))
			}
		})
	}
}

func TestTheBoardHasASignWhileItsErrandCanBeMet(t *testing.T) {
	rules := loadRules(t)
	errand := farm.New(rules, 1).Errand(rules.Home())
	play(t, input.Mouse, lang.English, func(s *farm.Save) { s.Bag[errand.Item] = errand.Count - 1 }, func(p *pilot.Pilot, s *farmscene.Scene) {
		_, shown := s.BoardSign()
		p.Expect("one too few earns no sign", !shown)
	})
	play(t, input.Mouse, lang.English, func(s *farm.Save) { s.Bag[errand.Item] = 2 * errand.Count }, func(p *pilot.Pilot, s *farmscene.Scene) {
		sign, shown := s.BoardSign()
		p.Expect("there is a sign", shown)
		p.Bring(sign)
		p.TapWorld(sign)
		p.Until("a press on it opens the board", func() bool { return p.Sees("farm.board.hand-in") })
		p.Click("farm.board.hand-in")
		_, shown = s.BoardSign()
		p.Expect("it goes with the errand", !shown)
	})
}

func TestTheBoardHasNoSignForGoodsThatARequestNeeds(t *testing.T) {
	rules := loadRules(t)
	home := rules.Home()
	asked := func(s *farm.Save) {
		for ; ; s.Seed++ {
			if e := farm.New(rules, s.Seed).Errand(home); e.Item == home.Requests[0].Needs[0].Item {
				town := s.Towns[home.ID]
				town.Asked = true
				s.Bag[e.Item], s.Towns[home.ID] = e.Count, town
				return
			}
		}
	}
	for _, language := range lang.All() {
		play(t, input.Mouse, language, asked, func(p *pilot.Pilot, s *farmscene.Scene) {
			g := s.Game()
			_, shown := s.BoardSign()
			p.Expect("the errand could be run, but has no sign", g.Has(g.Errand(home).Stack) && !shown)
			board := grid.Farm.Centre(home.Building(farm.Notice).At.Cell())
			p.Bring(board)
			p.TapWorld(board)
			p.Until("the board opens, and its warning fits", func() bool { return p.Sees("farm.board.hand-in") })
			p.Wait(30)
		})
	}
}
