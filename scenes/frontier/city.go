package frontier

import (
	"errors"
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/frontier"
	"homeward/world/frontier/ai"
)

const cardColumns, shelfHeight = 5, 32

// townHall is a city's dialog.
type townHall struct {
	*Scene
	city *frontier.City
	// accounts shows where the city's yields come from, in place of what it can make.
	accounts bool
	advised  *frontier.Project

	// These follow from the game; see refresh.
	// projects has a card each: what is possible here, and the buildings that only wait for another.
	projects, possible []*frontier.Project
	sums               []string
	shelf              []gfx.Sprite
	picker             ui.Picker
	lines              []frontier.Line
	income             frontier.Yield
	growth             string
	// orders holds the offers for the card that was chosen when they were made.
	orders    [4]offer
	ordersFor int
	// bought is what has been bought since the dialog opened, and whyNotBuy says why Buy is grey, if it is.
	bought    *frontier.Project
	whyNotBuy string
}

func (s *Scene) openCity(c *frontier.City) {
	s.agenda.shownCities[c.ID] = true
	s.stopAiming()
	if s.control.unit == nil { // or the view would be left away from the unit that is next to move
		s.lookAt(c.At)
	}
	h := &townHall{Scene: s, city: c, picker: ui.Picker{Name: "frontier.project"}}
	h.refresh()
	h.advised = h.advise()
	first := c.Project()
	if first == nil || s.outdone(c) {
		first = h.advised
	}
	h.picker.Chosen = max(0, slices.Index(h.projects, first))
	s.env.Open(game.Dialog(h.show))
}

// advise returns the project to suggest, or nil. In a contest it is the computer's own choice. A campaign has aims
// that the computer knows nothing of, so there it is a building, or else endless work.
func (h *townHall) advise() *frontier.Project {
	if h.host.Contested() && h.myTurn() {
		return ai.AdviseProject(h.game, h.city)
	}
	i := slices.IndexFunc(h.possible, func(p *frontier.Project) bool { return p.Building != nil })
	if i < 0 {
		i = slices.IndexFunc(h.possible, func(p *frontier.Project) bool { return p.Endless != nil })
	}
	if i < 0 {
		return nil
	}
	return h.possible[i]
}

func (h *townHall) card(p *frontier.Project) ui.Card {
	c := ui.Card{Picture: h.art.Sprite("project/" + p.ID), Name: h.projectName(p.ID), Detail: h.text("about", p.ID) + "\n" + h.projectFacts(p)}
	if fighters, free := h.game.Fighters(h.viewer); p.Unit != nil && p.Unit.Fights() && fighters >= free {
		c.Detail += " · " + h.text("fact", "upkeep", h.text("amount", "gold", h.number(h.game.Rules.Economy.Upkeep)))
	}
	if h.awaits(p) {
		c.Face, c.Note = gfx.Tan, h.text("city", "lacks", h.projectName(p.Building.Needs))
	} else if c.Note = h.turns(h.game.TurnsToFinish(h.city, p)); p == h.city.Project() {
		c.Face = 0xc8e8a0
	}
	return c
}

// awaits reports whether a project is a known building that needs another in the city first.
func (h *townHall) awaits(p *frontier.Project) bool {
	return p.Building != nil && h.viewer.Allows(p.Entry) && !h.city.Has(p.ID) && p.Building.Needs != "" && !h.city.Has(p.Building.Needs)
}

func (h *townHall) refresh() {
	g, c := h.game, h.city
	h.possible, h.lines, h.income = g.Projects(h.possible, c), g.Accounts(h.lines, c), g.Income(c, c.Project())
	h.projects, h.picker.Cards, h.ordersFor, h.sums = nil, nil, -1, h.citySums(c)
	for _, p := range g.Rules.Projects {
		if slices.Contains(h.possible, p) || h.awaits(p) {
			h.projects, h.picker.Cards = append(h.projects, p), append(h.picker.Cards, h.card(p))
		}
	}
	h.shelf = h.shelf[:0]
	for _, b := range c.Buildings {
		h.shelf = append(h.shelf, h.art.Sprite("project/"+b.ID))
	}
	h.picker.Chosen = min(h.picker.Chosen, len(h.projects)-1)
	var stalled error
	if p := c.Project(); p != nil && c.Work >= p.Cost {
		stalled = h.check(frontier.Buy{City: c.ID, Project: p.ID})
	}
	switch turns := g.TurnsToGrow(c); {
	case g.Besieged(c):
		h.growth = h.text("city", "besieged")
	case errors.Is(stalled, frontier.NoRoom):
		h.growth = h.reason(stalled)
	case turns == 0:
		h.growth = h.text("city", "hungry")
	default:
		h.growth = h.text("city", "grows", h.number(turns), h.number(c.Food), h.number(g.GrowthCost(c)))
	}
}

