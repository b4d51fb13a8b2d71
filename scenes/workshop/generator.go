package workshop

import (
	"image"
	"math"
	"slices"
	"strconv"

	"homeward/game/input"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/world/workshop"
)

// cellsPerTick is the generator's slice of a frame. A map of 128x128 is made within one.
const cellsPerTick = 8000

// generator makes the map that the sliders ask for, while the last one stays on show.
type generator struct {
	wanted workshop.Recipe
	seed   string // wanted's, as text
	// asked is set when wanted has changed since the last job began.
	asked bool
	job   *workshop.Job
	// sealIn counts down the ticks of rest after which the sliders' changes are one step of the history.
	sealIn int
}

// generate does a tick's work. A job is finished even if the sliders have moved on, so that
// a large map keeps changing under a long drag.
func (m *mapBench) generate() { m.generateCells(cellsPerTick) }

func (m *mapBench) generateCells(cells int) {
	const restTicks = 40
	g := &m.generator
	if g.job == nil && g.asked {
		g.job, g.asked = g.wanted.Begin(), false
		cells = max(0, cells-g.wanted.Width*g.wanted.Height/16) // setting up is work too
	}
	if g.job == nil {
		if g.sealIn--; g.sealIn == 0 {
			m.Seal()
			m.env.Changed()
		}
		return
	}
	if field, done := g.job.Step(cells); done {
		was := m.Bounds()
		m.Replace(field)
		m.replaced(was, workshop.AtOnce)
		g.job, g.sealIn = nil, restTicks
	}
}

// Generating reports whether the map has yet to catch up with the sliders.
func (s *Scene) Generating() bool { return s.maps.generator.job != nil || s.maps.generator.asked }

// catchUp finishes the generator's work at once.
func (m *mapBench) catchUp() {
	for m.Generating() {
		m.generateCells(math.MaxInt)
	}
}

// sides is the stops of the sliders for width and height: every size while they are small, then ever wider steps.
var sides = [...]int{
	4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 24, 26, 28, 30, 32, 36, 40, 44, 48, 56, 64,
	72, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384, 448, 512,
}

var layoutButtons = [workshop.Layouts]ui.Button{
	workshop.Squares:   {Key: "workshop.layout.squares", Icon: "icon/squares", IconOnly: true},
	workshop.Isometric: {Key: "workshop.layout.isometric", Icon: "icon/isometric", IconOnly: true},
	workshop.Hexes:     {Key: "workshop.layout.hexes", Icon: "icon/hex", IconOnly: true},
}

func (m *mapBench) generatorPanel(u *ui.UI, r image.Rectangle) {
	const sliders, seeds, mostPercent = 5, 1000, 100
	height := max(u.Row, min(sliderHeight, (r.Dy()-2*ui.Padding-u.Row-ui.Gap)/sliders))
	body := u.Panel(ui.CutTop(&r, u.Row+ui.Gap+sliders*height+2*ui.Padding))
	recipe, row := m.generator.wanted, ui.CutTop(&body, u.Row)
	body.Min.Y += ui.Gap
	dice := ui.CutRight(&row, row.Dx()/4)
	row.Max.X -= ui.Gap
	for layout, button := range layoutButtons {
		if u.Option(ui.Share(row, layout, len(layoutButtons)), button, m.settings.Layout == workshop.Layout(layout)) {
			m.setLayout(workshop.Layout(layout))
		}
	}
	if u.Button(dice, ui.Button{Key: "workshop.generate.dice", Icon: "icon/dice", IconOnly: true, Shortcut: input.Run}) {
		recipe.Seed = m.env.NewSeed()
		m.Seal()
	}

	sideSlider(u, ui.CutTop(&body, height), "workshop.generate.width", &recipe.Width)
	sideSlider(u, ui.CutTop(&body, height), "workshop.generate.height", &recipe.Height)
	// The slider covers the thousand seeds around the present one.
	seed := int(recipe.Seed % seeds)
	recipe.Seed -= uint64(seed)
	u.Slider(ui.CutTop(&body, height), ui.Slider{Key: "workshop.generate.seed", Max: seeds - 1, Value: m.seedText()}, &seed)
	recipe.Seed += uint64(seed)
	percentSlider(u, ui.CutTop(&body, height), "workshop.generate.obstacles", mostPercent, &recipe.Percent)
	percentSlider(u, ui.CutTop(&body, height), "workshop.generate.gap", workshop.MostGap, &m.settings.Gap)
	if recipe == m.generator.wanted {
		return
	}
	ask := func() {
		m.generator.wanted, m.generator.asked, m.generator.seed = recipe, true, ""
		m.learn(slideLesson)
	}
	if m.Painted < worthKeeping || m.Generating() {
		ask()
	} else {
		m.env.Open(menu.Confirm(m.env, "workshop.paint-over", ask))
	}
}

// worthKeeping is how many painted cells make a map somebody's work, which Undo keeps only for the visit.
const worthKeeping = 30

const sliderHeight = 36

// seedText returns the seed as maptool takes it.
func (m *mapBench) seedText() string {
	if g := &m.generator; g.seed == "" {
		g.seed = strconv.FormatUint(g.wanted.Seed, 10)
	}
	return m.generator.seed
}

func sideSlider(u *ui.UI, r image.Rectangle, key string, side *int) {
	stop, _ := slices.BinarySearch(sides[:], *side)
	if u.Slider(r, ui.Slider{Key: key, Max: len(sides) - 1, Value: u.Lang.Int(*side)}, &stop) {
		*side = sides[stop]
	}
}

func percentSlider(u *ui.UI, r image.Rectangle, key string, most int, percent *int) {
	u.Slider(r, ui.Slider{Key: key, Max: most, Value: u.Lang.Get("workshop.percent", u.Lang.Int(*percent))}, percent)
}

func (m *mapBench) generatorPrompt(u *ui.UI) string {
	switch {
	case m.Met > 0:
		return u.Lang.Get("workshop.generate.short", u.Lang.Int(m.Met), u.Lang.Int(m.Recipe.Percent))
	case !m.knows(slideLesson):
		return u.Prompt("workshop.learn.slide")
	}
	return ""
}
