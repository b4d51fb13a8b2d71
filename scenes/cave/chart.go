package cave

import (
	"image"
	"math"
	"slices"
	"strconv"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/world/cave"
	"homeward/world/cave/scout"
	"homeward/world/grid"
)

// chart is the map of the rooms seen. Its units are tiles of the whole cave.
type chart struct {
	*Scene
	rooms  []sketch
	extent image.Rectangle
	count  string
	// way is the doors that lead to what is sought, as far as he has seen, and wayKey names that.
	way    []arrow
	wayKey string
	// riding is set at a camp, where the map also chooses the cage's way.
	riding bool
	// onward is the index of the room that the way goes on from after the cage, or -1.
	onward int

	// origin and scale place the tiles on the screen.
	origin grid.Vec
	scale  float64
}

// sketch is a room as it was left.
type sketch struct {
	*cave.Outline
	// open is the runs of cells that are not rock, and bars the cells of shut gates.
	open, bars []image.Rectangle
	marks      []mark
	// camp is where its camp is, if that is lit, and unlit where it is if not.
	camp, unlit *grid.Vec
	// left is how many treasures it still has, if any are not marked, and corner is where that is written.
	left   string
	corner ui.Anchor
}

type mark struct {
	clip string
	at   grid.Vec
}

// arrow points along a step, at a place in a room.
type arrow struct {
	at, along grid.Vec
	room      string
	// walled is set if it points at something in a secret place, which the map draws as rock.
	walled bool
	// caged is set if the way to its room is by the cage.
	caged bool
}

func (s *Scene) canRide() bool {
	if !s.game.AtCamp() {
		s.hud.camps = 0
		return false
	}
	if s.hud.camps == 0 {
		s.hud.camps = len(s.game.Camps())
	}
	return s.hud.camps > 1
}

func (s *Scene) chart() game.Scene {
	const margin = 5
	c, t := &chart{Scene: s, riding: s.canRide(), onward: -1}, s.game.Tally()
	c.count = s.env.Lang.Get("cave.legend.count", strconv.Itoa(t.Rooms), strconv.Itoa(len(s.game.Rules.Rooms)), strconv.Itoa(t.Treasure), strconv.Itoa(t.Treasures))
	for i := range s.game.Rules.Rooms {
		if room := &s.game.Rules.Rooms[i]; s.game.Seen(room.ID) {
			c.rooms, c.extent = append(c.rooms, s.sketch(room)), c.extent.Union(room.Bounds.Inset(-margin))
		}
	}
	if c.way = s.wayOn(); len(c.way) > 0 && c.way[0].caged {
		c.onward = slices.IndexFunc(c.rooms, func(k sketch) bool { return k.ID == c.way[0].room })
	}
	_, c.wayKey = s.sought()
	return game.Dialog(c.show)
}

func (c *chart) ridesTo(k *sketch) bool { return c.riding && k.camp != nil && k.ID != c.game.Room.ID }

// sought returns what the map leads to, and the key of its name: the host's goal, or else ore on the Journey and treasure in a descent.
func (s *Scene) sought() (wanted func(*cave.Thing) bool, key string) {
	switch {
	case s.goal.item != "":
		return scout.Holding(s.goal.item), "cave.legend.way"
	case s.game.HasBench():
		return (*cave.Thing).Treasure, "cave.legend.nearest"
	default:
		return func(t *cave.Thing) bool { return t.Kind == cave.Vein }, "cave.legend.ore"
	}
}

// wayOn is wayOnFoot, less the part that the cage saves if this room has a lit camp.
func (s *Scene) wayOn() []arrow {
	way, camps := s.wayOnFoot(), s.game.Camps()
	for i := len(way) - 1; i > 0 && slices.Contains(camps, s.game.Room.ID); i-- {
		if way[i].room != s.game.Room.ID && slices.Contains(camps, way[i].room) {
			way[i].caged = true
			return way[i:]
		}
	}
	return way
}

