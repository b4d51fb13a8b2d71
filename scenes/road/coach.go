package road

import (
	"slices"

	"homeward/game/input"
	"homeward/world/grid"
	rules "homeward/world/road"
	"homeward/world/road/solve"
)

// Lesson is something that a prompt explains until the player has done it once. Its text is road.learn.<lesson>.
type Lesson string

const (
	slideLesson  Lesson = "slide"
	takeLesson   Lesson = "take"
	chopLesson   Lesson = "chop"
	mineLesson   Lesson = "mine"
	feedLesson   Lesson = "feed"
	tossLesson   Lesson = "toss"
	gallopLesson Lesson = "gallop"
	thinkLesson  Lesson = "think"
	swipeLesson  Lesson = "swipe"
	steerLesson  Lesson = "steer"

	// These are facts, which are told before the first move of one board.
	hunterLesson Lesson = "hunter"
	boltLesson   Lesson = "bolts"
	skullLesson  Lesson = "skull"
	wolfLesson   Lesson = "wolf"
)

func (l Lesson) key() string { return "road.learn." + string(l) }

// notice is a prompt that answers something the player did, and goes by itself.
type notice struct {
	key   string
	until int
}

func (p *Play) tell(key string) {
	const readingTicks = 4 * rules.TicksPerSecond
	p.notice = notice{key, p.age + readingTicks}
}

// newFact returns the most pressing fact about the board that the player has not been told.
func (p *Play) newFact() Lesson {
	board := p.game.Position()
	_, skull := board.Find(func(t rules.Tile) bool { return t.Ground() == rules.DeadZone })
	_, bolts := board.Find(func(t rules.Tile) bool { return t.Pinned() && t.Ground() != rules.Home })
	switch {
	case p.needs(slideLesson):
	case p.needs(wolfLesson) && len(p.game.Wolves(nil)) > 0:
		return wolfLesson
	case p.needs(skullLesson) && skull:
		return skullLesson
	case p.needs(hunterLesson) && anyOutOfReach(board):
		return hunterLesson
	case p.needs(boltLesson) && bolts:
		return boltLesson
	}
	return ""
}

// anyOutOfReach reports whether the board has a loose tile that the hunter cannot get to.
func anyOutOfReach(board *rules.Position) bool {
	reach := board.Reach()
	for cell := range grid.Cells(board.Bounds()) {
		if board.At(cell).Loose() && !withinReach(board, reach, cell) {
			return true
		}
	}
	return false
}

func (p *Play) needs(l Lesson) bool { return !slices.Contains(p.career.Learned, l) }

func (p *Play) learn(l Lesson) {
	if p.needs(l) {
		p.career.Learned = append(p.career.Learned, l)
	}
}

func (p *Play) learnFrom(event rules.Event) {
	if p.fact != "" && p.game.Moves() > 0 {
		p.learn(p.fact)
	}
	switch kind := event.Kind; {
	case kind == rules.Slid:
		p.learn(slideLesson)
		if !p.env.Device.Points() {
			p.learn(steerLesson)
		}
	case kind == rules.Took:
		p.learn(takeLesson)
	case kind == rules.Cleared && event.Thing == rules.Tree:
		p.learn(chopLesson)
	case kind == rules.Cleared:
		p.learn(mineLesson)
	case kind == rules.Fed:
		p.learn(feedLesson)
	case kind == rules.Tossed:
		p.learn(tossLesson)
	}
}

// Prompt returns the one line that matters most to the player now, if any does.
func (p *Play) Prompt() string {
	env, outlook, gait := p.env, p.game.Forecast(), p.game.Horse().Gait
	switch {
	case p.advice.searching || p.rewind.seeking:
		return env.Lang.Get("road.hint.searching")
	case p.advice.shown:
		return p.hintText()
	case p.over():
		return env.Lang.Get("road.cause." + p.game.Ending().Fate.String())
	case p.choosing() && p.needs(swipeLesson) && p.pointing.last.Action != rules.Slide:
		return env.Lang.Get("road.prompt.fact-and-tip", env.Prompt(p.question()), env.Prompt(swipeLesson.key()))
	case p.choosing():
		return env.Prompt(p.question())
	case p.paused && p.queuedMoves() > 0:
		return env.Lang.Get("road.prompt.planned", env.Lang.Int(p.queuedMoves()))
	case p.paused:
		return env.Prompt("road.prompt.paused")
	case p.age < p.notice.until:
		return env.Lang.Get(p.notice.key)
	case p.rewind.glow > 0:
		return ""
	case p.game.Moves() == 0 && (gait == rules.Waiting || p.needs(slideLesson)):
		return p.openingText()
	case p.newToKeys() && outlook.Fate != rules.Arrived:
		return env.Prompt(steerLesson.key())
	case outlook.Fate == rules.Arrived && gait != rules.Galloping && outlook.ShoeAtStake && !p.game.Busy():
		return env.Lang.Get("road.prompt.shoe-at-stake")
	case gait == rules.Waiting:
		return env.Lang.Get("road.prompt.waiting")
	case gait == rules.Balking:
		return env.Lang.Get("road.prompt.balking")
	case outlook.Fate == rules.Arrived:
		return ""
	case outlook.Fate == rules.Circling:
		return env.Lang.Get("road.prompt.circling")
	}
	return p.lessonText()
}

