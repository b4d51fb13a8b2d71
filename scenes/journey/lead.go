package journey

import (
	"image"
	"math"
	"slices"
	"strings"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/grid"
	"homeward/world/journey"
)

// follow takes the player to what a note is about. Nothing is spent before its price has been shown.
func (s *Scene) follow(n journey.Note) {
	j := s.game
	if j.Night() {
		s.env.Refuse(s.reason(journey.Asleep))
		return
	}
	s.errand.reached = true
	if s.road != nil && j.Board.Won {
		s.goOn()
		return
	}
	if open := map[string]func() game.Scene{"caller": s.receive, "spare": s.leisure}[n.ID]; open != nil && slices.ContainsFunc(j.Goals(), n.Like) {
		s.env.Open(open())
		return
	}
	if offersCarriage(n) {
		s.openLedger(trainTab)
		return
	}
	switch c := n.Lead.Command.(type) {
	case journey.Sleep:
		if s.farm != nil && j.Day() == 1 {
			s.farm.Work(n.Lead.Cell) // the first way to bed is on foot, so that the house is known
		} else {
			s.turnIn()
		}
	case journey.SendSettler:
		s.consider(n)
		s.showTown(j.Town(c.Town))
	case journey.BuyLine:
		s.showTown(j.Town(c.Town))
	case journey.Book:
		s.openLedger(fairTab)
	case journey.HireHelp:
		s.env.Open(s.helpOffer(c))
	case journey.FarmAct:
		s.visit(journey.AtFarm, func() {
			s.farm.OpenRecipe(c.Name)
			s.consider(n)
		})
	case journey.OpenBoard:
		switch {
		case c.Errand == journey.CarryParcel:
			s.inTown(c.Town, func() {
				s.offerParcel()
				s.do(journey.Consider{Offer: journey.ParcelOffer(c.Town)})
			})
		case c.Errand == journey.Excursion && j.Tally().Toured == 0:
			s.offerExcursion()
		default:
			s.ride(c)
		}
	default:
		s.leadTo(n)
	}
}

// consider lets the line go on from a goal that the player is free to turn down, now that it has been shown.
func (s *Scene) consider(n journey.Note) {
	if n.Offer != "" {
		s.do(journey.Consider{Offer: n.Offer})
	}
}

// considerAll is consider for the goals that a card or a page answers, however the player came to open it.
func (s *Scene) considerAll(answered func(journey.Goal) bool) {
	for _, goal := range s.game.Goals() {
		if answered(goal) {
			s.consider(goal)
		}
	}
}

func (s *Scene) leadTo(n journey.Note) {
	switch lead, j := n.Lead, s.game; {
	case lead.Command == journey.Go{Place: journey.AtCave} && s.farm == nil && j.Farm.AtHome():
		s.visit(journey.AtCave, nil)
	case strings.HasPrefix(n.ID, "bargain-"):
		s.openLedger(bargainsTab)
	case lead.Place == journey.AtFarm:
		s.inTown(lead.Town, func() { s.leadOnFarm(n) })
	case lead.Place != journey.AtFrontier:
	case n.ID == "delivered", n.ID == "kept", n.ID == "hungry", n.ID == "still-hungry":
		s.openLedger(citiesTab)
	case s.farm != nil && j.Farm.AtHome() && !s.seen(string(journey.AtFrontier)):
		// The first way there is on foot, so that the signpost is known.
		s.farm.Work(j.Farm.Town.Building(journey.Survey).At.Cell())
	default:
		there := s.frontier != nil
		s.visit(journey.AtFrontier, func() { s.leadOnFrontier(n, there) })
	}
}

// townNote leads to a town, and to nothing in it.
func townNote(id string) journey.Note {
	return journey.Note{Lead: journey.Lead{Place: journey.AtFarm, Town: id}}
}

// inTown calls then if the hunter is in a town, or in any if that is empty. If not, it sends him to the train.
func (s *Scene) inTown(id string, then func()) {
	s.visit(journey.AtFarm, func() {
		if g := s.game.Farm; id == "" || id == g.Town.ID {
			then()
		} else {
			s.booked, s.errand.reached = s.outlook.goal, false
			s.farm.Ride(g.Rules.Town(id))
		}
	})
}

