package journey

import (
	"image"
	"slices"
	"strings"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/world/journey"
)

// The tabs of the ledger.
const (
	townsTab = iota
	trainTab
	citiesTab
	goalsTab
	bargainsTab
	fairTab
)

// openLedger opens the dialog about the whole line.
func (s *Scene) openLedger(tab int) {
	const tallest, purseWidth = 340, 76
	tabs := ui.NewTabs(tab, []ui.Tab{
		townsTab:    {Key: "journey.ledger.towns", Icon: "icon/passport", Open: s.townsPage},
		trainTab:    {Key: "journey.ledger.train", Icon: "icon/train", Open: s.trainPage},
		citiesTab:   {Key: "journey.ledger.cities", Icon: "icon/house", Open: s.citiesPage},
		goalsTab:    {Key: "journey.ledger.goals", Icon: "icon/list", Open: s.goalsPage},
		bargainsTab: {Key: "journey.ledger.bargains", Icon: "icon/gift", Open: s.bargainsPage},
		fairTab:     {Key: "journey.ledger.fair", Icon: "icon/star", Open: s.fairPage},
	}...)
	s.env.Open(game.Dialog(func(u *ui.UI) {
		header, body, closed := u.Sheet(tallest)
		if closed {
			s.env.Close()
		}
		tabs.Show(u, ui.CutLeft(&header, header.Dx()-purseWidth), body)
		header.Max.X -= ui.Padding
		u.Coins(header, s.game.Farm.Coins, gfx.Pen{})
	}))
}

// goalsPage lists all that is worth doing now, each with its reason. The line on top shows only the first.
// Another way to a town's end comes straight after the advised ways to it.
func (s *Scene) goalsPage() ui.Page {
	var lines []item
	second, page := false, 0
	for i, goal := range s.game.Goals() {
		text, bed := s.say("goal", goal), goal.Lead.Command == journey.Sleep{}
		if second = second || bed; (bed || goal.ID == "surface") && i > 0 || slices.ContainsFunc(lines, func(l item) bool { return l.note.Like(goal) }) {
			continue
		}
		at := len(lines)
		if last := lastWay(lines, goal); second && forTown(goal) && last >= 0 {
			at, text = last+1, s.env.Lang.Get("journey.ledger.or", text)
		}
		lines = slices.Insert(lines, at, item{s.pictureOf(goal), text, goal})
	}
	return func(u *ui.UI, body image.Rectangle) {
		first, end := paged(u, body, u.Row, len(lines), &page)
		for i, line := range lines[first:end] {
			reasons := s.reasons(line.note.For)
			if listRow(u, ui.CutTop(&body, u.Row), ui.ID{Name: "journey.ledger.goal", Index: i}, line.picture, line.text, reasons[:]...) {
				s.env.Close()
				s.choose(line.note)
			}
		}
	}
}

// lastWay returns the index of the last line that gets the same town the same goods, or the same deed, as a goal; or -1.
func lastWay(lines []item, goal journey.Goal) int {
	for i, line := range slices.Backward(lines) {
		way := line.note
		serves := way.Item == goal.Item || way.For.Item == goal.Item
		if goal.ID == "hire" {
			serves = strings.HasPrefix(way.ID, "deed-")
		}
		if serves && way.For.Town == goal.For.Town {
			return i
		}
	}
	return -1
}

// paged returns which of some rows to show. If they do not all fit a body, it puts a pager along the bottom.
func paged(u *ui.UI, body image.Rectangle, height, count int, page *int) (first, end int) {
	if count*height <= body.Dy() {
		return 0, count
	}
	rows := (body.Dy() - u.Row) / height
	*page = u.Pager(ui.Place(body, ui.Bottom, body.Dx()/2, u.Row), *page, (count+rows-1)/rows, "")
	return *page * rows, min(count, (*page+1)*rows)
}

// twoLines writes a line in the middle of a row's height, with a second under it unless that is empty.
func twoLines(u *ui.UI, row image.Rectangle, first, second string, color gfx.Color) {
	if second != "" {
		row = ui.Place(row, ui.Centre, row.Dx(), 2*gfx.LineHeight-2)
		u.Fitted(ui.CutBottom(&row, row.Dy()/2), second, gfx.Pen{Color: color})
	}
	u.Fitted(row, first, gfx.Pen{})
}