// wayOnFoot returns an arrow at each door on the way to what is sought, up to the first room not yet seen, or else at the thing itself.
func (s *Scene) wayOnFoot() (way []arrow) {
	wanted, _ := s.sought()
	rooms, thing, err := scout.Route(s.game, wanted)
	if err != nil {
		return nil // there is none left within his reach
	}
	room := s.game.Room.Outline
	for _, next := range rooms {
		door := room.Doors[slices.IndexFunc(room.Doors, func(d cave.Door) bool { return d.To == next })]
		if way = append(way, arrow{at: doorOnChart(room, door), along: grid.VecOf(room.Outward(door)), room: room.ID}); !s.game.Seen(next) {
			return way
		}
		room = s.game.Rules.Room(next)
	}
	walled := looksLikeRock(s.game.Preview(room.ID).Tile(thing.Body.Centre().Cell()))
	return append(way, arrow{at: onChart(room, &thing.Body).Sub(grid.V(0, 2)), along: grid.V(0, 1), room: room.ID, walled: walled})
}

// caption says what the arrows lead to, why they begin in another room, or why the last stands in rock.
func (s *Scene) caption(way []arrow) string {
	if len(way) > 0 && way[0].caged {
		return s.env.Lang.Get("cave.legend.caged", s.roomName(way[0].room))
	}
	if len(way) > 0 && way[len(way)-1].walled {
		return s.env.Lang.Get("cave.legend.walled")
	}
	return s.Goal()
}

func doorOnChart(room *cave.Outline, door cave.Door) grid.Vec {
	return gfx.Middle(door.Cells().Add(room.Bounds.Min))
}

// sketch draws on a Preview, so that secrets not yet found stay rock.
func (s *Scene) sketch(room *cave.Outline) sketch {
	there := s.game.Preview(room.ID)
	k, dowsing := sketch{Outline: room}, s.game.Gear.Has(cave.Pendulum)
	for c := range grid.Cells(there.Room.Map.Bounds()) {
		at := c.Add(room.Bounds.Min)
		switch kind, cell, last := there.Tile(c), (image.Rectangle{at, at.Add(image.Pt(1, 1))}), len(k.open)-1; {
		case looksLikeRock(kind):
		case kind == cave.Gate:
			k.bars = append(k.bars, cell)
		case last >= 0 && k.open[last].Max == image.Pt(cell.Min.X, cell.Max.Y):
			k.open[last].Max = cell.Max
		default:
			k.open = append(k.open, cell)
		}
	}
	for i := range there.Things {
		switch t := &there.Things[i]; {
		case t.Kind == cave.Camp && t.Done:
			k.camp = new(onChart(room, &t.Body))
			k.marks = append(k.marks, mark{"mark/camp", *k.camp})
		case t.Kind == cave.Camp:
			k.unlit = new(onChart(room, &t.Body))
			k.marks = append(k.marks, mark{"mark/camp", *k.unlit})
		case t.Done || !dowsing:
		case t.Kind == cave.Chest:
			k.marks = append(k.marks, mark{"mark/chest", onChart(room, &t.Body)})
		case t.Kind == cave.Gem:
			k.marks = append(k.marks, mark{"mark/gem", onChart(room, &t.Body)})
		}
	}
	if guardian := there.Guardian(); guardian != nil {
		k.marks = append(k.marks, mark{"mark/guardian", onChart(room, &guardian.Body)})
	}
	if found, total := s.game.Found(room.ID); found < total && !dowsing {
		k.left, k.corner = s.env.Lang.Int(total-found), k.plainestCorner()
	}
	return k
}