// alight leads on from the platform to the goal that the ride was for, if that is still the next.
// A town's greeter comes first.
func (s *Scene) alight() game.Scene {
	if c := s.game.Caller(); c != nil && c.Greets != "" {
		s.booked = journey.Goal{}
		return s.receive()
	}
	s.review()
	goal := s.outlook.goal
	parcel := goal.Lead.Command == journey.OpenBoard{Errand: journey.CarryParcel, Town: goal.Lead.Town}
	if goal.Like(s.booked) && goal.Lead.Town == s.game.Farm.Town.ID && (goal.Lead.Command == nil || parcel) {
		s.follow(goal)
	}
	s.booked = journey.Goal{}
	return nil
}

func (s *Scene) leadOnFarm(n journey.Note) {
	g, lead, item := s.game.Farm, n.Lead, n.Item
	if crop := g.Rules.Entry(item).Crop; crop != nil && n.ID != "buy" {
		item = crop.Seed
	}
	controls := s.game.FarmControls()
	if g.Arranging {
		_ = controls.Arrange(false) // never refused; while arranging, a tap would take a machine up
	}
	switch {
	case n.ID == "buy" || n.ID == "buy-seeds":
		s.farm.Shop(item, n.Count)
	case lead.HasCell && g.Map.At(lead.Cell).Building != nil:
		s.farm.Work(lead.Cell)
	case lead.HasCell && g.Hunter.Bound(lead.Cell):
		// He is on his way. By the time that a second order came up, the cell might call for other work.
	case n.ID == "sow":
		// A second press must not sow as many again.
		if g.Sowing != item || !slices.ContainsFunc(g.Hunter.Orders, func(o farm.Order) bool { return o.Job == farm.Sow }) {
			_ = controls.Hold(item) // the goal is only for seed that is in the bag
			if !s.invite(n) {
				s.farm.Sow(n.Count)
			}
		}
	case lead.HasCell:
		if g.Bag[item] > 0 && g.Map.At(lead.Cell).Fixture == nil && !g.Rules.Entry(item).Traded() {
			_ = controls.Hold(item) // if he cannot, the cell itself says what is wrong
		}
		s.farm.Round(lead.Cell, n.Count)
	case lead.Who != "":
		s.farm.Visit(g.Resident(lead.Who))
	}
}

// invite leaves it to the player where to sow, the first time in a day that a request's crop could gain by its place.
func (s *Scene) invite(n journey.Note) bool {
	bed, nights := s.farm.BestBed()
	if nights == 0 || n.For.End != journey.ForSeal && n.For.End != journey.ForLater || s.invited != "" {
		return false
	}
	s.invited, s.errand.reached, s.outlook.stale = n.Item, false, true
	s.farm.Survey(bed)
	s.env.Toast(s.env.Lang.Get("journey.invite", s.number(nights)))
	return true
}

// leadOnFrontier shows the place. A march is ordered only by a press that is made with its unit already in hand.
func (s *Scene) leadOnFrontier(n journey.Note, there bool) {
	lead := n.Lead
	order, _ := lead.Command.(journey.OnFrontier)
	study, studies := order.Command.(frontier.Research)
	work, builds := order.Command.(frontier.Improve)
	switch town, unit := s.game.Town(n.Town), s.frontier.Selected(); {
	case studies:
		s.frontier.OpenResearch(study.Tech)
	case builds && there && s.errand.proposed:
		s.errand, s.outlook.stale = errand{}, true // a second press lets it lie
	case builds:
		s.frontier.Propose(work)
		if s.consider(n); n.Offer != "" {
			s.errand = errand{goal: n, reached: true, proposed: true}
		}
	case there && unit != nil && unit.ID == lead.Unit && order.Command != nil:
		s.do(order)
	case n.ID == "halts" || n.ID == "branch":
		s.env.Open(s.haltCard(s.game.HaltAt(lead.Cell)))
	case n.ID == "camp":
		s.frontier.JumpTo(lead.Cell)
		s.callAtCamp()
	case lead.Unit != 0:
		s.frontier.Attend(lead.Unit)
		if s.frame(s.frontier.Selected().At, lead.Cell); n.Offer != "" {
			s.consider(n)
			s.explainHalts()
		}
	case town != nil && s.game.Stage(town) != journey.Lost && n.ID != "dash":
		s.openTown(town)
	case lead.HasCell:
		s.frontier.JumpTo(lead.Cell)
	}
}

