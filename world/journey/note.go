package journey

import (
	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// Note is one line for the player, as data. Its words take nine arguments: the town, the item,
// the count, the lead's resident, the subject, the whole, the price, the nights and the boards.
type Note struct {
	ID    string
	Town  string
	Item  farm.Item
	Count int
	// Whole is all that is lacking, where Count is only today's share of it.
	Whole int
	// Price is what a purchase costs, and Nights the wait for goods that the farm or the cities have coming.
	Price, Nights int
	// Boards is how many must be won in a yard.
	Boards int
	// Subject is a whole catalogue key.
	Subject string
	Lead    Lead
	// For is a goal's reason.
	For Purpose
	// Offer is set for a goal that is to be given to Consider once it has been shown.
	Offer Offer
}

// Goal is something to do. Its words are journey.goal.ID.
type Goal = Note

// News is something that has happened. Its words are journey.news.ID.
type News = Note

// Lead is where a note leads.
type Lead struct {
	Place Place
	// Town is where on the Farm to be, and Who a resident there.
	Town, Who string
	// Cell is on that town's map, or a hex of the Frontier.
	Cell    grid.Cell
	HasCell bool
	Unit    frontier.UnitID
	// Command, if set, does it at one press.
	Command Command
}

func onHex(at grid.Cell) Lead { return Lead{Place: AtFrontier, Cell: at, HasCell: true} }

func inTown(town *farm.Town) Lead { return Lead{Place: AtFarm, Town: town.ID} }

func onCell(town *farm.Town, at grid.Cell) Lead {
	return Lead{Place: AtFarm, Town: town.ID, Cell: at, HasCell: true}
}

func atDoor(town *farm.Town, job farm.Job) Lead { return onCell(town, town.Building(job).At.Cell()) }

func (l Lead) by(c Command) Lead {
	l.Command = c
	return l
}

// maxNews bounds what waits for TakeNews, and a morning's lines.
const maxNews = 48

// TakeNews returns what has happened by day since the last call. What happens overnight is in the Morning.
func (g *Game) TakeNews() []News {
	news := g.news
	g.news = nil
	return news
}

func (g *Game) tell(n News) {
	if len(g.news) == maxNews {
		g.news = g.news[1:]
	}
	g.news = append(g.news, n)
}
