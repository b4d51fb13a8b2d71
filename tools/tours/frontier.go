package tours

import (
	"fmt"
	"slices"
	"sync"

	"homeward/assets"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/store"
	"homeward/tools/pilot"
	"homeward/world/frontier"
	"homeward/world/frontier/ai"
	"homeward/world/grid"
)

// realmTabs names the tabs of the realm's dialog, in order.
var realmTabs = []string{"research", "rivals", "goals", "treasury", "news", "map", "guide"}

// frontierTour is a new player's first turns, and then a game set up for two people.
func frontierTour(pl *pilot.Pilot) {
	p := Pioneer{pl}
	p.Click("title.frontier")
	p.Wait(50)
	p.Shot("frontier-start")
	g, me := p.game(), p.me()
	p.Click("frontier.order.found")
	p.Click("frontier.naming.more")
	p.Shot("frontier-naming")
	p.ClickAt("frontier.name", 1)
	p.Expect("the settler becomes a city", len(me.Cities) == 1)
	p.Shot("frontier-founded")
	p.Click("frontier.step")
	p.Shot("frontier-first-city")
	p.Click("frontier.city.buy")
	p.Expect("there is no gold for that yet", me.Cities[0].Project() == nil)
	p.Click("frontier.city.start")
	p.Click("frontier.step")
	p.Shot("frontier-first-research")
	p.Click("frontier.research.learn")
	p.Expect("the city has work, and there is something to study", me.Cities[0].Project() != nil && me.Goal != nil)
	p.Click("frontier.step")
	p.rideFar(p.Scene().Selected())

	for greeted := false; g.Turn < 12; {
		p.Decide()
		if p.AwaitTurn(); me.Met != 0 && !greeted {
			greeted = true
			p.Shot("frontier-greeting")
		}
	}
	p.Wait(60)
	p.Shot("frontier-early")
	p.passAndPlay()
}

func (p Pioneer) rideFar(u *frontier.Unit) {
	var far grid.Cell
	for c := range p.me().Chart.Within(u.At, 7) {
		if route, err := p.game().Route(nil, u, c); err == nil && route[len(route)-1].Turn > 0 && c.Y == u.At.Y {
			far = c
		}
	}
	start := u.At
	p.Aim(far)
	p.Expect("aiming moves nobody", u.At == start)
	p.Shot("frontier-route")
	p.Confirm()
	p.Expect("the unit sets out", u.At != start)
}

func (p Pioneer) passAndPlay() {
	p.Click("menu.open")
	p.Click("frontier.new")
	p.ClickAt("frontier.setup.shape", 1)
	p.ClickAt("frontier.setup.size", 1)
	p.ClickAt("frontier.setup.players", 3)
	p.ClickAt("frontier.setup.seat", 1)
	p.ClickAt("frontier.setup.seat", 1)
	p.ClickAt("frontier.setup.digit", 4)
	p.Shot("frontier-setup")
	p.Click("frontier.setup.start")
	p.Click("frontier.new.yes")
	g := p.game()
	p.Expect("the game is the one that was set up", g.Turn == 1 && len(g.Players) == 3 && g.Players[1].Control == frontier.Person && g.Seed == Seed+11)
	p.Click("frontier.hand-over.ready")
	p.Decide()
	p.AwaitTurn()
	p.Shot("frontier-hand-over")
	p.Expect("the next person's map stays hidden", p.me().ID == 0)
	p.Click("frontier.hand-over.ready")
	p.Expect("until they are ready", p.me().ID == 1)
	p.Wait(40)
	p.Shot("frontier-islands")
}

