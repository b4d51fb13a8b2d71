package journey

import (
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/world/farm"
	"homeward/world/grid"
	"homeward/world/journey"
)

// branchPink tells a branch's stakes from those of a line and of the rival.
const branchPink gfx.Color = 0xff9cd0

func (s *Scene) haltSays(h *journey.Halt, part string) string {
	return s.env.Lang.Get("journey.halt."+string(h.ID)+"."+part, s.figuresOf(&h.Boon, h.Ware.Count)...)
}

func (s *Scene) haltClip(h *journey.Halt) gfx.Clip {
	return s.env.Art.Sheet("frontier").Clip("halt/" + string(h.ID))
}

// markHalts shows smoke over those that are under the cloud, a question over those that nobody has visited,
// a sign by those that the train calls at, and the branch that is being weighed.
func (s *Scene) markHalts(c *gfx.Canvas) {
	sheet := s.env.Art.Sheet("frontier")
	for i, h := range s.game.Halts {
		switch at := grid.Frontier.Centre(h.At); {
		case s.game.Has(&h.Boon):
			c.Sprite(sheet.Sprite("halt/sign"), at.Add(grid.V(-19, 10)))
		case h.Visited || s.outlook.prologue:
		case s.game.Sighted(h):
			mapview.Sign(c, image.Rect(-6, -44, 6, -29).Add(at.Add(grid.V(0, 1.5*gfx.Wave(s.env.Ticks, 70))).Round()), "?", gfx.Sky)
		default:
			c.Sprite(sheet.Clip("halt/smoke").At(0, s.env.Ticks/10+i).Body, at.Add(grid.V(0, 8)))
		}
	}
	if branch := s.outlook.branch; branch != nil {
		s.drawStakes(c, branch, journey.You, branchPink)
		c.Ring(grid.Frontier.Centre(branch[len(branch)-1]), grid.V(26, 17), 2, branchPink)
	}
}

// pressHalt opens its card, or says what its smoke is.
func (s *Scene) pressHalt(h *journey.Halt) {
	if s.game.Sighted(h) {
		s.env.Open(s.haltCard(h))
	} else {
		s.env.Toast(s.env.Lang.Get("journey.branch.smoke"))
	}
}

// visited shows a halt that a unit has come to. Away from the map, or before there is a train, it only tells of it.
// The first day has enough to learn, and the goals offer it later.
func (s *Scene) visited(n journey.News) game.Scene {
	if s.game.Day() == 1 {
		return nil
	}
	s.env.Sound.Play(sound.Reward)
	if _, allowed := s.game.Stops(); s.frontier == nil || allowed == 0 {
		s.env.Toast(s.say("news", n))
		return nil
	}
	return s.haltCard(s.game.HaltAt(n.Lead.Cell))
}

func (s *Scene) explainHalts() { s.queueOnce("halts", s.line("carter", farm.Calm, "halts")) }

// haltStep is what is to be done next about a halt.
func (s *Scene) haltStep(h *journey.Halt, branch journey.Line) (st step) {
	j, words := s.game, s.env.Lang
	lay, plan := journey.LayBranch{Halt: h.ID}, journey.PlanBranch{Halt: h.ID}
	taken, allowed := j.Stops()
	st.about, st.needs = words.Get("journey.branch.room", s.number(allowed-taken)), s.needsOf(branch, "journey.branch.fees")
	switch err := j.Check(plan); {
	case j.Has(&h.Boon):
		return step{about: words.Get("journey.branch.served")}
	case err != nil:
		st.about = s.reason(err)
		if envoy, ok := j.Envoy(h); ok {
			st.button = ui.Button{Key: "journey.branch.send", Icon: "icon/eye", Kind: ui.Main}
			st.button.Label, st.do = words.Get(st.button.Key, words.Get(envoy.Subject)), func() { s.do(envoy.Lead.Command) }
		} else if !h.Visited && j.Awaits(h) {
			st.about = words.Get("journey.branch.awaited")
		}
	case j.Check(lay) == nil:
		st.button, st.do = ui.Button{Key: "journey.branch.lay", Icon: "icon/hammer", Kind: ui.Main}, func() { s.layBranch(h, branch) }
		if race := j.Robbed(branch); race != nil {
			st.about, st.button.Kind = words.Get("journey.branch.robs", s.townName(race.ID)), ui.Plain
		}
	case j.Planned() == h:
		st.button, st.do = ui.Button{Key: "journey.branch.drop"}, func() { s.do(journey.PlanBranch{}) }
	default:
		st.button, st.do = ui.Button{Key: "journey.branch.plan", Icon: "icon/list", Kind: ui.Main}, func() {
			if s.do(plan) {
				s.env.Toast(words.Get("journey.branch.planned", s.haltSays(h, "name")))
			}
		}
	}
	if !j.Worthwhile(h) {
		st.about = words.Get("journey.train.useless")
	}
	return st
}

