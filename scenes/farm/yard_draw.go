package farm

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/world"
	"homeward/world/farm"
	"homeward/world/farm/yard"
	"homeward/world/grid"
)

const mirageBlue gfx.Color = 0x78d8ff

// yardLook is a town's clips on the yards' sheet.
type yardLook struct {
	land, floor, kerb, wall, piece, mark gfx.Clip
	// grout lines the cells, so that they can be counted.
	grout gfx.Color
}

func newYardLook(sheet *gfx.Sheet, town *farm.Town) yardLook {
	clip := func(name string) gfx.Clip { return sheet.Clip(town.ID + "/" + name) }
	look := yardLook{land: clip("land"), floor: clip("floor"), kerb: clip("kerb"), mark: clip("mark"), grout: gfx.Night.Fade(.14)}
	if town.Yard.Game == yard.Embers {
		look.grout = gfx.Cream.Fade(.16)
	}
	if town.Yard.Game != yard.Lilies {
		look.wall = clip("wall")
	}
	if town.Yard.Game != yard.Mirage {
		look.piece = clip("piece")
	}
	return look
}

// Draw implements game.Scene.
func (y *yardScene) Draw(screen *gfx.Screen) {
	c := screen.World(y.camera)
	y.drawGround(c)
	y.addPieces(c)
	y.drawWays(c)
	y.props.Add(y.hunterProp(y.move.From, y.bout.Hunter, y.move.Way))
	y.props.Glow = 1
	y.props.Draw(c)
	y.effects.Draw(c, screen.Overlay, y.camera)
	if y.guided > 0 && !y.moving() && !y.town.covered {
		ui.Point(screen.Overlay, &y.env.Kit, y.camera.ToScreen(grid.Yard.Centre(y.target(y.pointed))))
	}
}

// drawGround paints the board and the land round it, and adds what stands still on them to the props.
func (y *yardScene) drawGround(c *gfx.Canvas) {
	const tallest, ticksPerFrame = 100, 12
	b, town, seen := y.bout, y.town.farm.Town, c.Bounds()
	seen.Max.Y += tallest
	for cell := range grid.Yard.Covering(seen.Inset(-headHeight)) {
		at, luck := grid.Yard.Centre(cell), luckAt(cell)
		if b.Ground.Has(cell) {
			c.Sprite(y.look.floor.At(0, luck&2+(cell.X+cell.Y)&1).Body, at)
			continue
		}
		c.Sprite(y.look.land.At(0, luck).Body, at)
		// Trees stand back from the board, and only low things in front of it.
		wild := town.Far
		if cell.Y >= b.Bounds.Max.Y {
			wild = town.Near
		}
		if name := wild[luck>>3%len(wild)]; name != "" && !cell.In(b.Bounds.Inset(-1)) {
			y.props.Add(mapview.Prop{Frame: y.sheet.Clip(name).At(0, luck>>8), At: at.Add(jitter(luck))})
		}
	}
	for cell := range b.Ground.All() {
		at := grid.Yard.Centre(cell)
		c.Outline(grid.Yard.Extent(world.Area(cell)), 1, y.look.grout)
		for side, way := range yard.Ways {
			if !b.Ground.Has(cell.Add(way)) {
				c.Sprite(y.look.kerb.At(side, 0).Body, at)
			}
		}
		switch {
		case b.Walls.Has(cell):
			y.props.Add(mapview.Prop{Frame: y.look.wall.At(0, luckAt(cell)), At: at})
		case b.Leap(cell) > 0:
			c.Sprite(y.look.mark.At(0, b.Leap(cell)-1).Body, at.Add(grid.V(0, .6*gfx.Wave(y.env.Ticks+luckAt(cell), 150))))
		case b.Marks.Has(cell), b.Game == yard.Salt && !b.Pieces.Has(cell):
			c.Sprite(y.look.mark.At(0, y.env.Ticks/ticksPerFrame).Body, at)
		}
	}
}

// target returns the cell to press for a step: where a leap lands, and otherwise the next.
func (y *yardScene) target(way grid.Cell) grid.Cell {
	return y.bout.Hunter.Add(way.Mul(max(1, y.bout.Leap(y.bout.Hunter))))
}

// drawWays rings the pads that are within a leap, and shows what a press under the mouse would do.
func (y *yardScene) drawWays(c *gfx.Canvas) {
	b := y.bout
	if y.moving() || b.Won() {
		return
	}
	for _, way := range yard.Ways {
		if to := y.target(way); b.Game == yard.Lilies && b.Marks.Has(to) {
			c.Ring(grid.Yard.Centre(to), grid.V(23, 17).Mul(1+.04*gfx.Wave(y.env.Ticks, 50)), 2, gfx.Cream)
		}
	}
	if y.guided > 0 {
		mapview.FillCell(c, grid.Yard, y.target(y.pointed), gfx.Gold.Fade(.5+.15*gfx.Wave(y.env.Ticks, 40)))
	}
	if y.hovering && b.Ground.Has(y.hover) {
		mapview.Cursor(c, grid.Yard, y.hover, y.env.Ticks, gfx.Cream)
	}
}

