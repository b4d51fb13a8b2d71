package journey

import (
	"image"

	"homeward/game"
	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/grid"
	"homeward/world/journey"
)

// Goal returns the words on the line.
func (s *Scene) Goal() string { return s.outlook.text }

// Choosing reports whether the player is prompted to choose a town.
func (s *Scene) Choosing() bool { return s.outlook.choosing }

// Say words a piece of news.
func (s *Scene) Say(n journey.News) string { return s.say("news", n) }

// Warning returns what a town's card says in red.
func (s *Scene) Warning(t *journey.Town) string { return s.warning(t) }

// CallerCard returns the dialog of any caller.
func (s *Scene) CallerCard(c *journey.Caller) game.Scene { return s.callerCard(c) }

// HaltCard returns the card of any halt, and HaltOpened the carter's words on its branch.
func (s *Scene) HaltCard(h *journey.Halt) game.Scene { return s.haltCard(h) }

func (s *Scene) HaltOpened(h *journey.Halt) game.Scene {
	return s.speech(remark{"carter", farm.Happy, s.haltSays(h, "opened")})
}

// HasGarland reports whether a town's seal hangs one at home.
func HasGarland(town string) bool { return garlands[town] != 0 }

// OfferHelp opens the carter's offer to have a town's deed done.
func (s *Scene) OfferHelp(town string) { s.env.Open(s.helpOffer(journey.HireHelp{Town: town})) }

// Choose leads to a goal as its row in the ledger does.
func (s *Scene) Choose(goal journey.Goal) { s.choose(goal) }

// Shown returns the goal that is on the line.
func (s *Scene) Shown() journey.Goal { return s.outlook.goal }

// SayGoal words a goal.
func (s *Scene) SayGoal(goal journey.Goal) string { return s.say("goal", goal) }

// Lacks words what a town's request still waits for.
func (s *Scene) Lacks(town *farm.Town) []string { return s.lacks(town) }

// Sends words what a work on the map sends home.
func (s *Scene) Sends(work *frontier.Improvement) string { return frontierHost{s: s}.Sends(work) }

// RowWarning returns the red words on a town's row of the seals page.
func (s *Scene) RowWarning(town string) string {
	s.survey()
	return s.standingOf(s.game.Rules.Farm.Town(town)).warning
}

// Attend selects a unit on the map.
func (s *Scene) Attend(id frontier.UnitID) { s.frontier.Attend(id) }

// InSkyline reports whether the picture of the homecoming has a place for an act.
func InSkyline(act string) bool { return skyline[act].at != image.Point{} }

// TopOf returns a point of a halt's picture that lies in another hex, from the centre of its own.
func (s *Scene) TopOf(h *journey.Halt) (top grid.Vec, ok bool) {
	picture := s.haltClip(h).At(0, 0).Body
	for pixel := range grid.Cells(picture.Bounds()) {
		solid := picture.Covers(grid.VecOf(pixel).Sub(grid.V(1, 1))) && picture.Covers(grid.VecOf(pixel).Add(grid.V(1, 1)))
		if top = grid.VecOf(pixel); solid && picture.Covers(top) && grid.Frontier.CellAt(grid.Frontier.Centre(h.At).Add(top).Add(grid.V(0, 2))) != h.At {
			return top, true
		}
	}
	return top, false
}

// LookAt shows a hex with nothing selected.
func (s *Scene) LookAt(at grid.Cell) { s.frontier.JumpTo(at) }