// takenOver returns the Saves of a standard game that the computer has played for everyone, until a
// seat starts a turn that passes a test. That seat is then a person's, with gold to spend.
func takenOver(ready func(*frontier.Game) bool) func(*store.Store) {
	const tries, gift = 20, 120
	find := sync.OnceValue(func() frontier.Save {
		rules, err := frontier.LoadRules(assets.Files)
		if err != nil {
			panic(err)
		}
		for seed := range uint64(tries) {
			setup := rules.Quick(Seed + seed)
			setup.Seats[0].Control = frontier.Normal
			if g, err := frontier.New(rules, setup); err == nil && playUntil(g, ready) {
				save := g.Save()
				save.Players[g.Active].Control = frontier.Person
				save.Players[g.Active].Purse.Gold += gift
				return save
			}
		}
		panic("no game comes to the turn that the tour starts from")
	})
	return func(saves *store.Store) { store.Save(saves, "frontier", find()) }
}

func playUntil(g *frontier.Game, ready func(*frontier.Game) bool) bool {
	var rival ai.Rival
	for !g.Over() {
		seat := g.Active
		if _, err := g.Do(rival.Next(g)); err != nil {
			panic(err)
		}
		if g.Active != seat && !g.Over() && ready(g) {
			return true
		}
	}
	return false
}

// opening finds one of the active player's units that could attack a rival in this turn.
func opening(g *frontier.Game) (attacker *frontier.Unit, at grid.Cell) {
	p := g.Player()
	for _, foe := range p.Strangers(nil) {
		for _, u := range p.Units {
			if from, err := g.Approach(u, foe.At); err == nil && from == u.At && p.Enemies.Has(foe.Owner) {
				return u, foe.At
			}
		}
	}
	return nil, at
}

// bareLand finds a free hex of the active player's that it could improve.
func bareLand(g *frontier.Game) (at grid.Cell, improvement int) {
	p := g.Player()
	for _, c := range p.Cities {
		for _, cell := range c.Land {
			if suits := g.Improvements(nil, cell); len(suits) > 0 && p.UnitAt(cell) == nil && !p.Chart.At(cell).Paved() && p.Chart.At(cell).Terrain.Firm() && cell.Y < c.At.Y {
				return cell, slices.Index(g.Rules.Improvements, suits[0])
			}
		}
	}
	return at, -1
}

func atWar(g *frontier.Game) bool {
	const grown = 30
	attacker, _ := opening(g)
	_, improvement := bareLand(g)
	p := g.Player()
	return g.Turn >= grown && attacker != nil && improvement >= 0 && p.Allows(g.Rules.Road.Entry)
}

// frontierWar takes over a grown realm in the middle of a war.
func frontierWar(pl *pilot.Pilot) {
	p := Pioneer{pl}
	p.Click("title.frontier")
	p.Wait(50)
	p.AwaitTurn()
	p.Shot("frontier-midgame")
	p.attack()
	p.develop()
	for _, name := range realmTabs {
		if p.Open(name); name == "research" {
			p.Pick("frontier.tech", len(p.game().Rules.Techs)-1)
		}
		p.Shot("frontier-" + name)
	}
	for section := range 5 {
		p.ClickAt("frontier.section", section)
		p.Pick("frontier.entry", 2)
	}
	p.Open("rivals")
	enemy := slices.IndexFunc(p.game().Players, func(other *frontier.Player) bool { return p.me().Enemies.Has(other.ID) })
	p.ClickAt("frontier.peace.offer", enemy)
	p.Expect("peace is offered or made", p.game().Check(frontier.OfferPeace{To: frontier.PlayerID(enemy)}) != nil)
	p.Click("ui.close")

	turn := p.game().Turn
	p.Decide()
	p.Shot("frontier-rivals-move")
	p.AwaitTurn()
	p.Expect("the round goes by", p.game().Turn == turn+1 || p.game().Over())
	if p.Device == input.Mouse {
		p.Hover(gfx.Middle(p.Game.Env().Display.Bounds()))
		p.Wheel(-1)
	} else if p.Device != input.Touch {
		p.Press(input.ZoomOut)
	}
	p.Wait(60)
	p.Shot("frontier-realm")
}