// frame moves the hex map's view to the middle of two hexes, or as far towards the second as keeps the first in sight.
func (s *Scene) frame(kept, other grid.Cell) {
	const upright, sideways = 50, 140
	from, way := grid.Frontier.Centre(kept), grid.Frontier.Centre(other).Sub(grid.Frontier.Centre(kept)).Mul(.5)
	room := 1 / s.frontierCamera.Zoom()
	s.frontierCamera.Follow(from.Add(way.Mul(min(1, room*upright/math.Abs(way.Y), room*sideways/math.Abs(way.X)))))
}

// spot returns the point of the hosted scene's world that the goal is at, if it is in this scene.
func (s *Scene) spot() (at grid.Vec, ok bool) {
	const head, roof, ground = 58, 34, 10
	lead, g := s.outlook.mark, s.game.Farm
	door := func(b *farm.Building) grid.Vec { return mapview.Footing(grid.Farm, b.Cells()).Sub(grid.V(0, roof)) }
	switch {
	case s.frontier != nil:
		return grid.Frontier.Centre(lead.Cell).Sub(grid.V(0, ground)), lead.Place == journey.AtFrontier && lead.HasCell && s.frontier.Resting()
	case s.farm == nil || s.farm.InYard() || s.farm.Teaching() || !g.Hunter.Idle():
	case lead.Place == journey.AtFrontier && g.AtHome():
		return door(g.Town.Building(journey.Survey)), true
	case lead.Place != journey.AtFarm || lead.Town == "":
	case lead.Town != g.Town.ID:
		return door(g.Town.Building(farm.Travel)), true
	case lead.HasCell && g.Map.At(lead.Cell).Building != nil:
		return door(g.Map.At(lead.Cell).Building), true
	case lead.HasCell:
		return grid.Farm.Centre(lead.Cell).Sub(grid.V(0, ground)), true
	case lead.Who != "":
		return grid.Farm.Project(g.Resident(lead.Who).Position()).Sub(grid.V(0, head)), true
	}
	return at, false
}

// drawArrow hangs a gold arrow over the goal or, if that is out of sight, points the way from the screen's edge.
func (s *Scene) drawArrow(screen *gfx.Screen) {
	const side = 30
	above, below := 116, 84
	if s.farm != nil {
		above, below = 3*s.env.Display.Row()+ui.Padding, 56
	}
	spot, ok := s.spot()
	if !ok {
		return
	}
	if s.farm != nil {
		spot = s.farm.ClearOfHunter(spot)
	}
	room := s.env.Display.Safe()
	room = image.Rect(room.Min.X+side, room.Min.Y+above, room.Max.X-side, room.Max.Y-below)
	at := screen.Camera().ToScreen(spot).Round()
	tip, way := ui.Confine(image.Rectangle{Min: at, Max: at}, room).Min, grid.V(0, 1)
	near := room.Inset(-side)
	near.Max.Y = room.Max.Y // any lower, and a unit's card would hide it
	if at.X > room.Max.X-room.Dx()/4 {
		near.Min.Y = room.Min.Y // any higher, and the purse and the stock would
	}
	if from := gfx.Middle(room); !at.In(near) {
		way = grid.VecOf(at).Sub(from)
		way = way.Mul(1 / way.Len())
	} else {
		tip = at
	}
	mapview.Arrow(screen.Overlay, grid.VecOf(tip), way, s.env.Ticks)
}
