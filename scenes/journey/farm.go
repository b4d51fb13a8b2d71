package journey

import (
	"image"
	"slices"
	"strings"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/ui"
	farmscene "homeward/scenes/farm"
	"homeward/scenes/menu"
	"homeward/world/farm"
	"homeward/world/grid"
	"homeward/world/journey"
)

// farmHost is the Journey as the Farm sees it.
type farmHost struct {
	farmscene.Controls
	s *Scene
}

func (h *farmHost) Tick() []farm.Event {
	events := h.Controls.Tick()
	h.s.outlook.stale = h.s.outlook.stale || len(events) > 0
	return events
}

// Tap sows the goal's own seed on the plot that its arrow marks, whatever was in hand.
func (h *farmHost) Tap(cell grid.Cell) error {
	if o := &h.s.outlook; strings.HasSuffix(o.goal.ID, "sow") && h.s.game.Farm.AtHome() && cell == o.mark.Cell {
		_ = h.Hold(h.s.game.Rules.Farm.Entry(o.goal.Item).Crop.Seed) // the goal is only for seed that is in the bag
	}
	return h.Controls.Tap(cell)
}

func (h *farmHost) Frame(town *farmscene.Scene) game.Scene {
	h.s.farm, h.s.stage = town, town
	h.s.changed()
	h.s.tales = append(h.s.tales, h.s.alight)
	return h.s
}

func (h *farmHost) TurnIn() { h.s.turnIn() }

func (h *farmHost) Items() []menu.Item { return h.s.menuItems() }

func (h *farmHost) Panels(u *ui.UI, row, area image.Rectangle) {
	s := h.s
	if s.outlook.parcel && u.Button(ui.CutLeft(&row, u.Row), ui.Button{Key: "journey.parcel", Icon: "icon/parcel", IconOnly: true, Shortcut: input.Trade}) {
		s.offerParcel()
	}
	if s.game.Shown(journey.AtFrontier) {
		s.supplies(u, area, ui.TopRight, "")
	}
}

func (h *farmHost) Carriages() []string { return h.s.outlook.train }

func (h *farmHost) Teaches(job farm.Job) bool { return h.s.teaches(job) }

func (h *farmHost) Enter(job farm.Job) bool {
	switch job {
	case journey.Survey:
		h.s.visit(journey.AtFrontier, nil)
	case journey.Delve:
		h.s.visit(journey.AtCave, nil)
	case journey.Fair:
		h.s.openLedger(fairTab)
	default:
		return false
	}
	return true
}

func (h *farmHost) Deed(r *farm.Request) (text string, done bool) {
	if r.Deed == "" {
		return "", true
	}
	deed := h.s.game.Deed(r.Deed)
	return h.s.deedText(deed), deed.Done()
}

func (h *farmHost) Feeds(crop farm.Item) bool {
	return slices.Contains(h.s.game.Rules.Provisions.Staples, crop)
}

func (h *farmHost) Gift(gift farm.Perk) string {
	return h.s.env.Lang.Get("journey.gift." + string(gift))
}