func (s *Scene) layBranch(h *journey.Halt, branch journey.Line) {
	if !s.do(journey.LayBranch{Halt: h.ID}) {
		return
	}
	s.see("halts") // he needs no telling now
	s.env.Sound.Play(sound.Rail)
	s.frontier.Unroll(branch.Hexes)
	s.queue(remark{"carter", farm.Happy, s.haltSays(h, "opened")})
}

// haltCard lies under the map, with the halt's branch in view above it. It turns to the other halts that are on the chart.
func (s *Scene) haltCard(h *journey.Halt) game.Scene {
	const width, picture = 530, 64
	j := s.game
	known := slices.DeleteFunc(slices.Clone(j.Halts), func(other *journey.Halt) bool { return other != h && (!j.Sighted(other) || !j.Worthwhile(other)) })
	s.considerAll(func(goal journey.Goal) bool {
		return goal.ID == "halts" || goal.ID == "branch" && goal.Lead.Cell == h.At
	})
	s.review()
	branch, _ := j.Branch(h) // where none can run, the card says why
	st, name, does, tale := s.haltStep(h, branch), s.haltSays(h, "name"), s.haltSays(h, "does"), s.haltSays(h, "tale")
	s.outlook.branch = branch.Hexes
	s.frontier.JumpTo(h.At)
	s.frontierCamera.Follow(grid.Frontier.Centre(h.At).Add(grid.V(0, 36/s.frontierCamera.Zoom())))
	return &mapCard{s, func(u *ui.UI) {
		panel, body := mapPanel(u, width)
		well := ui.CutLeft(&body, picture)
		u.Round(well, 0x88c060)
		u.Centred(s.haltClip(h).At(0, u.Ticks/12).Body, well, 0)
		ui.CutLeft(&body, ui.Padding)
		footer, heading := ui.CutBottom(&body, u.Row), ui.CutTop(&body, gfx.LineHeight+ui.Gap)
		heading.Min.X += u.Label(heading, name, gfx.Pen{Color: gfx.Berry, Bold: true}) + ui.Padding
		u.Label(heading, does, gfx.Pen{Color: gfx.Moss, Bold: true})
		u.Label(ui.CutTop(&body, gfx.LineHeight), tale, gfx.Pen{Color: gfx.Bark})
		u.Label(ui.CutTop(&body, gfx.LineHeight), st.about, gfx.Pen{})
		// The button that turns the cards keeps its place on all of them, so that no other comes under the finger.
		next := ui.Button{Key: "journey.branch.next", Icon: "icon/play", Shortcut: input.Next}
		corner := ui.CutRight(&footer, u.ButtonWidth(next))
		if footer.Max.X -= ui.Gap; st.do != nil && u.Button(ui.CutRight(&footer, u.ButtonWidth(st.button)), st.button) && u.Age() > haste {
			s.env.Close()
			st.do()
		}
		if len(known) > 1 && u.Button(corner, next) {
			s.env.Close()
			s.env.Open(s.haltCard(known[(slices.Index(known, h)+1)%len(known)]))
		}
		for _, n := range st.needs {
			drawNeed(u, &footer, n)
		}
		s.cross(u, panel)
	}}
}
