package frontier

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/pathfind"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// drawRoutes draws where the viewer's units are going, and the order that is being aimed.
func (s *Scene) drawRoutes(c, overlay *gfx.Canvas) {
	intent := &s.control.intent
	for _, u := range s.viewer.Units {
		route, selected := s.summary.routes[u.ID], u == s.control.unit
		if selected && (len(intent.route) > 0 || intent.attacks) {
			route = intent.route
		}
		if !selected && len(route) == 0 {
			continue
		}
		if !selected {
			c.Tint, overlay.Tint = gfx.White.Fade(.7), gfx.White.Fade(.9)
		}
		s.drawRoute(c, u, route)
		for _, step := range route {
			if step.EndsTurn && (selected && !intent.attacks || !selected && !s.Far()) {
				s.drawBadge(overlay, step.Cell, step.Turn)
			}
		}
		c.Tint, overlay.Tint = 0, 0
	}
	if intent.attacks {
		from, to := view.Centre(intent.from), view.Centre(s.control.target)
		c.Line(from.Lerp(to, .25), from.Lerp(to, .7), 5, gfx.Ink)
		c.Line(from.Lerp(to, .25), from.Lerp(to, .7), 3, 0xff6a50)
		notice := func(loss int, at grid.Vec, color gfx.Color) {
			drawNotice(overlay, s.camera.ToScreen(at).Add(grid.V(0, 14)), s.text("news", "loss", s.number(loss)), color)
		}
		if notice(intent.forecast.Dealt, to, gfx.Brick); intent.forecast.Taken > 0 {
			notice(intent.forecast.Taken, from, gfx.Charcoal)
		}
	}
	s.drawLine(c, overlay)
}

var strokes = [...]struct {
	width float64
	color gfx.Color
}{{4, gfx.Ink}, {2, gfx.Cream}}

// drawRoute draws a line from a unit, through the steps that it is still seen to take, along a route.
func (s *Scene) drawRoute(c *gfx.Canvas, u *frontier.Unit, route []pathfind.Step) {
	for _, stroke := range strokes {
		pen := routePen{c, s.poseOf(u).at, 10, stroke.width, stroke.color}
		for _, step := range s.playback.figure(u.ID).ahead(s.env.Ticks) {
			pen.to(view.Centre(step.to))
		}
		for _, step := range route {
			pen.to(view.Centre(step.Cell))
		}
	}
}

// drawLine draws the road or rail that would be laid, with its price at the end.
func (s *Scene) drawLine(c, overlay *gfx.Canvas) {
	intent := &s.control.intent
	if p := s.control.spur; p != nil {
		traceLine(c, p.line)
	}
	if len(intent.line) == 0 {
		return
	}
	traceLine(c, intent.line)
	price, color := s.priceText(intent.price), gfx.Leaf
	if intent.objection != nil {
		color = gfx.Brick
	}
	drawNotice(overlay, s.camera.ToScreen(view.Centre(s.control.target)).Sub(grid.V(0, 20)), price, color)
}

func traceLine(c *gfx.Canvas, line []grid.Cell) {
	for _, stroke := range strokes {
		pen := routePen{c, view.Centre(line[0]), 0, stroke.width + 2, stroke.color}
		for _, cell := range line[1:] {
			pen.to(view.Centre(cell))
		}
	}
}

// routePen draws a line from hex to hex. It leaves out the first few pixels, where the unit stands.
type routePen struct {
	canvas      *gfx.Canvas
	at          grid.Vec
	skip, width float64
	color       gfx.Color
}

func (p *routePen) to(next grid.Vec) {
	if long := next.Sub(p.at).Len(); long > p.skip {
		p.canvas.Line(p.at.Lerp(next, p.skip/long), next, p.width, p.color)
		p.skip = 0
	} else {
		p.skip -= long
	}
	p.at = next
}

// drawBadge marks where a turn ends. This turn is number 1.
func (s *Scene) drawBadge(overlay *gfx.Canvas, cell grid.Cell, turn int) {
	color := gfx.Lake
	if turn == 0 {
		color = gfx.Leaf
	}
	drawNotice(overlay, s.camera.ToScreen(view.Centre(cell)), s.env.Lang.Int(turn+1), color)
}

// drawNotice draws a few characters on a tag, centred on a point.
func drawNotice(c *gfx.Canvas, at grid.Vec, text string, color gfx.Color) {
	r := around(at, c.Width(text, true)+10, 17)
	drawTag(c, r, color)
	c.Text(text, grid.V(gfx.Middle(r).X, float64(r.Min.Y+1)), gfx.Pen{Color: gfx.Cream, Bold: true, Align: gfx.Centre})
}

// around returns a rectangle that is centred on a point.
func around(at grid.Vec, width, height int) image.Rectangle {
	return ui.Place(image.Rectangle{Min: at.Round(), Max: at.Round()}, ui.Centre, width, height)
}

// drawTag draws a small raised plate.
func drawTag(c *gfx.Canvas, r image.Rectangle, color gfx.Color) {
	c.Round(r, gfx.Ink)
	face := r.Inset(1)
	c.Round(face, color.Mix(gfx.Night, .4))
	face.Max.Y--
	c.Round(face, color)
}
