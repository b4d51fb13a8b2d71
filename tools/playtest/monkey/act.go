package monkey

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/grid"
)

const devices = int(input.Gamepad) + 1

// mood is how the monkey plays for a while.
type mood struct {
	ticks  int
	device input.Device
	// A wild monkey uses all devices at once, several times a tick. Any other waits for up to so many ticks between inputs.
	wild        bool
	pause, wait int
	// aim is the percentage of inputs that go to a widget.
	aim int
}

// act sends this tick's inputs.
func (m *monkey) act() {
	if m.mood.ticks--; m.mood.ticks < 0 {
		m.changeMood()
	}
	if m.mood.wait--; m.mood.wait >= 0 {
		return
	}
	m.mood.wait = m.luck.IntN(m.mood.pause + 1)
	m.send(m.mood.device)
	for m.mood.wild && m.luck.Chance(75) {
		m.send(input.Device(m.luck.IntN(devices)))
	}
}

func (m *monkey) changeMood() {
	const longestRest = 150
	if m.luck.Chance(8) {
		m.rest(m.luck.IntN(longestRest))
	}
	m.mood = mood{ticks: m.luck.Between(10, 90), device: input.Device(m.luck.IntN(devices)), wild: m.luck.Chance(20), aim: oneOf(m.luck, 3, 20, 60)}
	if !m.mood.wild {
		m.mood.pause = oneOf(m.luck, 0, 2, 4)
	}
	if m.Game.Upright() && m.luck.Chance(50) {
		m.count()
		m.turn()
	}
}

func (m *monkey) send(device input.Device) {
	var sent bool
	switch line := m.Game.Env().Typing; {
	case m.disturb():
		sent = true
	case line != nil && m.luck.Chance(60):
		sent = m.write(line)
	case m.luck.Chance(m.mood.aim):
		sent = m.aim(device)
	case device == input.Mouse:
		sent = m.useMouse()
	case device == input.Touch:
		sent = m.useFingers()
	case device == input.Keyboard && m.luck.Chance(10):
		sent = m.hands.key(m.anyKey(), m.grip())
	case device == input.Gamepad && m.luck.Chance(30):
		sin, cos := math.Sincos(float64(m.luck.IntN(360)) * math.Pi / 180)
		stick := oneOf(m.luck, &m.hands.LeftStick, &m.hands.LeftStick, &m.hands.RightStick)
		sent = m.hands.lean(stick, grid.V(cos, sin).Mul(oneOf(m.luck, .2, .5, 1, 1.4)), m.grip())
	default:
		sent = m.press(device, m.anyAction(), m.grip())
	}
	if sent {
		m.count()
	}
}

// grip returns how long to hold something down: mostly for a moment.
func (m *monkey) grip() int {
	if m.luck.Chance(12) {
		return m.luck.Between(4, 40)
	}
	return m.luck.IntN(3)
}

// anyAction seldom pauses, and favours those that work every screen.
func (m *monkey) anyAction() input.Action {
	if m.luck.Chance(50) {
		return input.Action(m.luck.Between(int(input.Up), int(input.Confirm)))
	}
	if m.luck.IntN(30) == 0 || m.Game.Dialogs() > 0 && m.luck.Chance(10) {
		return input.Back
	}
	for {
		if action := m.screenAction(); action != input.Menu || m.luck.Chance(20) {
			return action
		}
	}
}

// screenAction is any but Back.
func (m *monkey) screenAction() input.Action {
	return oneOf(m.luck, oneOf(m.luck, input.Screens()...).Actions...)
}

func (m *monkey) anyKey() ebiten.Key { return ebiten.Key(m.luck.IntN(int(ebiten.KeyMax) + 1)) }

func (m *monkey) press(device input.Device, a input.Action, ticks int) bool {
	if device == input.Gamepad {
		return m.hands.padButton(a.PadButton(), ticks)
	}
	keys := m.Game.Env().Settings().Keys
	key, _ := keys.Key(a)
	return m.hands.key(key, ticks)
}