// give gives a command and stays in the dialog. A city that is left with nothing to make gets fresh advice.
func (h *townHall) give(c frontier.Command) {
	chosen := h.projects[h.picker.Chosen]
	if _, buys := c.(frontier.Buy); h.do(c, h.city.At) && buys {
		h.bought = chosen
	}
	h.refresh()
	if h.city.Project() == nil {
		h.advised = h.advise()
		h.picker.Chosen = max(0, slices.Index(h.projects, h.advised))
	}
}

func (h *townHall) show(u *ui.UI) {
	const tabWidth, statsHeight, pictureWidth = 68, 18, 56
	const leastRows, rest = 3, 84
	height := rest + 2*u.Row + ui.CardHeight*max(leastRows, (len(h.projects)+cardColumns-1)/cardColumns, (len(h.lines)+9)/5)
	header, body, closed := u.Sheet(height)
	if closed {
		h.env.Close()
	}
	for i, name := range [...]string{"accounts", "make"} {
		if u.Option(ui.CutRight(&header, tabWidth), ui.Button{Key: "frontier.city.tab", Index: i, Label: h.text("city", name)}, h.accounts == (i == 0)) {
			h.accounts = i == 0
		}
	}
	c := h.city
	if known, ok := h.viewer.CityAt(c.At); ok {
		well := image.Rect(header.Min.X, header.Min.Y, header.Min.X+pictureWidth, body.Min.Y+statsHeight-ui.Gap)
		u.Well(well, 0x9ccc68)
		h.teamed(u, well.Inset(1), h.town(known), 0, c.Owner)
	}
	header.Min.X += pictureWidth + ui.Gap + 2
	header.Min.X += u.Label(header, h.cityName(c.Name, c.Ordinal), gfx.Pen{Color: gfx.Berry, Bold: true, Large: true}) + ui.Padding
	h.yieldStats(u, &header, h.income, gfx.Pen{Bold: true})

	line := ui.CutTop(&body, statsHeight).Sub(image.Pt(0, 2))
	line.Min.X += pictureWidth + ui.Gap + 2
	h.stat(u, &line, "health", h.text("hud", "share", h.number(c.Health), h.number(h.game.MaxHealth(c))), gfx.Pen{})
	h.stat(u, &line, "defence", h.number(h.game.CityDefence(c)), gfx.Pen{})
	h.stat(u, &line, "people", h.number(c.People), gfx.Pen{Bold: true})
	u.Fitted(line, h.growth, quietPen)
	if h.accounts {
		h.showAccounts(u, body)
	} else {
		h.showProjects(u, body)
	}
}

func (h *townHall) showAccounts(u *ui.UI, body image.Rectangle) {
	well := ui.CutBottom(&body, len(h.sums)*gfx.LineHeight+2*ui.Gap)
	u.Well(well, gfx.Cream)
	well = well.Inset(ui.Gap)
	for _, sum := range h.sums {
		u.Fitted(ui.CutTop(&well, gfx.LineHeight), sum, gfx.Pen{})
	}
	if len(h.city.Buildings) > 0 {
		h.showBuildings(u, ui.CutBottom(&body, shelfHeight))
	}
	h.ledger(u, body, h.lines)
}

// showBuildings lines up the pictures of what stands in the city.
func (h *townHall) showBuildings(u *ui.UI, r image.Rectangle) {
	r.Min.X += ui.Gap
	r.Min.X += u.Label(r, h.text("city", "built"), quietPen) + ui.Gap
	width := min(shelfHeight, r.Dx()/len(h.city.Buildings))
	for i, b := range h.city.Buildings {
		box := ui.CutLeft(&r, width)
		u.Centred(h.shelf[i], box, 0)
		u.Explain(box, h.projectName(b.ID))
	}
}

