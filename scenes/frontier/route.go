package frontier

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/world/grid"
)

// drawRoutes draws where units are going, and where the selected one would go.
func (s *Scene) drawRoutes(c, overlay *gfx.Canvas) {
	for _, u := range s.game.Units {
		f, selected := s.playback.figures[u.ID], u == s.control.unit
		at, _, ahead := f.place(s.env.Ticks, s.standingSpot)
		route, previewed := f.route, selected && len(s.control.preview) > 0
		if previewed {
			route = s.control.preview
		}
		if !selected && len(route) == 0 {
			continue
		}
		if !selected {
			c.Tint, overlay.Tint = gfx.White.Fade(.7), gfx.White.Fade(.9)
		}
		for _, stroke := range [...]struct {
			width float64
			color gfx.Color
		}{{4, gfx.Ink}, {2, gfx.Cream}} {
			pen := routePen{c, at, 10, stroke.width, stroke.color}
			for _, cell := range ahead {
				pen.to(view.Centre(cell))
			}
			for _, step := range route {
				pen.to(view.Centre(step.Cell))
			}
		}
		if selected && len(ahead) > 1 && u.Left == 0 {
			s.drawBadge(overlay, u.At, 0)
		}
		for _, step := range route {
			if step.EndsTurn {
				s.drawBadge(overlay, step.Cell, step.Turn)
			}
		}
		c.Tint, overlay.Tint = 0, 0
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
	number, at := s.env.Lang.Int(turn+1), s.camera.ToScreen(view.Centre(cell)).Round()
	r := ui.Place(image.Rectangle{at, at}, ui.Centre, overlay.Width(number, true)+10, 17)
	color := teamColor
	if turn == 0 {
		color = gfx.Leaf
	}
	drawTag(overlay, r, color)
	overlay.Text(number, grid.V(gfx.Middle(r).X, float64(r.Min.Y+1)), gfx.Pen{Color: gfx.Cream, Bold: true, Align: gfx.Centre})
}

// drawTag draws a small raised plate.
func drawTag(c *gfx.Canvas, r image.Rectangle, color gfx.Color) {
	c.Round(r, gfx.Ink)
	face := r.Inset(1)
	c.Round(face, color.Mix(gfx.Night, .4))
	face.Max.Y--
	c.Round(face, color)
}