func (p Pioneer) attack() {
	u, at := opening(p.game())
	p.Choose(u.At)
	p.Expect("the unit is selected", p.Scene().Selected() == u)
	p.Shot("frontier-targets")
	p.Click("frontier.more")
	p.Shot("frontier-orders")
	p.Back()
	p.Aim(at)
	forecast, shown := p.Scene().Forecast()
	p.Expect("the forecast comes first", shown && !u.Struck)
	p.Shot("frontier-forecast")
	p.Confirm()
	p.Expect("the fight goes as forecast", u.Struck && u.Health == forecast.Attacker.Health-forecast.Taken)
	p.Shot("frontier-fight")
}

func (p Pioneer) develop() {
	g, me := p.game(), p.me()
	at, improvement := bareLand(g)
	city := me.City(me.Chart.At(at).City)
	p.Choose(at)
	p.Shot("frontier-plot")
	p.Offer("frontier.improve", improvement)
	p.Expect("the hex is improved", me.Chart.At(at).Improvement == g.Rules.Improvements[improvement])

	p.Choose(at)
	p.Offer("frontier.lay.road", 0)
	p.Aim(city.At)
	p.Shot("frontier-road")
	p.Confirm()
	p.Expect("the road is laid", me.Chart.At(at).Road)

	p.Open("map")
	p.Click("frontier.atlas.city")
	city, queued := me.Cities[0], len(me.Cities[0].Queue)
	p.Pick("frontier.project", 1)
	if p.Sees("frontier.city.queue") {
		p.Click("frontier.city.queue")
		p.Expect("a project is queued", len(city.Queue) == queued+1)
	}
	p.Shot("frontier-city")
	p.ClickAt("frontier.city.tab", 0)
	p.Shot("frontier-accounts")
	p.Click("ui.close")
}

func nearTheEnd(g *frontier.Game) bool {
	return g.Turn == g.Rules.Victory.Turns || slices.ContainsFunc(g.Players, func(p *frontier.Player) bool { return g.Progress(p).Held > 0 })
}

// frontierEnd plays a game's last turns.
func frontierEnd(pl *pilot.Pilot) {
	p := Pioneer{pl}
	p.Click("title.frontier")
	p.Wait(50)
	p.AwaitTurn()
	p.Shot("frontier-late")
	p.Open("map")
	p.Click("frontier.atlas.city")
	p.Shot("frontier-late-city")
	p.Click("ui.close")
	for !p.game().Over() {
		p.Decide()
		p.AwaitTurn()
	}
	p.Until("the results come up", func() bool { return p.Sees("frontier.measure") })
	p.Wait(70)
	p.Shot("frontier-results")
	p.ClickAt("frontier.measure", 4)
	p.Click("frontier.new")
	p.Click("frontier.setup.quick")
	p.Expect("a new game begins", p.game().Turn == 1)
}

// threatened stores a game in mid-round, just after a rival has demanded tribute of the first seat. The computer has played for it so far.
func threatened(saves *store.Store) {
	const tries, gift = 20, 300
	rules, err := frontier.LoadRules(assets.Files)
	for seed := uint64(0); err == nil && seed < tries; seed++ {
		var g *frontier.Game
		var rival ai.Rival
		for g, err = frontier.New(rules, rules.Quick(Seed+seed)); err == nil && !g.Over(); {
			command := rival.Next(g)
			_, err = g.Do(command)
			if _, demands := command.(frontier.Demand); demands {
				save := g.Save()
				save.Players[0].Purse.Gold += gift
				store.Save(saves, "frontier", save)
				return
			}
		}
	}
	panic(fmt.Sprint("no game comes to a demand: ", err))
}

// frontierDemand refuses a demand, and then buys off a rival's army.
func frontierDemand(pl *pilot.Pilot) {
	p := Pioneer{pl}
	p.Click("title.frontier")
	p.AwaitTurn()
	p.Wait(40)
	p.Shot("frontier-threatened")
	rival := slices.IndexFunc(p.game().Players, func(other *frontier.Player) bool { return other.Demanding(p.me().ID) })
	p.Expect("a demand has been made", rival >= 0)
	p.Click("frontier.realm")
	p.ClickAt("frontier.demand.pay", rival)
	p.Expect("there is a truce", p.me().TruceLeft(frontier.PlayerID(rival)) > 0)
}
