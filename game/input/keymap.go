package input

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Key is a position on the keyboard, named after a US one.
type Key = ebiten.Key

// Screen lists the actions that are in use together, and so need keys of their own.
type Screen struct {
	ID      string
	Actions []Action
}

// Screens lists every action that can be rebound, which is all but Back.
func Screens() []Screen { return screens }

var (
	anywhere = []Action{Up, Down, Left, Right, Confirm, Menu, Next, Previous, ZoomIn, ZoomOut, Goal, Train}
	screens  = []Screen{
		{"anywhere", anywhere},
		{"farm", append([]Action{Journal, Trade, EndTurn}, anywhere...)},
		{"frontier", append([]Action{EndTurn, Found, Wait, More, Realm, Rewind}, anywhere...)},
		{"road", append([]Action{Gallop, Think, Rewind, Restart, Hint}, anywhere...)},
		{"cave", []Action{Jump, Swing, Chart, Trade, Down, Left, Right, Menu, Goal, Train}},
		{"workshop", append([]Action{Undo, Redo, Run, Advance, Try}, anywhere...)},
	}
)

// ids name the actions in settings and catalogues.
var ids = [actionCount]string{
	Up: "up", Down: "down", Left: "left", Right: "right", Confirm: "confirm", Back: "back", Menu: "menu",
	Next: "next", Previous: "previous", ZoomIn: "zoom-in", ZoomOut: "zoom-out",
	Journal: "journal", Train: "train", Trade: "trade", Goal: "goal",
	EndTurn: "end-turn", Found: "found", Wait: "wait", More: "more", Realm: "realm",
	Gallop: "gallop", Think: "think", Rewind: "rewind", Restart: "restart", Hint: "hint",
	Undo: "undo", Redo: "redo", Run: "run", Advance: "advance", Try: "try",
	Jump: "jump", Swing: "swing", Chart: "chart",
}

// ID returns an action's stable name.
func (a Action) ID() string { return ids[a] }

func usedTogether(a, b Action) bool {
	return slices.ContainsFunc(screens, func(s Screen) bool { return slices.Contains(s.Actions, a) && slices.Contains(s.Actions, b) })
}

// Keymap is the keys that a player has chosen. An action also keeps each of its default keys that
// has not been given to another on the same screen. The zero value is the defaults.
type Keymap struct {
	chosen Actions
	keys   [actionCount]Key
}

// answers reports whether a key asks for an action.
func (k *Keymap) answers(a Action, key Key) bool {
	if k.chosen.Has(a) && k.keys[a] == key {
		return true
	}
	if !slices.Contains(bindings[a].keys, key) {
		return false
	}
	for other := range actionCount {
		if k.chosen.Has(other) && k.keys[other] == key && !slices.Contains(bindings[other].keys, key) && usedTogether(a, other) {
			return false
		}
	}
	return true
}

func (k *Keymap) actions(key Key) (s Actions) {
	for a := None + 1; a < actionCount; a++ {
		if k.answers(a, key) {
			s |= Set(a)
		}
	}
	return s
}

// Key returns the key that prompts show for an action, and whether it has any.
func (k *Keymap) Key(a Action) (key Key, bound bool) {
	if k.chosen.Has(a) {
		return k.keys[a], true
	}
	if i := slices.IndexFunc(bindings[a].keys, func(key Key) bool { return k.answers(a, key) }); i >= 0 {
		return bindings[a].keys[i], true
	}
	return key, false
}

// MovesByArrows reports whether the keys that prompts show for the four directions are the arrows.
func (k *Keymap) MovesByArrows() bool {
	for _, a := range [...]Action{Up, Down, Left, Right} {
		if key, _ := k.Key(a); key != a.Key() {
			return false
		}
	}
	return true
}

// Bind gives an action a key. If that was another's last key, the other gets this one's old key; and if
// that will not do, nothing changes and Bind returns the other.
func (k *Keymap) Bind(a Action, key Key) (needs Action) {
	if key == Back.Key() {
		return Back
	}
	old, _ := k.Key(a)
	next := *k
	next.choose(a, key)
	if needs = next.unbound(); needs != None {
		if next.choose(needs, old); next.unbound() != None {
			return needs
		}
	}
	*k = next
	return None
}

func (k *Keymap) choose(a Action, key Key) {
	for other := range actionCount {
		if k.keys[other] == key && usedTogether(a, other) {
			k.chosen &^= Set(other)
		}
	}
	k.chosen |= Set(a)
	k.keys[a] = key
}

func (k *Keymap) unbound() Action {
	for a := None + 1; a < actionCount; a++ {
		if _, bound := k.Key(a); !bound {
			return a
		}
	}
	return None
}

// MarshalJSON writes the chosen keys by their actions' ids.
func (k Keymap) MarshalJSON() ([]byte, error) {
	chosen := map[string]Key{}
	for a := range actionCount {
		if k.chosen.Has(a) {
			chosen[a.ID()] = k.keys[a]
		}
	}
	return json.Marshal(chosen)
}

// UnmarshalJSON is the inverse of MarshalJSON. It passes over actions that no longer exist.
func (k *Keymap) UnmarshalJSON(data []byte) error {
	var chosen map[string]Key
	err := json.Unmarshal(data, &chosen)
	*k = Keymap{}
	for a := None + 1; a < actionCount; a++ {
		if key, ok := chosen[a.ID()]; ok && a != Back {
			k.chosen, k.keys[a] = k.chosen|Set(a), key
		}
	}
	return err
}

// Names knows what is printed on each action's key and button.
type Names struct {
	Keys  Keymap
	known [actionCount]string
}

// Of returns the name to show for an action: its button on a gamepad, and otherwise its key.
func (n *Names) Of(a Action, d Device) string {
	if d == Gamepad {
		return bindings[a].pad.name
	}
	if key, bound := n.Keys.Key(a); bound && n.known[a] == "" {
		n.known[a] = keyName(key, ebiten.KeyName(key))
	}
	return n.known[a]
}

var shortKeyNames = strings.NewReplacer(
	"Escape", "Esc", "Equal", "=", "Minus", "-", "ArrowUp", "↑", "ArrowDown", "↓", "ArrowLeft", "←", "ArrowRight", "→",
	"Backspace", "Bksp", "CapsLock", "Caps", "ScrollLock", "ScrLk", "NumLock", "NumLk", "PageUp", "PgUp", "PageDown", "PgDn", "NumpadEnter", "NumEnt",
	"Digit", "", "Numpad", "Num", "Control", "Ctrl", "BracketLeft", "[", "BracketRight", "]", "Left", "", "Right", "",
	"Comma", ",", "Period", ".", "Backslash", `\`, "Slash", "/", "Semicolon", ";", "Quote", "'", "Backquote", "`",
	"Subtract", "-", "Multiply", "*", "Divide", "/", "Decimal", ".", "Add", "+", "Intl", "", "Context", "", "Screen", "",
)

// keyName goes by what the keyboard's layout prints on a key, where the platform tells that.
func keyName(key Key, printed string) string {
	if name := strings.TrimSpace(printed); name != "" {
		return strings.ToUpper(name)
	}
	return shortKeyNames.Replace(key.String())
}
