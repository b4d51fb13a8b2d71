package journey

import (
	"slices"

	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/road"
)

// Errand is a reason for the horse to take the Road. Its value is a stable id.
type Errand string

// The errands. A parcel has one board, and the others several.
const (
	Opening     Errand = "opening"
	Haul        Errand = "haul"
	CarryParcel Errand = "parcel"
	LastRide    Errand = "last-ride"
	Excursion   Errand = "excursion"
)

// Board says what the open board is for.
type Board struct {
	Errand Errand
	// Town is where the errand leads, and whose landscape suits it.
	Town string
	// Number counts from 1 to Of.
	Number, Of int
	// Losses also counts restarts and walking away. Carter is the carter's price, or 0 where he will not come.
	Losses, Carter int
	Won, Generated bool
}

// More reports whether the errand has another board after this one.
func (b Board) More() bool { return b.Number < b.Of }

// Parcel is a resident's offer of one of their chapter's levels.
type Parcel struct {
	From  string
	Level *road.Level
	Coins int
	Goods farm.Stack
}

// Parcel returns what waits in a town that the train runs to. There is one a day, until its chapter is won.
func (g *Game) Parcel(id string) (Parcel, bool) {
	town := g.Rules.Farm.Town(id)
	if town == nil || !g.Farm.Runs(town) || g.parcelDays[id] == g.Day() || g.Day() == 1 {
		return Parcel{}, false
	}
	taken, goods := g.Rules.rideLevels(), farm.Stack{Item: Iron, Count: 1}
	if t := g.Town(id); t != nil {
		taken, goods = append(taken, t.Haul...), t.Parcel
	}
	const people = 3
	for i, level := range g.Rules.Chapters[slices.Index(g.Rules.Farm.Towns, town)].Levels {
		if g.won.Results[level.ID].Stars == 0 && !slices.Contains(taken, level.ID) {
			return Parcel{town.Residents[i%people].ID, level, g.haggled(ParcelPay, g.Rules.Parcel.of(level)), goods}, true
		}
	}
	return Parcel{}, false
}

// nextBoard returns an errand's next board, and its level unless that has to be generated.
func (g *Game) nextBoard(errand Errand, town string) (Board, *road.Level, error) {
	b := Board{Errand: errand, Town: g.home().ID, Number: 1, Of: 1}
	levels, won := g.ride(errand)
	switch t := g.Town(town); {
	case levels != nil:
		if err := g.mayRide(errand); err != nil {
			return b, nil, err
		}
		level := g.Rules.level(levels[*won])
		if b.Number, b.Of = *won+1, len(levels); b.More() || errand == Excursion {
			b.Town = g.Rules.townOf(level).ID
		}
		return b, level, nil
	case errand == Haul && t != nil && t.Linked():
		return b, nil, AlreadyDone
	case errand == Haul && t != nil && t.Line != nil:
		if b.Town, b.Number, b.Of, b.Generated = t.ID, t.Boards+1, len(t.Haul)+1, t.Boards == len(t.Haul); b.Generated {
			return b, nil, nil
		}
		return b, g.Rules.level(t.Haul[t.Boards]), nil
	case errand == CarryParcel:
		parcel, ok := g.Parcel(town)
		b.Town = town
		return b, parcel.Level, refuseIf(!ok, NoParcel)
	}
	return b, nil, NotYet
}

// OpenBoard takes the horse to the next board of an errand. Town is for a haul or a parcel.
type OpenBoard struct {
	Errand Errand
	Town   string
}

func (c OpenBoard) check(g *Game) error {
	switch _, _, err := g.nextBoard(c.Errand, c.Town); {
	case err != nil:
		return err
	case g.Place == AtCave || g.Road != nil && !g.Board.Won:
		return Busy
	}
	return refuseIf(c.Errand == CarryParcel && g.Farm.Town.ID != c.Town, NotThere)
}

func (c OpenBoard) apply(g *Game) {
	g.openBoard(c.Errand, c.Town)
}

func (g *Game) openBoard(errand Errand, town string) {
	const allAtOnce = 1 << 30
	board, level, _ := g.nextBoard(errand, town)
	for level == nil {
		level = g.draft(g.Town(town)).step(allAtOnce)
	}
	g.seat(board, road.NewGame(level, road.Steady))
}

func (g *Game) seat(board Board, game *road.Game) {
	g.Place, g.Board, g.Road = AtRoad, board, game
	g.Board.Losses = g.losses[game.Level().ID]
	switch board.Errand {
	case Opening: // nobody has the coins yet, and nobody is to be stuck there
		g.Board.Carter = 1
	case Haul, LastRide, Excursion:
		g.Board.Carter = g.Rules.Carter.of(game.Level())
	case CarryParcel:
	}
}

func (g *Game) closeBoard() {
	if g.Road != nil && g.Road.Ending().Fate == road.Underway {
		g.lose()
	}
	g.Road, g.Board = nil, Board{}
}

func (g *Game) lose() {
	if !g.Board.Won {
		g.Board.Losses++
		g.losses[g.Road.Level().ID] = g.Board.Losses
	}
}

// win books the open board, once.
func (g *Game) win() {
	b := &g.Board
	if b.Won {
		return
	}
	b.Won = true
	g.tally.Boards++
	delete(g.losses, g.Road.Level().ID)
	g.tally.BoardDay = g.Day()
	if levels, won := g.ride(b.Errand); levels != nil {
		if *won++; *won < len(levels) {
			return
		}
	}
	switch b.Errand {
	case Opening:
	case Excursion:
		g.takeOver()
	case Haul:
		t := g.Town(b.Town)
		if t.Boards++; t.Linked() {
			g.command(frontier.Pave{Line: t.Line})
			g.tell(News{ID: "linked", Town: t.ID, Lead: atDoor(g.Farm.Town, farm.Travel)})
			if t.Lender != "" && !g.sentAhead(t) {
				g.lend(t)
			}
			if wages := g.Wages(); wages > 0 {
				g.tell(News{ID: "wages", Count: wages, Lead: Lead{Place: AtFrontier}})
			}
		}
	case CarryParcel:
		parcel, _ := g.Parcel(b.Town)
		g.Farm.Receive(parcel.Coins, parcel.Goods)
		g.parcelDays[b.Town] = g.Day()
		g.tally.Parcels++
		g.tell(News{ID: "parcel", Town: b.Town, Item: parcel.Goods.Item, Count: parcel.Coins, Lead: Lead{Place: AtFarm, Town: b.Town, Who: parcel.From}})
	case LastRide:
		g.tally.HomeDay = g.Day()
		g.Farm.ComeHome()
		g.tell(News{ID: "came-home", Count: g.Day(), Lead: inTown(g.home())})
	}
}

// HireCarter pays the carter to win the open board. It earns no stars.
type HireCarter struct{}

func (HireCarter) check(g *Game) error {
	switch b := g.Board; {
	case b.Won:
		return AlreadyDone
	case b.Carter == 0 || b.Losses < g.Rules.CarterAfter:
		return NoCarter
	}
	return refuseIf(g.Farm.Coins < g.Board.Carter, NoCoins)
}

func (HireCarter) apply(g *Game) {
	g.Farm.Pay(g.Board.Carter)
	g.win()
}
