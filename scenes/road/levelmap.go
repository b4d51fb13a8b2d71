package road

import (
	"image"
	"math"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/scenes/menu"
	"homeward/scenes/road/stage"
	"homeward/world/grid"
	rules "homeward/world/road"
)

// Map is the scene in which a level is chosen. It shows one chapter at a time, in its town.
type Map struct {
	career *career
	// chosen is the level that the horse is heading for, and lit the one that the caption is about.
	chosen place
	lit    int
	trail  trail
	stage  *stage.Stage
	// walked is how many tiles along the trail the horse is, and stride its last step.
	walked, stride float64
	age            int
	// focused is set once the focus has been put on the chosen level.
	focused bool
	// rest is where the pointer was when the map came up. It chooses nothing until it has stirred.
	rest    grid.Vec
	stirred bool
	// dailyID is the id of the daily board on a day of the year.
	dailyID string
	day     int
}

func newMap(c *career) *Map {
	m := &Map{career: c}
	at, _ := c.find(c.Last)
	if next, ok := c.after(at); ok && c.stars(c.Last) != 0 {
		at = next
	}
	m.visit(at)
	c.env.Changed()
	return m
}

// Chapter returns the one on show.
func (m *Map) Chapter() rules.Chapter { return m.career.chapters[m.chosen.chapter] }

// DailyWon reports whether today's board has been won. The map may stay open overnight.
func (m *Map) DailyWon() bool {
	if day := m.career.env.Today().YearDay(); day != m.day {
		m.dailyID, m.day = m.career.todaysBoard().ID, day
	}
	return m.career.stars(m.dailyID) != 0
}

func (m *Map) visit(at place) {
	c := m.career
	m.chosen, m.age, m.focused = at, 0, false
	m.trail = newTrail(at.chapter, len(m.Chapter().Levels), func(index int) bool { return c.open(place{at.chapter, index}) })
	m.stage = stage.New(c.env, m.Chapter().Town, m.trail.board.Bounds(), uint64(at.chapter))
	m.walked = max(0, m.goal()-2)
}

// firstUnwon returns the first level of a chapter that is still to be won, or else its first.
func (c *career) firstUnwon(chapter int) place {
	for index, level := range c.chapters[chapter].Levels {
		if c.stars(level.ID) == 0 {
			return place{chapter, index}
		}
	}
	return place{chapter, 0}
}

func (m *Map) goal() float64 { return float64(m.trail.stops[m.chosen.index]) + .5 }

// Update implements game.Scene.
func (m *Map) Update(in input.Frame) {
	const slowest, ease = .03, .07
	if m.age == 0 {
		m.rest = in.Pointer.Pos
	}
	m.stirred = m.stirred || in.Pointer.Pos != m.rest
	m.age++
	left := m.goal() - m.walked
	m.stride = math.Copysign(min(math.Abs(left), max(slowest, ease*math.Abs(left))), left)
	m.walked += m.stride
	m.stage.Update()
}

// Draw implements game.Scene.
func (m *Map) Draw(screen *gfx.Screen) {
	c := m.stage.Begin(screen)
	m.stage.Board(c, &m.trail.board, func(cell grid.Cell) stage.Look { return stage.Look{Shift: stage.Ripple(cell, m.age)} })
	at, heading := m.trail.at(m.walked)
	frame := m.stage.Figure("horse/idle", heading, m.age/14)
	if m.stride != 0 {
		frame = m.stage.Figure("horse/gallop", heading.Mul(m.stride), m.age/4)
	}
	m.stage.Props.Add(mapview.Prop{Frame: frame, At: at.Sub(hooves)})
	m.stage.End(screen, c)
}

// Interface implements game.Scene.
func (m *Map) Interface(u *ui.UI) {
	const tabHeight, captionHeight = 56, 16
	u.Sound.Music(sound.RoadMusic)
	u.Navigate()
	room := u.Screen
	top, tabs := ui.CutTop(&room, u.Row), ui.CutBottom(&room, tabHeight)
	caption := ui.CutBottom(&room, captionHeight)
	m.stage.Frame(image.Rect(u.Display.Safe().Min.X, room.Min.Y+room.Dy()/8, u.Display.Safe().Max.X, room.Max.Y-ui.Padding))
	m.stage.Camera.Settle() // the signposts are buttons, and must not trail behind a resize
	if !m.focused {
		m.focused = true
		u.Focus(ui.ID{Name: "road.level", Index: m.chosen.index})
	}
	m.lit = m.chosen.index
	for index := range m.Chapter().Levels {
		m.signpost(u, index)
	}
	u.Note(caption.Sub(image.Pt(0, ui.Padding-2)), ui.Bottom, m.caption())
	for chapter := range m.career.chapters {
		m.tab(u, ui.Column(ui.Place(tabs, ui.Centre, min(tabs.Dx(), 600), tabs.Dy()), chapter, len(m.career.chapters)), chapter)
	}
	m.topBar(u, top)
}