// openingText is for the time before the first move: how to slide, or else the level's tip.
func (p *Play) openingText() string {
	if m, ok := p.suggestion(); ok {
		if board := p.game.Position(); !p.env.Device.Points() && board.Hunter() == m.Cell {
			return p.env.Lang.Get("road.learn.ride", p.env.KeyName(arrows[m.Dir]))
		}
		return p.env.Prompt("road.learn.slide")
	}
	if !p.env.Device.Points() && p.needs(takeLesson) && p.game.Check(p.game.Handy()) == nil {
		return p.lessonText()
	}
	if p.stuck() {
		return p.env.Lang.Get("road.prompt.stuck")
	}
	words := p.env.Lang
	tip := p.tip()
	switch {
	case p.grace > 0: // the tip has its second line already
	case p.newToKeys():
		return words.Get("road.prompt.fact-and-tip", p.env.Prompt(steerLesson.key()), tip)
	case p.fact != "" && words.Get(p.fact.key()) != tip:
		return words.Get("road.prompt.fact-and-tip", words.Get(p.fact.key()), tip)
	}
	return tip
}

// newToKeys reports whether the player has keys or a gamepad in hand, and has never ridden a tile with them.
func (p *Play) newToKeys() bool { return !p.env.Device.Points() && p.needs(steerLesson) }

// stuck reports whether the player has failed a designed level a few times without asking for help.
func (p *Play) stuck() bool {
	const patience = 3
	return p.Mode == designed && p.failures >= patience
}

// lessonText explains the first thing that the player could do now and never has.
func (p *Play) lessonText() string {
	board := p.game.Position()
	_, itemLies := board.Find(func(t rules.Tile) bool { return t.Thing().IsItem() })
	carried := board.Carried()
	for _, l := range [...]struct {
		Lesson
		due    bool
		action input.Action
	}{
		{chopLesson, carried == rules.Axe, input.Confirm},
		{mineLesson, carried == rules.Pick, input.Confirm},
		{feedLesson, carried == rules.Carrot, input.Confirm},
		{tossLesson, carried == rules.Bone, input.Confirm},
		{takeLesson, itemLies, input.Confirm},
		{thinkLesson, p.game.Forecast().Ticks < 3*urgentTicks && p.game.Pace() != rules.Relaxed, input.Think},
		{gallopLesson, p.game.Forecast().Ticks > 6*urgentTicks && p.clock-p.busyAt > 2*urgentTicks, input.Gallop},
	} {
		if l.due && p.needs(l.Lesson) {
			return p.env.Prompt(l.key(), p.env.KeyName(l.action))
		}
	}
	return ""
}

var hintKeys = [...]string{
	rules.Slide: "road.hint.slide", rules.Take: "road.hint.take", rules.Clear: "road.hint.clear",
	rules.Feed: "road.hint.feed", rules.Toss: "road.hint.toss",
}

func (p *Play) hintText() string {
	words, hint := p.env.Lang, p.advice.hint
	switch hint.Kind {
	case solve.Make:
		key := hintKeys[hint.Action]
		if hint.Action == rules.Slide && p.env.Device.Points() && meaning(p.game.Position(), hint.Cell) != hint.Move {
			key = "road.hint.swipe"
		}
		text := words.Get(key, words.Get("road.way."+hint.Dir.String()))
		if p.advice.forShoe {
			return words.Get("road.hint.for-shoe", text)
		}
		return text
	case solve.Wait:
		return words.Get("road.hint.wait", words.Int(hint.Waits))
	case solve.Whole:
		return words.Get("road.hint.whole")
	default:
		if p.advice.forShoe {
			return words.Get("road.hint.rewind-for-shoe")
		}
		return words.Get("road.hint.rewind")
	}
}
