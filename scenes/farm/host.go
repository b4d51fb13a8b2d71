package farm

import (
	"image"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/scenes/menu"
	"homeward/world/farm"
	"homeward/world/grid"
)

// Controls is every command that the scene gives. A farm.Game has them all.
type Controls interface {
	Tap(grid.Cell) error
	Queue(grid.Cell, farm.Job) error
	TalkTo(*farm.Resident) error
	Step(direction grid.Cell) error
	Turn(direction grid.Cell)
	Hold(farm.Item) error
	Arrange(on bool) error
	Buy(item farm.Item, count int) error
	Sell(item farm.Item, count int) error
	SellProduce() error
	Craft(farm.Recipe) error
	Give(*farm.Resident, farm.Item) (farm.Line, error)
	RunErrand() error
	InYard(farm.YardAct) error
	Travel(*farm.Town) error
	Tick() []farm.Event
}

// Host is what a farm is part of: a game of its own, or the Journey.
type Host interface {
	Controls
	// Frame returns the scene that the shell is to show, and to save, for a town that has been opened.
	Frame(*Scene) game.Scene
	// TurnIn is called when the player asks for bed.
	TurnIn()
	// Items returns the host's lines in the pause menu.
	Items() []menu.Item
	// Panels shows the host's widgets: in a row beside the bed's button, and at the top right of an area.
	Panels(u *ui.UI, row, area image.Rectangle)
	// Fete says what there is to celebrate at home, and Garland the colour of the flags for a town's seal.
	Fete() Fete
	Garland(*farm.Town) gfx.Color
	// Facade returns the clip that shows a building, and whether all of it shines after dark.
	Facade(*farm.Building) (clip string, floodlit bool)
	// Climax shows how a town's story ends, if the host has a way to, and then calls done.
	Climax(town *farm.Town, done func())
	// Carriages returns the clips of those that the train has gained.
	Carriages() []string
	// Teaches reports whether this is a time for the prompt about a job.
	Teaches(farm.Job) bool
	// Enter reports whether a job that has been done is at one of the host's own doors, and if so goes through.
	Enter(farm.Job) bool
	// Deed words what a request asks for besides goods, if anything.
	Deed(*farm.Request) (text string, done bool)
	// Feeds reports whether a crop counts as provisions.
	Feeds(farm.Item) bool
	// Gift says what a town's gift is good for.
	Gift(farm.Perk) string
}

// NewCamera returns one that suits the scene. A host that keeps it keeps the player's zoom.
func NewCamera(env *game.Env) *gfx.Camera { return mapview.NewCamera(&env.Display, slotSide) }

// Hosted opens the town that the hunter is in. The scene only reads the game.
func Hosted(env *game.Env, g *farm.Game, camera *gfx.Camera, host Host) *Scene {
	s := &Scene{env: env, farm: g, host: host, camera: camera, purse: float64(g.Coins), plan: game.Content(env, loadFetePlan)}
	s.sheet, s.people, s.items = env.Art.Sheet("farm-"+g.Town.ID).Over(env.Art.Sheet("farm")), env.Art.Sheet("people"), env.Art.Sheet("items")
	s.ground, s.light = mapview.NewGround(view, s.sheet, groundLayers...), s.skylight()
	s.gauge = s.daylight()
	s.camera.Limits = view.Extent(g.Map.Bounds()).Inset(-headHeight)
	s.followHunter()
	s.camera.Settle()
	s.openYard()
	return s
}

// Dawn starts the scene in the first red light, so that the sun rises once the morning's dialog is put away.
func (s *Scene) Dawn() {
	const sunrise = .22
	s.light = sunrise
}

// Work sends the hunter to do what a cell calls for.
func (s *Scene) Work(cell grid.Cell) { s.act(target{cell: cell}) }

// Visit sends the hunter to talk to someone in this town.
func (s *Scene) Visit(r *farm.Resident) { s.act(target{r.Cell, r}) }

// Ride sends the hunter to the station, and on to a town. If that is nil the player chooses there.
func (s *Scene) Ride(to *farm.Town) {
	s.act(target{cell: s.farm.Town.Building(farm.Travel).At.Cell()})
	s.control.ticket = to
}

// Shop sends the hunter to the shop, which then opens on buying an item, with a button for so many.
func (s *Scene) Shop(item farm.Item, count int) {
	s.Work(s.farm.Town.Building(farm.Trade).At.Cell())
	s.control.errand, s.control.lot = item, count
}

// OpenRecipe opens the bag on crafting something.
func (s *Scene) OpenRecipe(id string) {
	s.control.errand = farm.Item(id)
	s.env.Open(s.journal(craftTab))
}

// Teaching reports whether the scene is pointing at something for a new player.
func (s *Scene) Teaching() bool {
	_, _, ok := s.lesson()
	return ok
}

// ClearOfHunter returns where the tip of a mark that hangs over a spot belongs: over the hunter's
// head if it would otherwise cover him.
func (s *Scene) ClearOfHunter(tip grid.Vec) grid.Vec {
	const across, below = 20, 8
	way := tip.Sub(view.Project(s.farm.Hunter.Position()))
	if max(way.X, -way.X) < across && way.Y < below {
		tip.Y = min(tip.Y, tip.Y-way.Y-headHeight)
	}
	return tip
}
