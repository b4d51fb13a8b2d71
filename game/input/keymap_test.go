package input

import (
	"encoding/json"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"
)

func TestEveryActionHasAnIDAndAScreen(t *testing.T) {
	for a := None + 1; a < actionCount; a++ {
		if a.ID() == "" || a != Back && !usedTogether(a, a) {
			t.Errorf("action %d (%q) is missing from ids or screens", a, a.ID())
		}
	}
}

func TestAChosenKeyIsTakenOnlyFromTheSameScreen(t *testing.T) {
	var tracker Tracker
	tracker.Keys.Bind(Jump, ebiten.KeyW)
	tracker.Keys.Bind(Journal, ebiten.KeyD)
	tracker.Keys.Bind(Hint, ebiten.KeyP)
	for key, want := range map[Key]Actions{
		ebiten.KeyW: Set(Jump, Up), ebiten.KeyD: Set(Journal), ebiten.KeyArrowRight: Set(Right),
		ebiten.KeyP: Set(Hint), ebiten.KeyH: Set(Think),
	} {
		if got := tracker.Next(&Devices{StruckKeys: []Key{key}}, 1).Pressed; got&want != want || got.Has(Right) != want.Has(Right) || got.Has(Hint) != want.Has(Hint) {
			t.Errorf("%v presses %b, want %b", key, got, want)
		}
	}
	if names := (Names{Keys: tracker.Keys}); names.Of(Think, Keyboard) != "H" || names.Of(Jump, Gamepad) != "A" {
		t.Errorf("prompts show %q and %q", names.Of(Think, Keyboard), names.Of(Jump, Gamepad))
	}
}

func TestNoRebindingLeavesAnActionWithoutAKey(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var k, read Keymap
		for range 30 {
			a := rapid.SampledFrom(rapid.SampledFrom(screens).Draw(t, "screen").Actions).Draw(t, "action")
			key, before := Action(rapid.IntRange(1, int(actionCount)-1).Draw(t, "key of")).Key(), k
			if needs := k.Bind(a, key); needs != None && k != before || needs == None && !k.answers(a, key) {
				t.Fatalf("binding %s to %v: needed by %q", a.ID(), key, needs.ID())
			}
		}
		stored, err := json.Marshal(k)
		if err != nil || json.Unmarshal(stored, &read) != nil || read.unbound() != None || !read.answers(Back, ebiten.KeyEscape) {
			t.Fatalf("%s leaves %q without a key; %v", stored, read.unbound().ID(), err)
		}
		for key := range ebiten.KeyMax {
			if read.actions(key) != k.actions(key) {
				t.Fatalf("%s changes what %v does", stored, key)
			}
		}
	})
}

func TestTypingFiresNoHotkeys(t *testing.T) {
	tracker := Tracker{Typing: true}
	letters := []Key{ebiten.KeyM, ebiten.KeySpace, ebiten.KeyBackspace, ebiten.KeyA, ebiten.KeyEnter}
	if got := tracker.Next(&Devices{StruckKeys: letters, HeldKeys: letters}, 1); got.Held != Set(Confirm) {
		t.Errorf("held %b", got.Held)
	}
}

func TestALineKeepsOnlyWhatFitsAndPrints(t *testing.T) {
	line := Line{Most: 5}
	if line.Set("늑\n대\u202e 고개길"); line.Text != "늑대 고개" {
		t.Errorf("the line holds %q", line.Text)
	}
}

func TestAKeyThatIsStillDownDoesNotTakeOnANewMeaning(t *testing.T) {
	for name, c := range map[string]struct {
		key    Key
		typing bool
		change func(*Tracker)
	}{
		"bound":                    {ebiten.KeyK, false, func(tracker *Tracker) { tracker.Keys.Bind(Confirm, ebiten.KeyK) }},
		"typed as the field shuts": {ebiten.KeyM, true, func(tracker *Tracker) { tracker.Typing = false }},
		"taken by an input method": {ebiten.KeyEnter, true, func(*Tracker) {}},
	} {
		tracker, down := Tracker{Typing: c.typing}, []Key{c.key}
		tracker.Next(&Devices{}, 1)
		c.change(&tracker)
		for range 2 {
			if held := tracker.Next(&Devices{HeldKeys: down}, 1).Held; held != 0 {
				t.Errorf("%s: it holds %b", name, held)
			}
		}
		if tracker.Next(&Devices{HeldKeys: down, StruckKeys: down}, 1).Pressed == 0 {
			t.Errorf("%s: the next stroke does nothing", name)
		}
	}
}

func TestErasingTakesAWholeSyllable(t *testing.T) {
	line := Line{Text: "a늑대"}
	for _, want := range []string{"a늑", "a", "", ""} {
		if line.erase(); line.Text != want {
			t.Errorf("the line holds %q, want %q", line.Text, want)
		}
	}
}

func TestAKeyActsByItsPlaceAndIsNamedByItsLayout(t *testing.T) {
	// An AZERTY keyboard prints Z where a US one has W. Some platforms name no key, and none names Space.
	for _, c := range []struct {
		key           Key
		printed, name string
		action        Action
	}{
		{ebiten.KeyW, "z", "Z", Up},
		{ebiten.KeyA, "q", "Q", Left},
		{ebiten.KeyW, "", "W", Up},
		{ebiten.KeySpace, " ", "Space", Confirm},
	} {
		if name, actions := keyName(c.key, c.printed), new(Keymap).actions(c.key); name != c.name || !actions.Has(c.action) {
			t.Errorf("%v printed as %q is named %q and does %b", c.key, c.printed, name, actions)
		}
	}
}
