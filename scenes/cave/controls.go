package cave

import (
	"math"

	"homeward/game/input"
	"homeward/world/cave"
	"homeward/world/grid"
)

// buttons is the inputs whose every press counts. The others only count while they are held.
const buttons = cave.Jump | cave.Swing

// controls makes the rules' input out of any device. The rules do not step on every tick, so it
// keeps a press until they have had it.
type controls struct {
	held, struck, sent cave.Input
	leash              leash
	thumbs             thumbs
	// begun is set once any of them has been used.
	begun bool
}

// bit returns in if a condition holds, and otherwise nothing.
func bit(in cave.Input, on bool) cave.Input {
	if on {
		return in
	}
	return 0
}

// read takes in a tick of the devices. pointer is where the mouse is in the world.
func (c *controls) read(in *input.Frame, g *cave.Game, pointer grid.Vec) {
	// A stick runs as soon as it leans, but must point well down to mean that.
	const lean, point = .3, .65
	// Jump may share its key with Up, which must not cancel Down.
	down := in.Move.Y > point || in.Device == input.Keyboard && in.Held.Has(input.Down)
	held := bit(cave.Left, in.Move.X < -lean) | bit(cave.Right, in.Move.X > lean) |
		bit(cave.Down, down) |
		bit(cave.Jump, in.Held.Has(input.Jump)) | bit(cave.Swing, in.Held.Has(input.Swing))
	struck := bit(cave.Jump, in.Pressed.Has(input.Jump)) | bit(cave.Swing, in.Pressed.Has(input.Swing))

	mouseHeld, mouseStruck := c.leash.read(in, g, pointer)
	thumbsHeld, thumbsStruck := c.thumbs.read(in.Fingers.All())
	held, struck = held|mouseHeld|thumbsHeld, struck|mouseStruck|thumbsStruck

	c.begun = c.begun || c.leash.taken || held&^buttons != 0

	// A button that is still down from closing a menu was not pressed for the hunter.
	c.held = held&^buttons | held&(c.held|struck)
	c.struck |= struck | held&^buttons
}

// take returns the input for a step of the rules.
func (c *controls) take() cave.Input {
	// To see a second press, the rules must first see the button up.
	again := c.struck & c.sent & buttons
	presses := c.struck & buttons
	if c.held&^buttons == 0 {
		presses = c.struck
	}
	c.sent, c.struck = (c.held|presses)&^again, again
	return c.sent
}

// release lets go of everything, as when a menu opens.
func (c *controls) release() {
	c.held, c.struck = 0, 0
	c.leash.slack = true
}

// leash is play by mouse: the hunter runs to the pointer, the left button jumps, and the right one
// swings. With the pointer below him, the right one also means down, and on a plank or in steam only that.
type leash struct {
	// taken is set by a click and dropped at any key, so that a nudged mouse never leads him astray.
	taken bool
	// slack is set after a menu or a fall, until the mouse is next used.
	slack bool
	// goal is the place in the world that he runs to, and way the direction that he last ran.
	goal grid.Vec
	way  cave.Input
}

func (l *leash) leading() bool { return l.taken && !l.slack }

func (l *leash) read(in *input.Frame, g *cave.Game, pointer grid.Vec) (held, struck cave.Input) {
	// He sets off and stops at these distances from the goal. Within near, it stays put in the world
	// while the mouse rests, or the view that follows him would carry it along for ever.
	const start, stop, near = 12, 6, 40
	p, chest := in.Pointer, g.Hunter.Centre().Px()
	switch {
	case in.Device != input.Mouse || in.Move != grid.Vec{}:
		l.taken = false
	case p.Left.Struck && !l.taken:
		l.taken, l.slack, l.goal = true, false, pointer
		return 0, 0
	}
	used := p.Moved || p.Left.Struck || p.Right.Struck
	l.slack = l.slack && !used
	if used || math.Abs(pointer.X-chest.X) > near {
		l.goal = pointer
	}
	held, struck = bit(cave.Swing, p.Right.Held), bit(cave.Swing, p.Right.Struck)
	if !l.leading() || !p.Hover {
		l.way = 0
		return held, struck
	}
	way := l.goal.Sub(chest)
	l.way = bit(cave.Left, way.X < -start || way.X < -stop && l.way == cave.Left) |
		bit(cave.Right, way.X > start || way.X > stop && l.way == cave.Right)
	held |= l.way | bit(cave.Jump, p.Left.Held)
	struck |= bit(cave.Jump, p.Left.Struck)
	if p.Right != (input.Switch{}) && way.Y > max(math.Abs(way.X), cave.TilePixels) {
		held |= cave.Down
		steam := g.Tile(g.Hunter.Centre().Cell()) == cave.Steam
		held, struck = held&^bit(cave.Swing, steam), struck&^bit(cave.Swing, steam || g.CanDrop())
	}
	return held, struck
}
