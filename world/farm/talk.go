package farm

import (
	"slices"
	"strconv"
	"strings"
)

// FriendshipRules is the points that each kindness earns.
type FriendshipRules struct {
	PerHeart                      int `toml:"per-heart"`
	Talk, Request, Errand, Favour int
	Loved                         int `toml:"gift-loved"`
	Liked                         int `toml:"gift-liked"`
	Other                         int `toml:"gift-other"`
}

// MaxHearts is the closest of friendships.
const MaxHearts = 5

// Bond is what has passed between the hunter and someone he has met.
type Bond struct {
	points, chats int
	// talkDay and giftDay are when he last did either.
	talkDay, giftDay int
	// heard lists the lines that are said only once, or once in a round of small talk.
	heard []string
}

// Mood is the face that goes with a line, in the order of a portrait's frames.
type Mood int

// The moods.
const (
	Calm Mood = iota
	Happy
	Cross
)

// Line is something said, by its id among the speaker's lines, and what came with it.
type Line struct {
	ID      string
	Mood    Mood
	Coins   int
	Present Stack
	// Seal is set when the line hands over the town's seal and gift.
	Seal bool
	// Favour is set for "ask" and "done", which are told of it rather than said by the speaker.
	Favour Favour
}

// Spoke says that a resident has said some lines.
type Spoke struct {
	Who   *Resident
	Lines []Line
}

func (p *Persona) line(id string) Line {
	glad := id == "gift-loved" || id == "gift-liked" || id == "present" || strings.HasPrefix(id, "thanks-")
	switch {
	case slices.Contains(p.Cross, id):
		return Line{ID: id, Mood: Cross}
	case glad || slices.Contains(p.Happy, id):
		return Line{ID: id, Mood: Happy}
	}
	return Line{ID: id}
}

// Met reports whether the hunter has talked to someone.
func (g *Game) Met(id string) bool { return g.bonds[id] != nil }

// Closeness returns how close the hunter is to someone in hearts, from 0 to MaxHearts, with the part
// of the next one that he has earned.
func (g *Game) Closeness(id string) float64 {
	if !g.Met(id) {
		return 0
	}
	return min(MaxHearts, float64(g.bonds[id].points)/float64(g.Rules.Friendship.PerHeart))
}

// Hearts counts the whole ones.
func (g *Game) Hearts(id string) int { return int(g.Closeness(id)) }

func (g *Game) bond(id string) *Bond {
	if !g.Met(id) {
		g.bonds[id] = &Bond{}
	}
	return g.bonds[id]
}

// once reports whether a line is new, and notes that it has been heard.
func (b *Bond) once(line string) bool {
	if slices.Contains(b.heard, line) {
		return false
	}
	b.heard = append(b.heard, line)
	return true
}

func (g *Game) talk(r *Resident) {
	r.face(g.Hunter.Cell)
	g.rest(r)
	if r.Persona == nil {
		if g.Heeds(r) {
			g.pounce(r)
		}
		return
	}
	g.Done[Talk]++
	if r == g.Residents[0] {
		g.notePrices()
	}
	var lines []Line
	bond := g.bond(r.ID)
	if bond.once("intro") {
		lines = append(lines, r.Persona.line("intro"))
	}
	for g.Sought(r.ID) {
		f := g.oblige(r.ID)
		lines = append(lines, Line{ID: "done", Mood: Happy, Coins: f.Reward, Favour: f})
	}
	if g.HasNews(r) {
		lines = append(lines, g.advanceStory(r.Persona))
	} else if g.HasFavour(r) {
		lines = append(lines, g.askFavour())
	}
	if lines == nil {
		lines = append(lines, g.smallTalk(r.Persona, bond))
	}
	if bond.talkDay != g.Day {
		bond.talkDay, bond.points = g.Day, bond.points+g.Rules.Friendship.Talk
	}
	g.emit(Spoke{r, lines})
}

// smallTalk says first what is new, then what the day is like, and then goes round the rest.
// Rain and nightfall are each remarked on once in a round.
func (g *Game) smallTalk(p *Persona, bond *Bond) Line {
	const friendHearts, friendLines, presentHearts, travelledSeals = 2, 2, 3, 4
	hearts, firstToday := g.Hearts(p.ID), bond.talkDay != g.Day
	switch {
	case hearts >= presentHearts && bond.once("present"):
		line := p.line("present")
		line.Present = p.Present
		g.give(p.Present)
		return line
	case g.Sealed(g.Town) && bond.once("sealed"):
		return p.line("sealed")
	case g.Seals() >= travelledSeals && bond.once("travelled"):
		return p.line("travelled")
	case hearts == MaxHearts && bond.once("close"):
		return p.line("close")
	case firstToday && g.RainingIn(g.Town) && bond.once("rain"):
		return p.line("rain")
	case firstToday && g.Dark() && bond.once("night"):
		return p.line("night")
	}
	choices := p.Chats
	if hearts >= friendHearts {
		choices += friendLines
	}
	next := bond.chats % choices
	if next == choices-1 {
		bond.heard = slices.DeleteFunc(bond.heard, func(line string) bool { return line == "rain" || line == "night" })
	}
	if bond.chats++; next >= p.Chats {
		return p.line("friend-" + strconv.Itoa(next-p.Chats+1))
	}
	return p.line("chat-" + strconv.Itoa(next+1))
}

// CanGive returns nil if a resident would take a gift now, or the Refusal.
func (g *Game) CanGive(r *Resident) error {
	if r.Persona == nil || !g.beside(r) || !g.Met(r.ID) {
		return NotHere
	}
	return refuseIf(g.bonds[r.ID].giftDay == g.Day, HadAGift)
}

// Give hands a resident one of an item, and returns what they say to it.
func (g *Game) Give(r *Resident, item Item) (Line, error) {
	if err := g.CanGive(r); err != nil {
		return Line{}, err
	}
	if g.Bag[item] == 0 || !g.Rules.Entry(item).Traded() {
		return Line{}, NoGoods
	}
	line, points := "gift-other", g.Rules.Friendship.Other
	if slices.Contains(r.Persona.Loves, item) {
		line, points = "gift-loved", g.Rules.Friendship.Loved
	} else if slices.Contains(r.Persona.Likes, item) {
		line, points = "gift-liked", g.Rules.Friendship.Liked
	}
	g.take(Stack{item, 1})
	bond := g.bonds[r.ID]
	bond.giftDay, bond.points = g.Day, bond.points+points
	return r.Persona.line(line), nil
}