// plainestCorner returns the one where a label hides the least: rock by choice, and no door or mark.
func (k *sketch) plainestCorner() (best ui.Anchor) {
	const width, height, vital = 14, 8, 100
	least := math.MaxInt
	for _, corner := range [...]ui.Anchor{ui.BottomRight, ui.BottomLeft, ui.TopRight, ui.TopLeft} {
		label, hidden := ui.Place(k.Bounds, corner, width, height), 0
		for _, run := range k.open {
			hidden += run.Intersect(label).Dx()
		}
		for _, door := range k.Doors {
			if doorOnChart(k.Outline, door).Floor().In(label.Inset(-2)) {
				hidden += vital
			}
		}
		if slices.ContainsFunc(k.marks, func(m mark) bool { return m.at.Floor().In(label.Inset(-2)) }) {
			hidden += vital
		}
		if hidden < least {
			best, least = corner, hidden
		}
	}
	return best
}

func onChart(room *cave.Outline, b *cave.Body) grid.Vec {
	return b.Centre().Px().Mul(1. / cave.TilePixels).Add(grid.VecOf(room.Bounds.Min))
}

func (c *chart) at(tile grid.Vec) grid.Vec { return c.origin.Add(tile.Mul(c.scale)) }

func (c *chart) rect(r image.Rectangle) image.Rectangle {
	return image.Rectangle{c.at(grid.VecOf(r.Min)).Round(), c.at(grid.VecOf(r.Max)).Round()}
}

func (c *chart) show(u *ui.UI) {
	const frame, header, line, closest = 2*ui.Padding + ui.Padding, 24, 18, 6
	title := u.Lang.Get("cave.whereabouts", u.Lang.Get(c.look().name), c.roomName(c.game.Room.ID))
	if c.riding {
		title = u.Lang.Get("cave.choose")
	}
	body, closed := u.Dialog(title, min(u.Screen.Dx(), 700)-frame, min(u.Screen.Dy(), 400)-frame-header)
	if closed || u.Pressed(input.Chart) {
		c.env.Close()
	}
	if u.Age() <= 1 {
		u.Focus(ui.ID{Name: campKey, Index: c.onward})
	}
	c.legend(u, ui.CutBottom(&body, line).Add(image.Pt(0, 2)))
	u.Well(body, gfx.Night)
	if goal := c.caption(c.way); goal != "" {
		u.Label(ui.CutBottom(&body, line), goal, gfx.Pen{Color: gfx.Gold, Align: gfx.Centre})
	}
	c.scale = min(closest, float64(body.Dx())/float64(c.extent.Dx()), float64(body.Dy())/float64(c.extent.Dy()))
	if c.scale > 2 {
		c.scale = math.Floor(c.scale)
	}
	c.origin = gfx.Middle(body).Sub(gfx.Middle(c.extent).Mul(c.scale))
	for i := range c.rooms {
		c.drawRoom(u, &c.rooms[i])
	}
	for i := range c.rooms {
		c.drawMarks(u, &c.rooms[i])
	}
	here := c.at(onChart(c.game.Room.Outline, &c.game.Hunter.Body))
	for _, a := range c.way {
		at := clearOf(here, c.at(a.at), a.along).Add(a.along.Mul(1.5 * gfx.Wave(u.Ticks, 40)))
		u.Styled(c.cast.Sprite("mark/way"), at, gfx.Style{Angle: a.along.Angle()})
	}
	for i := range c.rooms {
		c.cage(u, i)
	}
	pulse := gfx.Progress(u.Ticks%50, 50)
	u.Ring(here, grid.V(1, 1).Mul(8+10*pulse), 2, gfx.White.Fade(1-pulse))
	u.Ellipse(here, grid.V(8, 8), gfx.Ink)
	u.Ellipse(here, grid.V(7, 7), gfx.Cream)
	u.Sprite(c.cast.Sprite("mark/hunter"), here)
}

// clearOf moves an arrow the way that it points, until it is out from under the hunter's badge.
func clearOf(badge, at, along grid.Vec) grid.Vec {
	const apart = 14
	for at.Sub(badge).Len() < apart {
		at = at.Add(along)
	}
	return at
}

