package input

import "github.com/hajimehoshi/ebiten/v2"

// Action is something that a key or a gamepad button asks for.
type Action uint8

// Actions that no screen uses together may share a key or a button.
const (
	None Action = iota
	Up
	Down
	Left
	Right
	Confirm
	Back
	Menu
	Next
	Previous
	ZoomIn
	ZoomOut

	Journal
	Train
	Trade
	Goal

	EndTurn
	Found
	Wait
	More
	Realm

	Undo
	Redo
	Run
	Advance
	Try

	Gallop
	Think
	Rewind
	Restart
	Hint

	Jump
	Swing
	Chart

	actionCount
)

// padButton is a standard gamepad button and the name printed on most pads.
type padButton struct {
	button ebiten.StandardGamepadButton
	name   string
}

var (
	padUp     = padButton{ebiten.StandardGamepadButtonLeftTop, "↑"}
	padDown   = padButton{ebiten.StandardGamepadButtonLeftBottom, "↓"}
	padLeft   = padButton{ebiten.StandardGamepadButtonLeftLeft, "←"}
	padRight  = padButton{ebiten.StandardGamepadButtonLeftRight, "→"}
	padA      = padButton{ebiten.StandardGamepadButtonRightBottom, "A"}
	padB      = padButton{ebiten.StandardGamepadButtonRightRight, "B"}
	padX      = padButton{ebiten.StandardGamepadButtonRightLeft, "X"}
	padY      = padButton{ebiten.StandardGamepadButtonRightTop, "Y"}
	padLB     = padButton{ebiten.StandardGamepadButtonFrontTopLeft, "LB"}
	padRB     = padButton{ebiten.StandardGamepadButtonFrontTopRight, "RB"}
	padLT     = padButton{ebiten.StandardGamepadButtonFrontBottomLeft, "LT"}
	padRT     = padButton{ebiten.StandardGamepadButtonFrontBottomRight, "RT"}
	padL3     = padButton{ebiten.StandardGamepadButtonLeftStick, "L3"}
	padR3     = padButton{ebiten.StandardGamepadButtonRightStick, "R3"}
	padSelect = padButton{ebiten.StandardGamepadButtonCenterLeft, "Select"}
	padStart  = padButton{ebiten.StandardGamepadButtonCenterRight, "Start"}
)

// binding lists an action's default keys by their position on a US keyboard. Prompts show the first.
type binding struct {
	keys []ebiten.Key
	pad  padButton
}

func bind(pad padButton, keys ...ebiten.Key) binding { return binding{keys, pad} }

var bindings = [actionCount]binding{
	Up:       bind(padUp, ebiten.KeyArrowUp, ebiten.KeyW),
	Down:     bind(padDown, ebiten.KeyArrowDown, ebiten.KeyS),
	Left:     bind(padLeft, ebiten.KeyArrowLeft, ebiten.KeyA),
	Right:    bind(padRight, ebiten.KeyArrowRight, ebiten.KeyD),
	Confirm:  bind(padA, ebiten.KeySpace, ebiten.KeyEnter, ebiten.KeyNumpadEnter),
	Back:     bind(padB, ebiten.KeyEscape),
	Menu:     bind(padStart, ebiten.KeyM),
	Next:     bind(padRB, ebiten.KeyTab),
	Previous: bind(padLB, ebiten.KeyQ),
	ZoomIn:   bind(padR3, ebiten.KeyEqual, ebiten.KeyNumpadAdd),
	ZoomOut:  bind(padL3, ebiten.KeyMinus, ebiten.KeyNumpadSubtract),

	Journal: bind(padX, ebiten.KeyI, ebiten.KeyJ),
	Goal:    bind(padLT, ebiten.KeyG),
	Trade:   bind(padRT, ebiten.KeyB),
	Train:   bind(padSelect, ebiten.KeyT),

	EndTurn: bind(padY, ebiten.KeyE),
	Found:   bind(padX, ebiten.KeyF),
	Wait:    bind(padRT, ebiten.KeyX),
	More:    bind(padSelect, ebiten.KeyC),
	Realm:   bind(padLB, ebiten.KeyR),

	Undo:    bind(padLT, ebiten.KeyZ),
	Redo:    bind(padRT, ebiten.KeyY),
	Run:     bind(padY, ebiten.KeyR),
	Advance: bind(padX, ebiten.KeyE),
	Try:     bind(padSelect, ebiten.KeyP),

	Gallop:  bind(padRT, ebiten.KeyF, ebiten.KeyShiftLeft, ebiten.KeyShiftRight),
	Think:   bind(padX, ebiten.KeyP),
	Rewind:  bind(padLT, ebiten.KeyZ, ebiten.KeyBackspace),
	Restart: bind(padSelect, ebiten.KeyR),
	Hint:    bind(padY, ebiten.KeyH),

	Jump:  bind(padA, ebiten.KeySpace, ebiten.KeyZ, ebiten.KeyC, ebiten.KeyK),
	Swing: bind(padX, ebiten.KeyX, ebiten.KeyJ, ebiten.KeyShiftLeft, ebiten.KeyShiftRight),
	Chart: bind(padY, ebiten.KeyTab),
}

// Key returns the first key that is bound to a by default.
func (a Action) Key() ebiten.Key { return bindings[a].keys[0] }

// PadButton returns the gamepad button that is bound to a.
func (a Action) PadButton() ebiten.StandardGamepadButton { return bindings[a].pad.button }
