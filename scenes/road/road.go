// Package road is the horse puzzle as the player sees it: the level map, and a level being played.
// The rules are in world/road.
package road

import (
	"hash/fnv"
	"slices"

	"homeward/game"
	"homeward/game/store"
	rules "homeward/world/road"
	stored "homeward/world/road/career"
	"homeward/world/road/generate"
)

// New returns the game that was left in hand, or else the level map. A new player gets the first level.
func New(env *game.Env) game.Scene {
	chapters := game.Content(env, rules.Chapters)
	c := &career{env: env, chapters: chapters, saved: saved{Version: stored.Version, Progress: rules.NewProgress()}}
	if !store.Load(env.Store, saveName, c.restore) {
		return c.levelScene(place{})
	}
	if c.InHand != nil && !c.OnMap {
		if p := c.resume(); p != nil {
			return p
		}
	}
	return newMap(c)
}

// career is all that outlasts a level. The scenes hand it on to each other.
type career struct {
	saved
	env      *game.Env
	chapters []rules.Chapter
	// coming is the generated board that was last asked for.
	coming order
	// host is set for a career that lasts for one board of another scene's.
	host *Host
}

const (
	designed mode = "level"
	daily    mode = "daily"
	endless  mode = "endless"
	hosted   mode = "hosted"
)

// place is where a designed level is in the chapters.
type place struct{ chapter, index int }

func (c *career) level(at place) *rules.Level { return c.chapters[at.chapter].Levels[at.index] }

func (c *career) find(id string) (place, bool) {
	for chapter := range c.chapters {
		if i := slices.IndexFunc(c.chapters[chapter].Levels, func(l *rules.Level) bool { return l.ID == id }); i >= 0 {
			return place{chapter, i}, true
		}
	}
	return place{}, false
}

// after returns the level that follows one, in its chapter or the next.
func (c *career) after(at place) (place, bool) {
	for at.index++; at.chapter < len(c.chapters); at = (place{at.chapter + 1, 0}) {
		if at.index < len(c.chapters[at.chapter].Levels) {
			return at, true
		}
	}
	return place{}, false
}

// closes reports whether a level that has been won ends its chapter: it is the last, or was the last left.
func (c *career) closes(at place) bool {
	levels := c.chapters[at.chapter].Levels
	return at.index == len(levels)-1 || !slices.ContainsFunc(levels, func(l *rules.Level) bool { return c.stars(l.ID) == 0 })
}

func (c *career) open(at place) bool { return c.Progress.Open(c.chapters[at.chapter], at.index) }

func (c *career) stars(id string) rules.Stars { return c.Progress.Results[id].Stars }

func (c *career) pace() rules.Pace { return Pace(c.env) }

// Pace returns the one that the player has chosen in the settings.
func Pace(env *game.Env) rules.Pace {
	switch env.Settings().Pace {
	case game.Relaxed:
		return rules.Relaxed
	case game.Brisk:
		return rules.Brisk
	default:
		return rules.Steady
	}
}

// start returns the scene for a level, going on with the game in hand if that is on the same one.
func (c *career) start(level *rules.Level, kind outing) *Play {
	if c.InHand != nil && c.InHand.Game.Level == level.String() {
		if p := c.resume(); p != nil {
			return p
		}
	}
	return newPlay(c, rules.NewGame(level, c.pace()), kind)
}

func (c *career) levelScene(at place) *Play {
	return c.start(c.level(at), outing{Mode: designed, Town: c.chapters[at.chapter].Town})
}

func (c *career) goToLevel(at place) { c.env.Switch(func() game.Scene { return c.levelScene(at) }) }

func (c *career) goToMap() { c.env.Switch(func() game.Scene { return newMap(c) }) }

func (c *career) todaysBoard() generate.Spec {
	year, month, day := c.env.Today().Date()
	return generate.Daily(year, int(month), day)
}

func (c *career) goToDaily() { (&workshop{career: c, spec: c.todaysBoard()}).open() }

// goRiding goes to the endless ride's next board, on a new ride if none is under way.
func (c *career) goRiding() {
	if c.Ride == nil {
		c.goRidingAnew()
		return
	}
	// A hard board takes a while to generate, and the game in hand has it already.
	if c.InHand != nil && c.InHand.Mode == endless {
		if g, err := c.InHand.Game.Resume(c.pace()); err == nil && g.Level().ID == c.Ride.Next().ID {
			c.coming = order{spec: c.Ride.Next(), level: g.Level()}
		}
	}
	(&workshop{c, c.Ride.Next(), c.Ride}).open()
}

func (c *career) goRidingAnew() {
	ride := generate.NewRide(c.env.NewSeed())
	(&workshop{c, ride.Next(), ride}).open()
}

// scenery returns the seed of the landscape round a level.
func scenery(id string) uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(id)) // a hash's Write never fails
	return hash.Sum64()
}