func (c *chart) drawRoom(u *ui.UI, k *sketch) {
	color := looks[k.Depth].chart
	u.Fill(c.rect(k.Bounds), gfx.Night.Mix(color, .14))
	u.Outline(c.rect(k.Bounds), 1, gfx.Night.Mix(color, .28))
	if k.ID != c.game.Room.ID {
		color = color.Mix(gfx.Night, .3)
	}
	for _, run := range k.open {
		u.Fill(c.rect(run), color)
	}
	for _, bar := range k.bars {
		u.Fill(c.rect(bar).Inset(-1), gfx.Brick)
	}
	u.Explain(c.rect(k.Bounds), c.roomName(k.ID))
}

const campKey = "cave.camp"

// cage makes a button of a room's camp, if he can ride there.
func (c *chart) cage(u *ui.UI, index int) {
	const side = 22
	k := &c.rooms[index]
	if !c.ridesTo(k) {
		return
	}
	at := c.at(*k.camp).Round()
	b := ui.Button{Key: campKey, Index: index, Label: c.roomName(k.ID), Icon: "icon/lantern", IconOnly: true, Kind: ui.Main}
	if u.Button(ui.Place(image.Rectangle{at, at}, ui.Centre, side, side), b) && c.host.Controls.Ride(k.ID) == nil {
		c.env.Close()
		c.env.Sound.Play(sound.Lift)
		c.enter()
		c.comeRound()
	}
}

func (c *chart) drawMarks(u *ui.UI, k *sketch) {
	const gem = 11
	if k.left != "" {
		r := ui.Place(c.rect(k.Bounds).Inset(1), k.corner, gem+u.Width(k.left, false)+1, gfx.LineHeight)
		u.Round(r, gfx.Night.Fade(.6))
		u.Centred(c.cast.Sprite("gem"), ui.CutLeft(&r, gem), gfx.White)
		u.Label(r, k.left, gfx.Pen{Color: gfx.Cream})
	}
	for _, m := range k.marks {
		u.Sprite(c.cast.Sprite(m.clip), c.at(m.at))
	}
	if k.unlit != nil {
		const side = 14
		at := c.at(*k.unlit).Round()
		r := ui.Place(image.Rectangle{at, at}, ui.Centre, side, side)
		u.Round(r, gfx.Night.Fade(.45))
		u.Label(ui.Place(r.Add(image.Pt(0, side-2)), ui.Centre, 4*side, gfx.LineHeight), u.Lang.Get("cave.legend.unlit"), gfx.Pen{Color: gfx.Cream, Outline: gfx.Night, Align: gfx.Centre})
	}
	for _, door := range k.Doors {
		switch at := doorOnChart(k.Outline, door); {
		case door.To == cave.Outside:
			u.Sprite(c.cast.Sprite("mark/exit"), c.at(at))
		case !c.game.Seen(door.To) && !slices.ContainsFunc(c.way, func(a arrow) bool { return a.at == at }):
			u.Sprite(c.cast.Sprite("mark/unseen"), c.at(at))
		}
	}
}

func (c *chart) legend(u *ui.UI, row image.Rectangle) {
	const air = 3
	ui.CutRight(&row, u.Label(row, c.count, gfx.Pen{Bold: true, Align: gfx.End}))
	explain := func(key string) { ui.CutLeft(&row, u.Label(row, u.Lang.Get(key), gfx.Pen{Color: gfx.Bark})+ui.Gap) }
	entry := func(clip, key string) {
		mark := c.cast.Sprite(clip)
		u.Centred(mark, ui.CutLeft(&row, mark.Bounds().Dx()+2*air), gfx.White)
		explain(key)
	}
	entry("mark/camp", "cave.legend.camp")
	entry("gem", "cave.legend.treasure")
	entry("mark/unseen", "cave.legend.unseen")
	u.Fill(ui.Place(ui.CutLeft(&row, 3+2*air), ui.Centre, 3, 9), gfx.Brick)
	explain("cave.legend.gate")
	if len(c.way) > 0 {
		entry("mark/way", c.wayKey)
	}
}