// aim works a widget, preferring one that it has pressed less than another. It has less appetite for
// ways out of the start's scene than for the way back.
func (m *monkey) aim(device input.Device) bool {
	widgets, figures := m.Game.Widgets(), m.tally.of(m.Game)
	targets := widgets.Targets()
	if len(targets) == 0 {
		return false
	}
	for _, t := range targets {
		figures.Seen[t.ID.Name] = true
	}
	t, other := oneOf(m.luck, targets...), oneOf(m.luck, targets...)
	if m.presses[other.ID.Name] < m.presses[t.ID.Name] {
		t = other
	}
	if home := m.homeCard(targets); home >= 0 && m.luck.Chance(40) {
		t = targets[home]
	}
	if slices.Contains([]string{"menu.open", "menu.settings", "menu.to-title", "title.quit", "quit.yes", "settings.language"}, t.ID.Name) && m.luck.Chance(85) {
		return false
	}
	var sent bool
	at := m.within(t)
	switch {
	case device == input.Mouse:
		sent = m.hands.click(&m.hands.Left, at, m.luck.IntN(2))
	case device == input.Touch:
		sent = len(m.hands.Fingers) == 0 && m.hands.touch(at, 1)
	case t.Shortcut != input.None:
		sent = m.press(device, t.Shortcut, 1)
	case widgets.Focused() != t.ID:
		return m.press(device, input.Next, 1)
	default:
		sent = m.press(device, input.Confirm, 1)
	}
	if sent {
		m.presses[t.ID.Name]++
		figures.Pressed[t.ID.Name] = true
	}
	return sent
}

func (m *monkey) homeCard(targets []ui.Target) int {
	if m.start.route == game.Title || m.tally.of(m.Game) != m.tally[string(game.Title)] {
		return -1
	}
	return slices.IndexFunc(targets, func(t ui.Target) bool { return t.ID.Name == "title."+string(m.start.route) })
}

func (m *monkey) within(t ui.Target) grid.Vec {
	r := t.Rect
	at := grid.V(float64(r.Min.X+m.luck.IntN(max(1, r.Dx())))+.5, float64(r.Min.Y+m.luck.IntN(max(1, r.Dy())))+.5)
	return at.Mul(m.Game.Env().Display.Scale())
}

// anywhere is as often near the middle, where the hunter is, as elsewhere, and may be just outside the window.
func (m *monkey) anywhere() grid.Vec {
	size := m.Game.Env().Display.Pixels
	reach := oneOf(m.luck, size.Div(6), size.Mul(21).Div(40))
	return grid.V(float64(size.X/2+m.luck.Between(-reach.X, reach.X)), float64(size.Y/2+m.luck.Between(-reach.Y, reach.Y)))
}

// nudge moves a point some of the way to anywhere.
func (m *monkey) nudge(at *grid.Vec) { *at = at.Lerp(m.anywhere(), oneOf(m.luck, .02, .2, .6)) }

func (m *monkey) useMouse() bool {
	h := &m.hands
	switch roll := m.luck.IntN(100); {
	case roll < 8:
		h.Wheel = oneOf(m.luck, -1., 1) * oneOf(m.luck, .1, 1, 3, 120)
	case roll < 16:
		return h.click(oneOf(m.luck, &h.Right, &h.Right, &h.Middle), m.anywhere(), m.grip())
	case roll < 60 && !h.Left.Held:
		return h.click(&h.Left, m.anywhere(), m.grip())
	default:
		m.nudge(&h.Mouse)
	}
	return true
}

func (m *monkey) useFingers() bool {
	h := &m.hands
	if len(h.Fingers) == 0 || m.luck.Chance(30) {
		return h.touch(m.anywhere(), m.grip())
	}
	for i := range h.Fingers {
		m.nudge(&h.Fingers[i])
	}
	return true
}

// write does to a line what an input method does.
func (m *monkey) write(line *input.Line) bool {
	letter := oneOf(m.luck, "W", "a", "7", " ", "-", "{0}", "/", "뷁", "ㅎ", "é", "界", "🐎", "\x00", "WWWWWWWWWWWW", "한글한글한글한글")
	switch text := []rune(line.Text); m.luck.IntN(8) {
	case 0:
		line.Composing = oneOf(m.luck, "", "ㅎ", "하")
	case 1, 2:
		line.Text = string(text[:m.luck.IntN(len(text)+1)])
	default:
		line.Set(line.Text + letter)
	}
	return true
}
