package tours_test

import (
	"testing"

	"homeward/game/input"
	"homeward/game/sound"
	"homeward/tools/pilot"
)

// listen follows a tour's sound, and returns the check for its end.
func listen(t *testing.T, p *pilot.Pilot, tour string) (check func()) {
	t.Helper()
	want, known := map[string]struct {
		music   sound.Music
		tense   bool
		effects []sound.Effect
	}{
		"menus":    {music: sound.TitleMusic, effects: []sound.Effect{sound.Click, sound.Open, sound.Close}},
		"farm":     {music: sound.FieldMusic, effects: []sound.Effect{sound.StepGrass, sound.StepWood, sound.Till, sound.Sow, sound.Water, sound.Harvest, sound.Voice, sound.Coin, sound.Morning}},
		"road":     {music: sound.RoadMusic, tense: true, effects: []sound.Effect{sound.Slide, sound.Hoof, sound.Refuse, sound.Bang, sound.Rewind, sound.Howl, sound.Win, sound.Star}},
		"frontier": {music: sound.FrontierMusic, effects: []sound.Effect{sound.StepGrass, sound.Reveal, sound.Settle, sound.Learn, sound.Refuse, sound.NewTurn}},
		"cave":     {music: sound.CaveMusic, effects: []sound.Effect{sound.StepStone, sound.Jump, sound.Land, sound.Swing, sound.Ore}},
		"workshop": {music: sound.WorkshopMusic, effects: []sound.Effect{sound.Paint, sound.Notch, sound.SearchStep, sound.Found, sound.Undo}},
		"journey":  {music: sound.FieldMusic, effects: []sound.Effect{sound.Thunder, sound.Page, sound.Morning}},
	}[tour]
	played, tense := map[sound.Music]int{}, false
	p.OnTick = func(*input.Devices) {
		played[p.Listen().Music]++
		tense = tense || p.Listen().Tension == 1
	}
	return func() {
		// Nothing has been asked for before the first tick.
		if known && (played[want.music] == 0 || played[""] > 1 || tense != want.tense) {
			t.Errorf("ticks of music: %v; tense: %v", played, tense)
		}
		for _, effect := range want.effects {
			if p.Heard(effect) == 0 {
				t.Errorf("%s is not heard", effect)
			}
		}
	}
}