// along returns where something is on its way between two cells during a move, and afterwards the second.
func (y *yardScene) along(from, to grid.Cell) grid.Vec {
	if !y.moving() {
		return grid.Yard.Centre(to)
	}
	return grid.Yard.Centre(from).Lerp(grid.Yard.Centre(to), gfx.Progress(y.env.Ticks-y.start, y.length))
}

func (y *yardScene) addPieces(c *gfx.Canvas) {
	resting := y.bout.Pieces
	for _, shift := range y.move.Shifts {
		if y.moving() && (!shift.Gone || y.env.Ticks < y.goneAt(shift)) {
			y.addPiece(c, shift)
			resting = resting.Without(shift.To)
		}
	}
	for cell := range resting.All() {
		y.addPiece(c, yard.Shift{From: cell, To: cell})
	}
}

func (y *yardScene) addPiece(c *gfx.Canvas, shift yard.Shift) {
	const ticksPerFrame = 9
	prop, way := mapview.Prop{At: y.along(shift.From, shift.To)}, shift.To.Sub(shift.From)
	facing, frame := 0, (y.env.Ticks+luckAt(shift.From))/ticksPerFrame
	switch y.bout.Game {
	case yard.Salt:
		c.Sprite(y.look.piece.At(0, luckAt(shift.To)).Body, prop.At)
		return
	case yard.Mirage:
		prop = y.hunterProp(shift.From, shift.To, grid.Cell{X: -y.move.Way.X, Y: y.move.Way.Y})
		prop.Style.Tint, prop.Frame.Shadow, prop.Nearer = mirageBlue.Fade(.8+.1*gfx.Wave(y.env.Ticks, 60)), gfx.Sprite{}, -1
		prop.At.X += gfx.Wave(y.env.Ticks, 37)
		y.props.Add(prop)
		return
	case yard.Sacks:
		if frame = 0; way == (grid.Cell{}) && y.bout.Marks.Has(shift.To) {
			frame = 1
		}
	case yard.Logs:
		if facing, frame = min(1, way.Y*way.Y), 0; way != (grid.Cell{}) {
			frame = y.env.Ticks / 3 * max(-1, min(1, way.X+way.Y))
		}
	default:
	}
	prop.Frame = y.look.piece.At(facing, frame)
	y.props.Add(prop)
}

// hunterProp shows the hunter, or his mirage, facing a way on a move between two cells.
func (y *yardScene) hunterProp(from, to, way grid.Cell) mapview.Prop {
	// He stands towards the front of his cell, to hide less of the one behind.
	const bumpTicks, leapHeight, forward = 10, 22, 7
	prop, age := mapview.Prop{At: y.along(from, to).Add(grid.V(0, forward))}, y.env.Ticks-y.start
	pose, frame := "hunter/idle", y.env.Ticks/18
	switch game := y.bout.Game; {
	case !y.moving() && y.bout.Won():
		pose, frame, prop.Lift = "hunter/cheer", y.env.Ticks/14, 4*max(0, gfx.Wave(y.env.Ticks, 28))
	case !y.moving():
		prop.At = prop.At.Add(grid.VecOf(way).Mul(4 * gfx.Arc(gfx.Progress(y.env.Ticks-y.bumped, bumpTicks))))
	case y.shoving():
		pose, frame = "hunter/push", age/5
	case game == yard.Lilies:
		pose, prop.Lift = "hunter/slide", leapHeight*gfx.Arc(gfx.Progress(age, y.length))
	case game == yard.Ice:
		pose = "hunter/slide"
	case from != to:
		pose, frame = "hunter/walk", y.env.Ticks/4
	}
	clip := y.sheet.Clip(pose)
	prop.Frame = clip.At(clip.Facing(grid.VecOf(way)), frame)
	return prop
}

// frame fits the board, with room for whoever stands on its top row, into a part of the screen.
func (y *yardScene) frame(room image.Rectangle) {
	const kerb, leastWidth, leastHeight = 8, 280, 170
	shot := grid.Yard.Extent(y.bout.Bounds).Inset(-kerb)
	shot.Min.Y -= kerb
	y.camera.Fit(shot.Union(ui.Place(shot, ui.Centre, leastWidth, leastHeight)), room)
	if !y.framed {
		y.framed = true
		y.camera.Settle()
	}
}
