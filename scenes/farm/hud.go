package farm

import (
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/world/farm"
)

const slotSide = 28

// Interface implements game.Scene.
func (s *Scene) Interface(u *ui.UI) {
	if s.covered = u.Covered(); s.covered {
		// Time stands still under a dialog, where a caption would hang for as long.
		s.effects.Clear()
	}
	if s.soundPlace(); s.yard != nil {
		s.yard.Interface(u)
		return
	}
	corner, clicked := menu.Button(u)
	if clicked {
		s.pause()
	}
	top := u.Screen
	top.Max.X = corner.Min.X - ui.Gap
	s.dayPanel(u, &top)
	row := ui.Place(top, ui.TopLeft, top.Dx(), u.Row)
	s.bedButton(u, ui.CutLeft(&row, u.Row))
	purse := s.pursePanel(u, top)
	s.host.Panels(u, row, u.Screen.Add(image.Pt(0, max(corner.Dy(), purse.Dy())+ui.Gap)))

	journal := ui.Button{Key: "farm.journal.open", Icon: "icon/bag", Shortcut: input.Journal, Beckon: s.firstCraftWaits()}
	bag := ui.Place(u.Screen, ui.BottomLeft, u.ButtonWidth(journal), u.Row)
	if !u.Covered() {
		if u.Button(bag, journal) {
			page := bagTab
			if journal.Beckon {
				page = craftTab
			}
			s.env.Open(s.journal(page))
		}
		between := u.Screen
		between.Min.X, between.Max.X = bag.Max.X+ui.Gap, s.handPanel(u).Min.X-ui.Padding
		s.prompt(u, between)
	}
	s.flyPickups(u, ui.Place(purse.Inset(ui.Padding), ui.Left, ui.IconSide, ui.IconSide), bag)
}

// firstCraftWaits reports whether a player who has never crafted could now make a tool or a machine.
func (s *Scene) firstCraftWaits() bool {
	return s.farm.Done[farm.Craft] == 0 && s.host.Teaches(farm.Craft) && slices.ContainsFunc(s.farm.Rules.Recipes, func(r farm.Recipe) bool {
		const ornament = 20 // coins
		return r.Coins > ornament && s.farm.CanCraft(r) == nil
	})
}

// fallow reports whether a player at home has nothing in the field, and light enough to change that.
// A host that says when to go to bed plans the rest of the day too.
func (s *Scene) fallow() bool {
	if !s.farm.AtHome() || s.farm.Day == 1 || s.farm.Dark() || !s.host.Teaches(farm.Sleep) {
		return false
	}
	for _, tile := range s.farm.Map.All() {
		if tile.Plot.Crop != nil {
			return false
		}
	}
	return true
}

func (s *Scene) prompt(u *ui.UI, area image.Rectangle) {
	favour, obliging := s.favourInHand()
	tip := func(text string) { u.Block(u.Note(area, ui.Bottom, text)) }
	switch lesson, _, teaching := s.lesson(); {
	case s.farm.Hunter.Angling():
		s.gaugePanel(u, area)
	case s.farm.Arranging:
		done := ui.Button{Key: "menu.done", Kind: ui.Main, Shortcut: input.Back}
		if u.Button(ui.Place(ui.CutBottom(&area, u.Row), ui.Centre, 2*u.ButtonWidth(done), u.Row), done) {
			s.command(s.host.Arrange(false))
		}
		key := "farm.arranging"
		if s.farm.Placing != "" {
			key = "farm.placing"
		}
		ui.CutBottom(&area, ui.Padding+ui.Gap)
		tip(u.Lang.Get(key))
	case obliging:
		s.favourLine(u, area, favour)
	case teaching:
		tip(lesson)
	case s.firstCraftWaits():
		tip(u.Lang.Get("farm.lesson.craft"))
	case s.fallow() && s.farm.Bag[s.farm.Sowing] > 0:
		tip(u.Lang.Get("farm.lesson.unsown"))
	case s.fallow():
		tip(u.Lang.Get("farm.lesson.fallow"))
	}
}

// dayPanel takes its place off the left of area.
func (s *Scene) dayPanel(u *ui.UI, area *image.Rectangle) {
	const width, height = 146, 46
	body := u.Panel(ui.Place(ui.CutLeft(area, width+ui.Gap), ui.TopLeft, width, height))
	heading := ui.CutTop(&body, gfx.LineHeight+1)
	u.Label(heading, u.Lang.Get("farm.day", u.Lang.Int(s.farm.Day)), gfx.Pen{Bold: true})
	u.Label(heading, s.townName(s.farm.Town), gfx.Pen{Color: gfx.Bark, Align: gfx.End})
	icon := "icon/sun"
	if s.farm.Dark() {
		icon = "icon/moon"
	} else if s.raining() {
		icon = "icon/drop"
	}
	u.Icon(ui.CutLeft(&body, ui.IconSide), icon)
	ui.CutLeft(&body, ui.Gap)
	bar := ui.Place(body, ui.Centre, body.Dx(), 8)
	u.Bar(bar, s.gauge, gfx.Gold)
	// What the chore under the cursor would take blinks at the bar's end.
	if job, err := s.farm.JobAt(s.control.aim.cell); s.control.aiming && job.Chore() && err == nil {
		inside := bar.Inset(1)
		lit := ui.CutLeft(&inside, int(float64(inside.Dx())*s.daylight()+.5))
		cost := min(lit.Dx(), (bar.Dx()*s.farm.Effort(job, s.control.aim.cell)+s.farm.FullDay()-1)/s.farm.FullDay())
		u.Fill(ui.CutRight(&lit, cost), gfx.Brick.Fade(.7+.3*gfx.Wave(u.Ticks, 40)))
	}
}

func (s *Scene) bedButton(u *ui.UI, r image.Rectangle) {
	bed := ui.Button{Key: "farm.bed", Icon: "icon/bed", IconOnly: true, Shortcut: input.EndTurn, Beckon: s.farm.Daylight == 0}
	if !s.farm.AtHome() {
		bed.Label = u.Lang.Get("farm.last-train")
	}
	if u.Button(r, bed) {
		s.host.TurnIn()
	}
}

func (s *Scene) pursePanel(u *ui.UI, area image.Rectangle) image.Rectangle {
	const height, leastText = 30, 28
	s.purse = gfx.Lerp(s.purse, float64(s.farm.Coins), .15)
	coins := u.Lang.Int(int(s.purse + .5))
	panel := ui.Place(area, ui.TopRight, max(leastText, u.Width(coins, true))+ui.IconSide+ui.Gap+2*ui.Padding, height)
	body := u.Panel(panel)
	u.Icon(ui.CutLeft(&body, ui.IconSide), "icon/coin")
	u.Label(body, coins, gfx.Pen{Bold: true, Align: gfx.End})
	return panel
}
