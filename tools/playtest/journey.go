package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"homeward/assets"
	"homeward/tools/playtest/traveller"
	"homeward/world"
	"homeward/world/journey"
)

// playJourney has each style of traveller play from a new game to the credits. A run fails unless it gets there
// and every morning's save loads. Over several seeds, each style's days must be fair beside the others'.
func playJourney(t *trial) error {
	only := t.flags.String("style", "", "play only this `style`")
	trace := t.flags.Bool("trace", false, "print each goal and piece of news")
	blunder := t.flags.Bool("blunder", false, "begin each game with careless play")
	if err := t.parse(3); err != nil {
		return err
	}
	rules, err := journey.LoadRules(assets.Files)
	if err != nil {
		return err
	}
	styles := slices.DeleteFunc(traveller.Styles(), func(s traveller.Style) bool { return *only != "" && s.Name != *only })
	if len(styles) == 0 {
		return fmt.Errorf("there is no style %q", *only)
	}
	t.printf("seed\tstyle\tdays\tminutes\tfarm\tfrontier\troad\tcave\tall four by\ttrips\tharvests\ttolls\tdullest\tafter")
	days, games := map[string]int{}, 0
	for seed := range t.seeds.all() {
		games++
		for _, style := range styles {
			bot := traveller.New(journey.New(rules, seed), style)
			if *trace {
				bot.Told = tracer(t, bot)
			}
			var err error
			if *blunder {
				err = traveller.Blunder(bot.Game, world.NewRand(seed), func() {})
			}
			if err == nil {
				err = travel(bot)
			}
			s, c := bot.Game.Summary(), bot.Clock
			days[style.Name] += s.Days
			t.check(fmt.Sprintf("seed %d, %s", seed, style.Name), err)
			t.printf("%d\t%s\t%d\t%.0f\t%.0f\t%.0f\t%.0f\t%.0f\t%.1f\t%d\t%d\t%d\t%.1f\t%s", seed, style.Name, s.Days, c.Seconds/60,
				c.In[journey.AtFarm]/60, c.In[journey.AtFrontier]/60, c.In[journey.AtRoad]/60, c.In[journey.AtCave]/60, c.Toured/60,
				s.Trips, s.Harvests, s.Tolls, c.Dullest/60, c.DullestAfter)
		}
	}
	if games >= fewestToJudge && !*blunder && *only == "" {
		for _, style := range styles {
			t.check(style.Name+" over all seeds", fair(style, days))
		}
	}
	return nil
}

// fewestToJudge is how many seeds it takes to compare styles: luck moves one game's length by several days.
const fewestToJudge = 3

// fair holds a style's days against the others'. The sleeper must take half as long again
// as the follower, and no style that avoids a scene may beat the all-rounder.
func fair(style traveller.Style, days map[string]int) error {
	own, best := days[style.Name], days[traveller.AllRounder().Name]
	switch {
	case style.Naps > 0 && 2*own < 3*days[traveller.Follower().Name]:
		return errors.New("sleeping did about as well as playing")
	case style.Avoids() && own < best:
		return fmt.Errorf("avoiding a scene took %d days, and playing them all %d", own, best)
	}
	return nil
}

// travel plays to the end, and tries the save of each morning.
func travel(bot *traveller.Traveller) error {
	for g := bot.Game; !g.Finished(); {
		day := g.Day()
		if err := bot.PlayUntil(func() bool { return g.Day() > day || g.Finished() }); err != nil {
			return err
		}
		var save journey.Save
		text, err := json.Marshal(g.Save())
		if err = errors.Join(err, json.Unmarshal(text, &save)); err == nil {
			_, err = journey.Restore(g.Rules, save)
		}
		if err != nil {
			return fmt.Errorf("the save of day %d: %w", g.Day(), err)
		}
		if day > traveller.MostDays {
			return fmt.Errorf("day %d, and no end in sight: %+v", day, g.Next())
		}
	}
	return nil
}

func tracer(t *trial, bot *traveller.Traveller) func(string, journey.Note) {
	last := ""
	return func(section string, n journey.Note) {
		if what := fmt.Sprint(section, " ", n.ID, " ", n.Town, " ", n.Item, " ", n.Subject); what != last {
			last = what
			t.printf("day %d, %.1f min, %d coins, %d light: %s %d", bot.Game.Day(), bot.Clock.Seconds/60, bot.Game.Farm.Coins, bot.Game.Farm.Daylight, what, n.Count)
		}
	}
}
