package journey

import (
	"homeward/world/farm"
	"homeward/world/frontier"
)

// DeedKind says what a deed counts.
type DeedKind string

// The kinds of deed. Each counts from the start of the journey.
const (
	ClearDens    DeedKind = "dens"
	CarryParcels DeedKind = "parcels"
	BuildWorks   DeedKind = "works"
	MineFind     DeedKind = "find"
	BeatGuardian DeedKind = "guardian"
)

// DeedRules describes what a request asks for in another scene.
type DeedRules struct {
	ID, Request string
	Kind        DeedKind
	Item        farm.Item
	// Price hires someone else to do all of it.
	Need, Price int
	// Needs lists the gifts without which the player cannot.
	Needs []farm.Perk
	// Camp is the cave's room where a trip for it begins.
	Camp string
}

// Deed is a deed, and how much of it is done.
type Deed struct {
	*DeedRules
	Have int
}

// Done reports whether all of it is.
func (d Deed) Done() bool { return d.Have >= d.Need }

// Fee returns what hired help asks for the part that is left.
func (d Deed) Fee() int { return d.Price * (d.Need - d.Have) / d.Need }

func (r *Rules) deed(id string) *DeedRules {
	return find(r.Deeds, func(d *DeedRules) bool { return d.ID == id })
}

// Deed returns the deed that a request names.
func (g *Game) Deed(id string) Deed {
	d := Deed{DeedRules: g.Rules.deed(id)}
	switch d.Kind {
	case ClearDens:
		if d.Have = g.tally.Dens; len(g.Frontier.Dens()) == 0 {
			d.Have = d.Need
		}
	case CarryParcels:
		d.Have = g.tally.Parcels
	case BuildWorks:
		d.Have = g.mostWorks()
	case MineFind:
		d.Have = g.mined[d.Item]
	case BeatGuardian:
		d.Have = g.tally.Guardians
	}
	if d.Have = min(d.Have, d.Need); g.hired[id] {
		d.Have = d.Need
	}
	return d
}

func (g *Game) worksOf(c *frontier.City) (count int) {
	for _, at := range c.Land {
		if g.you().Chart.At(at).Improvement != nil {
			count++
		}
	}
	return count
}

// OpenDeed returns the deed of a town's request, if that has been heard and the deed is still to do.
func (g *Game) OpenDeed(town *farm.Town) (Deed, bool) {
	request, asked := g.Farm.Request(town)
	if !asked || request.Deed == "" {
		return Deed{}, false
	}
	d := g.Deed(request.Deed)
	return d, !d.Done()
}

// HireHelp pays someone else to do a town's OpenDeed.
type HireHelp struct{ Town string }

func (c HireHelp) check(g *Game) error {
	town := g.Rules.Farm.Town(c.Town)
	if town == nil {
		return Unable
	}
	d, open := g.OpenDeed(town)
	if !open {
		return AlreadyDone
	}
	return refuseIf(g.Farm.Coins < d.Fee(), NoCoins)
}

func (c HireHelp) apply(g *Game) {
	d, _ := g.OpenDeed(g.Rules.Farm.Town(c.Town))
	g.Farm.Pay(d.Fee())
	g.hired[d.ID] = true
}

// mostWorks returns the most that have stood at once, so that wolves do not undo a deed.
func (g *Game) mostWorks() (works int) {
	for _, c := range g.you().Cities {
		works += g.worksOf(c)
	}
	return max(works, g.tally.Works)
}
