package frontier

import (
	"errors"
	"strings"

	"homeward/game/gfx"
	"homeward/game/lang"
	"homeward/world/frontier"
)

// text returns the words for a piece of content.
func (s *Scene) text(kind, id string, args ...string) string {
	var key [64]byte // a key that is built on the stack costs a frame no allocation
	return s.env.Lang.Get(string(append(append(append(append(key[:0], "frontier."...), kind...), '.'), id...)), args...)
}

func (s *Scene) number(n int) string { return s.env.Lang.Int(n) }

// signed returns a number with its sign.
func (s *Scene) signed(n int) string {
	if n < 0 {
		return s.number(n)
	}
	return s.text("fact", "plus", s.number(n))
}

// reason puts a refusal into words. It is empty for nil.
func (s *Scene) reason(err error) string {
	refusal, ok := errors.AsType[frontier.Refusal](err)
	switch {
	case !ok:
		return s.host.Reason(err)
	case refusal == notNow:
		return s.text("news", string(notNow))
	}
	return s.text("why", string(refusal))
}

// ownerName says whose one city or unit is.
func (s *Scene) ownerName(id frontier.PlayerID) string {
	switch id {
	case frontier.Wild:
		return s.text("plot", "wild")
	case frontier.Free:
		return s.text("plot", "free")
	}
	return s.sideName(id)
}

func (s *Scene) sideName(id frontier.PlayerID) string {
	switch id {
	case frontier.Wild:
		return s.text("side", "wild")
	case frontier.Free:
		return s.text("side", "free")
	default:
		return s.text("side", s.number(int(id)))
	}
}

func (s *Scene) cityName(name string, ordinal int) string { return CityName(s.env.Lang, name, ordinal) }

// CityName returns what a city is called, with a number if it is not the first of its name.
func CityName(words *lang.Catalog, name string, ordinal int) string {
	var key [64]byte // as in text
	name = words.Get(string(append(append(key[:0], "frontier.name."...), name...)))
	if ordinal > 1 {
		return words.Get("frontier.city.numbered", name, words.Int(ordinal))
	}
	return name
}

func (s *Scene) projectName(id string) string {
	return s.text(string(s.game.Rules.ProjectKind(id)), id)
}

// turns returns a number of turns, or nothing for a time that never comes.
func (s *Scene) turns(n int) string {
	if n <= 0 {
		return ""
	}
	return s.text("fact", "turns", s.number(n))
}

// making says what a city is working on, and for how much longer.
func (s *Scene) making(c *frontier.City) string {
	p := c.Project()
	if p == nil {
		return s.text("city", "idle")
	}
	if turns := s.turns(s.game.TurnsToFinish(c, p)); turns != "" {
		return s.text("hex", "with", s.projectName(p.ID), turns)
	}
	return s.projectName(p.ID)
}

func (s *Scene) priceText(p frontier.Purse) string {
	if p.Timber > 0 || p.Iron > 0 {
		return s.text("fact", "freight", s.number(p.Timber), s.number(p.Iron))
	}
	return s.text("amount", "gold", s.number(p.Gold))
}

// part is one of a yield's four amounts. Its name is that of its icon and its text.
type part struct {
	name   string
	amount int
}

func parts(y frontier.Yield) [4]part {
	return [...]part{{"food", y.Food}, {"work", y.Work}, {"gold", y.Gold}, {"science", y.Science}}
}

// facts gathers what the rules' data says of something.
type facts struct {
	*Scene
	list []string
}

// add states a number, unless it is zero.
func (f *facts) add(key string, n int) {
	if n != 0 {
		f.list = append(f.list, f.text("fact", key, f.number(n)))
	}
}

// name states something about another piece of content, unless its id is empty.
func (f *facts) name(key, kind, id string) {
	if id != "" {
		f.list = append(f.list, f.text("fact", key, f.text(kind, id)))
	}
}

// yield states each amount of a yield, in the manner that key names.
func (f *facts) yield(key string, y frontier.Yield) {
	for _, p := range parts(y) {
		if p.name == "gold" && p.amount == 1 {
			p.name = "one-gold" // a campaign counts it in coins
		}
		if p.amount != 0 {
			f.list = append(f.list, f.text("fact", key, f.number(p.amount), f.text("yield", p.name)))
		}
	}
}

func (f *facts) String() string { return strings.Join(f.list, " · ") }

func (s *Scene) unitFacts(k *frontier.UnitKind) string {
	f := facts{Scene: s}
	f.add("attack", k.Attack)
	f.add("defence", k.Defence)
	f.add("range", k.Range)
	f.add("moves", k.Moves)
	f.add("heals", k.Heals)
	f.add("against-mounted", k.Against["mounted"])
	f.add("against-city", k.Against[frontier.CityClass])
	f.add("people", k.People)
	return f.String()
}