func (m *Map) topBar(u *ui.UI, bar image.Rectangle) {
	c := m.career
	if _, wantsMenu := menu.Button(u); wantsMenu || u.Pressed(input.Back) {
		c.env.Open(menu.Pause(c.env))
	}
	ui.CutRight(&bar, u.Row+ui.Gap)
	ride := ui.Button{Key: "road.endless", Icon: "icon/heart"}
	if best := c.Progress.EndlessBest; best > 0 {
		ride.Label = u.Lang.Get("road.endless-best", u.Lang.Int(best))
	}
	if u.Button(ui.CutRight(&bar, u.ButtonWidth(ride)), ride) {
		c.goRiding()
	}
	today := ui.Button{Key: "road.daily", Icon: "icon/sun"}
	if m.DailyWon() {
		today.Icon = "icon/check"
	}
	if u.Button(ui.CutRight(&bar, u.ButtonWidth(today)), today) {
		c.goToDaily()
	}
	if u.Device.Points() && u.Button(ui.CutLeft(&bar, u.Row), ui.Button{Key: "road.leave", Icon: "icon/back", IconOnly: true}) {
		c.env.Go(game.Title)
	}
	heading(u, &bar, u.Lang.Get("road.town."+m.Chapter().Town), u.Lang.Get("road.theme."+m.Chapter().Town))
}

// signpost is a level's button. It takes presses over its whole column, so that the arrows go through the levels in order.
func (m *Map) signpost(u *ui.UI, index int) {
	const width, height, starPitch = 28, 24, 12
	c, at, camera := m.career, place{m.chosen.chapter, index}, m.stage.Camera
	column := grid.Road.Extent(image.Rect(index, 0, index+1, m.trail.board.Bounds().Dy()))
	area := image.Rectangle{Min: camera.ToScreen(grid.VecOf(column.Min)).Round(), Max: camera.ToScreen(grid.VecOf(column.Max)).Round()}
	state := u.Area(ui.ID{Name: "road.level", Index: index}, area.Inset(1), input.None)
	open, level := c.open(at), c.level(at)
	if state.Lit && (m.stirred || !u.Device.Points()) || state.Down {
		if m.lit = index; open {
			m.chosen = at
		}
	}
	switch {
	case state.Clicked && open:
		c.goToLevel(at)
	case state.Clicked:
		m.stage.Effects.Say(u.Lang.Get("road.map.locked"), grid.Road.Centre(m.trail.stop(index)).Sub(grid.V(0, 10)), gfx.Cream)
	}

	foot := camera.ToScreen(grid.Road.Centre(m.trail.stop(index)))
	sign := image.Rect(-width/2, -height/2, width/2, height/2).Add(foot.Round())
	if !open {
		if state.Lit {
			u.Slab(sign, gfx.Pebble, gfx.Charcoal, state)
		}
		u.Icon(sign, "icon/lock")
		return
	}
	won := c.stars(level.ID)
	face, lip := gfx.Wood, gfx.Bark
	if won == 0 {
		face, lip = gfx.Leaf, gfx.Moss
	}
	sign = sign.Add(image.Pt(0, 3+int(10*camera.Zoom()))) // below the horse
	u.Label(u.Slab(sign, face, lip, state), u.Lang.Int(index+1), gfx.Pen{Color: gfx.Cream, Shadow: lip, Bold: true, Align: gfx.Centre})
	for i, star := range starOrder[:starsOn(level)] {
		icon := "icon/star-empty"
		if won.Has(star) {
			icon = "icon/star"
		}
		if won != 0 {
			u.Sprite(u.Icons.Sprite(icon), gfx.Middle(sign).Add(grid.V(starPitch*(float64(i)-float64(starsOn(level)-1)/2), height/2+3)))
		}
	}
}

func (m *Map) caption() string {
	c, at := m.career, place{m.chosen.chapter, m.lit}
	words, level := c.env.Lang, c.level(at)
	name := words.Get("road.map.named", words.Int(at.chapter+1), words.Int(at.index+1), words.Get(level.NameKey()))
	switch result := c.Progress.Results[level.ID]; {
	case !c.open(at):
		return words.Get("road.map.closed", name)
	case result.Stars != 0:
		return words.Get("road.map.won", name, words.Int(result.Moves))
	}
	return name
}

// tab is a chapter's button: a glimpse of its town, and its stars.
func (m *Map) tab(u *ui.UI, r image.Rectangle, index int) {
	c, chapter := m.career, m.career.chapters[index]
	state := u.Area(ui.ID{Name: "road.chapter", Index: index}, r, input.None)
	if state.Clicked {
		m.visit(c.firstUnwon(index))
	}
	face, lip, pen := gfx.Wood, gfx.Bark, gfx.Pen{Color: gfx.Cream, Shadow: gfx.Bark, Align: gfx.Centre}
	if index == m.chosen.chapter {
		r = r.Sub(image.Pt(0, ui.Gap))
		face, lip, pen = gfx.Gold, gfx.Wood, gfx.Pen{Align: gfx.Centre}
	}
	top := u.Slab(r, face, lip, state).Inset(2)
	u.Label(ui.CutBottom(&top, gfx.LineHeight-2).Add(image.Pt(0, 1)), u.Lang.Get("road.town."+chapter.Town), pen)
	u.Fill(top, gfx.Sky)
	u.Centred(m.stage.Cast.Sprite("vignette/"+chapter.Town), top, 0)
	if c.Progress.Stars(chapter) > 0 {
		count := c.starCount(chapter)
		plate := ui.Place(top, ui.TopLeft, ui.IconSide+u.Width(count, false)+ui.Gap, gfx.LineHeight).Sub(image.Pt(2, 4))
		u.Round(plate, gfx.Ink)
		u.Icon(ui.CutLeft(&plate, ui.IconSide), "icon/star")
		u.Label(plate, count, gfx.Pen{Color: gfx.Cream})
	}
}
