package frontier

import (
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/scenes/menu"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// Host is what a game is part of: a contest of its own, or the Journey.
type Host interface {
	// Check and Do take the viewer's commands. Reason words a refusal that is not the Frontier's own.
	Check(frontier.Command) error
	Do(frontier.Command) ([]frontier.Report, error)
	Reason(error) string
	// EndTurn calls end, at once or after a question.
	EndTurn(end func())
	// PlayOther gives one command for the computer whose turn it is.
	PlayOther() []frontier.Report
	// Contested reports whether the game is won on the Frontier, and so has goals, wars and a setup.
	Contested() bool
	// Withheld returns how much of the next turn's gold will not reach the purse.
	Withheld() int
	// Besides returns what else the turn adds to the purse, or takes from it.
	Besides() int
	// Sends words what an improvement brings beyond the Frontier, or is empty.
	Sends(*frontier.Improvement) string
	// Designs words what a tech brings beyond the Frontier, or is empty.
	Designs(*frontier.Tech) string
	// Asks reports whether the main button is to stop for a decision or, for EndTurn, to draw the eye.
	Asks(Step) bool
	// Knows reports whether a lesson is to be passed over, and Learn notes one that has been done.
	Knows(Lesson) bool
	Learn(Lesson)
	// Items returns the host's lines in the pause menu.
	Items() []menu.Item
	// Gauge fills what is left of the top bar.
	Gauge(u *ui.UI, bar image.Rectangle)
	// Open is called for a hex that is pressed with nothing selected, or a stranger's with a unit beside it, and reports whether it has dealt with that.
	Open(grid.Cell) bool
	// Landmark returns the picture of a hex that is one, or of a city that has its own.
	Landmark(grid.Cell) (gfx.Clip, bool)
	// Mark draws on the land, under the cities and the units.
	Mark(world *gfx.Canvas)
}

// NewCamera returns one that suits the scene. A host that keeps it keeps the player's zoom.
func NewCamera(env *game.Env) *gfx.Camera {
	const rowPitch = 30
	return mapview.NewCamera(&env.Display, rowPitch)
}

// Hosted shows a game to the last person who played in it. The scene only reads the game.
func Hosted(env *game.Env, g *frontier.Game, camera *gfx.Camera, host Host) *Scene {
	s := &Scene{env: env, game: g, host: host, camera: camera, art: loadArt(env.Art, g.Rules)}
	s.seat(lastPerson(g))
	return s
}

// Show plays what a command has done, and brings the panels up to date.
func (s *Scene) Show(reports []frontier.Report) {
	s.schedule(reports)
	s.follow(reports)
}

// OpenResearch opens the tree of techs, with one of them chosen unless that is empty.
func (s *Scene) OpenResearch(tech string) {
	s.agenda.shownResearch, s.agenda.proposed = true, s.game.Rules.Techs.Find(tech)
	s.openRealm(researchTab)
}

// Propose selects a hex's land and brings it into view, with an improvement as the first thing on offer.
func (s *Scene) Propose(c frontier.Improve) {
	s.JumpTo(c.At)
	s.pickPlot(c.At)
	offers, works := s.control.offers, s.game.Rules.Improvements
	if i := slices.IndexFunc(offers, func(o offer) bool { return o.Key == improveKey && works[o.Index].ID == c.Improvement }); i > 0 {
		offers[0], offers[i] = offers[i], offers[0]
	}
}

// ClearOfNotes returns a place for a host's label: below the tips and alerts over the map, if they would cover it.
func (s *Scene) ClearOfNotes(label image.Rectangle) image.Rectangle {
	if notes := s.noted.Inset(-ui.Gap); !s.noted.Empty() && label.Overlaps(notes) {
		return label.Add(image.Pt(0, notes.Max.Y-label.Min.Y))
	}
	return label
}

// Linger lets words and sparks over the map run out, under a dialog that leaves it in view.
func (s *Scene) Linger() { s.effects.Update() }

// Resting reports whether all that has happened has been shown.
func (s *Scene) Resting() bool {
	return s.myTurn() && len(s.playback.cues) == 0 && s.env.Ticks >= s.playback.gate
}

// Unroll shows the rail on some hexes being laid, one after another, with the view on their middle.
func (s *Scene) Unroll(line []grid.Cell) {
	const lead, hexTicks, applause, underBar = 30, 16, 40, 20
	last, at := line[len(line)-1], s.env.Ticks+lead
	s.pick(nil)
	s.agenda.beganAt = longAgo // the morning's alerts would lie over it
	s.camera.Follow(view.Centre(line[0]).Lerp(view.Centre(last), .5).Sub(grid.V(0, underBar)))
	s.camera.Settle()
	for _, cell := range line {
		if at += hexTicks; !s.chart().At(cell).Centre {
			s.playback.built[cell] = at
		}
		s.playback.cues = append(s.playback.cues, cue{at, frontier.Laid{At: cell, Way: frontier.Rail}})
	}
	s.playback.cues = append(s.playback.cues, cue{at, cheer{frontier.Laid{At: last}}})
	s.playback.gate = at + applause
}

// cheer is the cue for confetti at the end of a line.
type cheer struct{ frontier.Laid }