func (s *Scene) buildingFacts(b *frontier.Building) string {
	f := facts{Scene: s}
	f.yield("gives", b.Yield)
	f.yield("percent", b.Percent)
	f.yield("per-water", b.PerWater)
	if b.Veterans {
		f.list = append(f.list, s.text("fact", "veterans"))
	}
	f.add("city-defence", b.Defence)
	f.add("city-health", b.Health)
	f.add("sight", b.Sight)
	f.add("claims", b.Claims)
	f.add("thrift", b.Thrift)
	f.add("points", b.Points)
	f.name("needs", "building", b.Needs)
	if len(b.Beside) > 0 {
		f.list = append(f.list, s.text("fact", "beside", s.listed("terrain", b.Beside)))
	}
	return f.String()
}

func (s *Scene) projectFacts(p *frontier.Project) string {
	switch {
	case p.Unit != nil:
		return s.unitFacts(p.Unit)
	case p.Building != nil:
		return s.buildingFacts(p.Building)
	}
	f := facts{Scene: s}
	f.yield("converts", p.Endless.Converts)
	return f.String()
}

func (s *Scene) improvementFacts(i *frontier.Improvement) string {
	f := facts{Scene: s}
	f.yield("gives", i.Yield)
	f.add("cover", i.Defence)
	if sends := s.host.Sends(i); sends != "" {
		return s.text("hex", "with", sends, f.String())
	}
	return f.String()
}

// listed returns the names of some content of one kind.
func (s *Scene) listed(kind string, ids []string) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = s.text(kind, id)
	}
	return strings.Join(names, ", ")
}

// unlockText says what a tech brings.
func (s *Scene) unlockText(t *frontier.Tech, unlock frontier.Unlock) string {
	switch unlock.Kind {
	case frontier.UnlocksTerrain:
		return s.text("fact", "enters", s.text("terrain", unlock.ID))
	case frontier.UnlocksCrossing:
		return s.text("fact", "crosses", s.text("terrain", unlock.ID))
	case frontier.UnlocksBoost:
		kind, f := "improvement", facts{Scene: s}
		if s.game.Rules.Buildings.Find(unlock.ID) != nil {
			kind = "building"
		}
		f.yield("gives", t.Boosts[unlock.ID])
		return s.text("fact", "boosts", s.text(kind, unlock.ID), f.String())
	case frontier.UnlocksImprovement:
		work := s.game.Rules.Improvements.Find(unlock.ID)
		name := s.text("improvement", work.ID)
		if len(work.On) > 0 {
			name = s.text("fact", "sited", name, s.text("terrain", work.On[0]))
		}
		return s.text("fact", "with", name, s.improvementFacts(work))
	case frontier.UnlocksWay:
		return s.text("fact", "with", s.text("way", unlock.ID), s.text("about", unlock.ID))
	default:
		project := s.game.Rules.Projects.Find(unlock.ID)
		return s.text("fact", "with", s.projectName(project.ID), s.projectFacts(project))
	}
}

func (s *Scene) alertText(a frontier.Alert) string {
	var subject string
	switch a.Kind {
	case frontier.AlertSighted, frontier.AlertAttacked, frontier.AlertUnitLost:
		subject = s.text("unit", a.Subject)
	case frontier.AlertCityStruck, frontier.AlertCityLost, frontier.AlertDemand:
		subject = s.text("name", a.Subject)
	case frontier.AlertFinished:
		subject = s.projectName(a.Subject)
		if city, ok := s.viewer.CityAt(a.At); ok {
			return s.text("finished", string(s.game.Rules.ProjectKind(a.Subject)), s.cityName(city.Name, city.Ordinal), subject)
		}
	case frontier.AlertLearned:
		subject = s.text("tech", a.Subject)
	default:
	}
	if a.Kind == frontier.AlertSighted && a.Other == frontier.Wild {
		return s.text("news", "beast", subject)
	}
	return s.text("alert", string(a.Kind), s.sideName(a.Other), subject)
}

// alertLook returns an alert's icon, and its colour, which is red for danger.
func (s *Scene) alertLook(kind frontier.AlertKind) (gfx.Sprite, gfx.Color) {
	icon, color := "icon/war", gfx.Berry
	switch kind {
	case frontier.AlertFinished:
		icon, color = "icon/hammer", gfx.Night
	case frontier.AlertLearned:
		icon, color = "icon/flask", gfx.Night
	case frontier.AlertMet, frontier.AlertEliminated:
		icon, color = "icon/flag", gfx.Night
	case frontier.AlertOffer, frontier.AlertPeace:
		icon, color = "icon/peace", gfx.Moss
	case frontier.AlertSighted:
		icon = "icon/eye"
	case frontier.AlertRail:
		icon = "icon/train"
	default:
	}
	return s.env.Icons.Sprite(icon), color
}

func (s *Scene) lineText(l frontier.Line) string {
	var name string
	switch l.Source {
	case frontier.FromLink:
		name = s.text("way", l.ID)
	case frontier.FromBuilding:
		name = s.text("building", l.ID)
	case frontier.FromProject:
		name = s.text("project", l.ID)
	case frontier.FromCity:
		name = s.text("name", l.ID)
	default:
	}
	return s.text("source", string(l.Source), name)
}
