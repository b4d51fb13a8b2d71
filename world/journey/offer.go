package journey

import "slices"

// Offer names something that the goals advise and the player may well not want: one of those below, or a town's ParcelOffer.
type Offer string

// The offers that are not parcels.
const (
	CarriageOffer Offer = "carriage"
	WorkOffer     Offer = "work"
	ToolOffer     Offer = "tool"
	HaltOffer     Offer = "halt"
	BranchOffer   Offer = "branch"
	SettlerOffer  Offer = "settler"
	WanderOffer   Offer = "wander"
	FairOffer     Offer = "fair"
	LastCallOffer Offer = "last-call"
)

// ParcelOffer returns the offer of a town's parcel.
func ParcelOffer(town string) Offer { return Offer("parcel/" + town) }

func (r *Rules) isOffer(o Offer) bool {
	for _, town := range r.Farm.Towns {
		if o == ParcelOffer(town.ID) {
			return true
		}
	}
	return slices.Contains([]Offer{CarriageOffer, WorkOffer, ToolOffer, HaltOffer, BranchOffer, SettlerOffer, WanderOffer, FairOffer, LastCallOffer}, o)
}

// Consider notes that the player has been shown an offer. If they let it lie, the goals go on without it for a while.
type Consider struct{ Offer Offer }

func (c Consider) check(g *Game) error { return refuseIf(!g.Rules.isOffer(c.Offer), Unable) }

func (c Consider) apply(g *Game) { g.considered[c.Offer] = g.Day() }

// lately reports whether an offer has been considered within so many days, today among them.
func (g *Game) lately(o Offer, days int) bool {
	day, considered := g.considered[o]
	return considered && g.Day() < day+days
}

// patience is the days for which an offer that takes coins is left alone, where those have other uses.
const patience = 3

// offer advises a goal, or only lists it if the player has let it lie within so many days.
func (p *planner) offer(goal Goal, o Offer, days int) {
	if goal.Offer = o; p.lately(o, days) {
		p.add(&p.other, goal)
	} else {
		p.add(&p.useful, goal)
	}
}