func (h *townHall) showProjects(u *ui.UI, body image.Rectangle) {
	const detailHeight = 2*gfx.LineHeight + 6
	footer := ui.CutBottom(&body, u.Row)
	detail := ui.CutBottom(&body, detailHeight+ui.Gap).Inset(2)
	taken := h.picker.Columns(u, body, cardColumns)
	h.picker.Explain(u, detail)
	if h.ordersFor != h.picker.Chosen {
		h.makeOrders()
	}
	if h.whyNotBuy != "" {
		line := ui.CutTop(&detail, gfx.LineHeight+6).Inset(3)
		line.Min.X += u.Width(h.text("about", h.projects[h.picker.Chosen].ID), false) + 2*ui.Padding
		u.Fitted(line, h.whyNotBuy, gfx.Pen{Color: gfx.Bark, Align: gfx.End})
	}
	for i, o := range slices.Backward(h.orders[:]) {
		if o.act != nil && (u.Button(ui.CutRight(&footer, u.ButtonWidth(o.Button)), o.Button) || taken && i == len(h.orders)-1 && o.Refusal == "") {
			o.act()
			return
		}
	}
	h.showQueue(u, footer)
}

// makeOrders prepares what can be done with the chosen project (buy it, queue it, or start on it) and the switch for Auto.
func (h *townHall) makeOrders() {
	c, p := h.city, h.projects[h.picker.Chosen]
	button := func(key string, shortcut input.Action, command frontier.Command) offer {
		return offer{Button: ui.Button{Key: key, Shortcut: shortcut, Refusal: h.reason(h.check(command))}, act: func() { h.give(command) }}
	}
	produce := frontier.Produce{City: c.ID, Project: p.ID}
	h.orders = [...]offer{
		h.autoOffer(),
		button("frontier.city.buy", input.More, frontier.Buy{City: c.ID, Project: p.ID}),
		button("frontier.city.queue", input.Wait, frontier.Enqueue{City: c.ID, Project: p.ID}),
		button("frontier.city.start", input.Found, produce),
	}
	buy, start := &h.orders[1], &h.orders[3]
	if buy.Label = h.text("city", "finish"); h.game.Price(c, p) > 0 {
		buy.Icon, buy.Label = "icon/coin", h.text("city", "buy", h.number(h.game.Price(c, p)))
	}
	if p.Endless != nil || !slices.Contains(h.possible, p) {
		buy.act = nil
	}
	if h.whyNotBuy = ""; h.bought != nil {
		h.whyNotBuy = h.text("city", "bought", h.projectName(h.bought.ID))
	} else if buy.act != nil && buy.Refusal != "" {
		h.whyNotBuy = h.text("city", "no-buy", buy.Refusal)
	}
	start.Kind, start.act = ui.Main, func() {
		h.env.Close()
		h.do(produce, c.At)
	}
	if p == c.Project() {
		start.Kind, start.Label, start.act = ui.Plain, h.text("city", "keep"), h.env.Close
	}
	h.ordersFor = h.picker.Chosen
}

// showQueue shows the projects in their order. A press takes one out.
func (h *townHall) showQueue(u *ui.UI, r image.Rectangle) {
	const slot = 40
	c := h.city
	if len(c.Queue) == 0 {
		r.Min.X += u.Label(r, h.text("city", "question"), gfx.Pen{Bold: true}) + ui.Padding
		if h.advised != nil {
			u.Fitted(r, h.text("city", "advised", h.projectName(h.advised.ID)), quietPen)
		}
		return
	}
	r.Min.X += u.Label(r, h.text("city", "queued"), quietPen) + ui.Gap
	width := min(slot, (r.Dx()-ui.Gap)/len(c.Queue))
	for i, p := range c.Queue {
		box := ui.CutLeft(&r, width)
		state := u.Area(ui.ID{Name: "frontier.queue", Index: i}, box, input.None)
		top := u.Slab(box, gfx.Cream, gfx.Tan, state)
		u.Centred(h.art.Sprite("project/"+p.ID), top, 0)
		if i == 0 && p.Cost > 0 {
			u.Bar(ui.CutBottom(&box, 5), float64(c.Work)/float64(p.Cost), gfx.Sky)
		}
		u.Label(ui.Place(top, ui.TopRight, 8, 8), "×", gfx.Pen{Color: gfx.Berry, Outline: gfx.Cream})
		if state.Clicked {
			h.give(frontier.Dequeue{City: c.ID, Index: i})
			return
		}
	}
}
