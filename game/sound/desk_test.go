package sound_test

import (
	"slices"
	"testing"

	"homeward/game/sound"
)

func TestATickSoundsWhatSaysMost(t *testing.T) {
	for name, c := range map[string]struct{ fallbacks, played, want []sound.Effect }{
		"nothing":                  {},
		"a button":                 {fallbacks: []sound.Effect{sound.Click}, want: []sound.Effect{sound.Click}},
		"a button opens a dialog":  {fallbacks: []sound.Effect{sound.Click, sound.Open, sound.Close}, want: []sound.Effect{sound.Open}},
		"a button buys":            {fallbacks: []sound.Effect{sound.Click}, played: []sound.Effect{sound.Coin}, want: []sound.Effect{sound.Coin}},
		"a row of plots is tilled": {played: []sound.Effect{sound.Till, "", sound.Till, sound.Hoof}, want: []sound.Effect{sound.Till, sound.Hoof}},
	} {
		var d sound.Desk
		for _, e := range c.fallbacks {
			d.Fallback(e)
		}
		for _, e := range c.played {
			d.Play(e)
		}
		d.EndTick()
		if got := d.Last().Shots; !slices.EqualFunc(got, c.want, func(s sound.Shot, e sound.Effect) bool { return s.Effect == e }) {
			t.Errorf("%s: heard %v, want %v", name, got, c.want)
		}
	}
}

func TestWhatIsNotAskedForAgainStops(t *testing.T) {
	var d sound.Desk
	d.Music(sound.RoadMusic)
	d.Ambience(sound.Rain)
	d.Tension(3)
	d.Play(sound.Hoof)
	d.EndTick()
	if cue := d.Last(); cue.Music != sound.RoadMusic || cue.Ambience != sound.Rain || cue.Tension != 1 {
		t.Errorf("the cue is %+v", cue)
	}
	d.EndTick()
	if cue := d.Last(); cue.Music != "" || cue.Ambience != "" || cue.Tension != 0 || len(cue.Shots) > 0 || d.Heard(sound.Hoof) != 1 {
		t.Errorf("a tick later the cue is %+v", cue)
	}
}
