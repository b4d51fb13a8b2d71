package game

import (
	"fmt"
	"log"
	"path/filepath"
	"time"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/store"
	"homeward/game/ui"
)

// tellProblems tells the player what has gone wrong with saves, and offers a way to keep what
// cannot be stored.
func (g *Game) tellProblems() {
	env := &g.env
	if g.transition.closing() {
		return // a dialog would go with the scene
	}
	for _, problem := range env.Store.Problems() {
		log.Printf("save %s: %v", problem.Name, problem.Cause)
		switch trouble := problem.Trouble; {
		case problem.Name == store.Settings:
			env.Toast(env.Lang.Get(settingsText(trouble)))
		case !store.IsGame(problem.Name):
			// What ails a record ails its game too, or else is not worth an interruption.
		case trouble == store.Unwritten || trouble == store.Elsewhere:
			g.offerExport(problem)
		default:
			env.Toast(env.Lang.Get(string(trouble)))
		}
	}
}

func settingsText(trouble store.Trouble) (key string) {
	switch trouble {
	case store.Damaged:
		return "store.damaged-settings"
	case store.FellBack:
		return "store.earlier-settings"
	default:
		return "store.unsaved-settings"
	}
}

// exportOffer is the one dialog for all the saves that have just failed.
type exportOffer struct {
	Dialog
	names []string
}

func (g *Game) offerExport(problem store.Problem) {
	env := &g.env
	offer, open := onStack[*exportOffer](g)
	if open {
		offer.names = append(offer.names, problem.Name)
		return
	}
	offer = &exportOffer{names: []string{problem.Name}}
	offer.Dialog = func(u *ui.UI) {
		playOn, export, closed := u.Question(u.Lang.Get("store.failing"), u.Lang.Get(string(problem.Trouble)))
		if u.Button(playOn, ui.Button{Key: "store.play-on"}) || closed {
			env.Close()
		} else if u.Button(export, ui.Button{Key: "store.export", Kind: ui.Main}) {
			env.Close()
			for _, name := range offer.names {
				env.exportSave(name, env.Store.Rescue)
			}
		}
	}
	g.pause()
	env.Open(offer)
	g.serveRequests()
}

// Crash drops every scene without saving it, writes a report of a panic, and tells the player where
// that is. The last save is from before the fault, and play can go on from it.
func (g *Game) Crash(report string) {
	env := &g.env
	now := time.Now()
	name := "crash-" + now.Format("2006-01-02-150405") + ".txt"
	report = fmt.Sprintf("Homeward, %s, in the %s, at tick %d\n\n%s", now.Format(time.RFC3339), env.route, env.Ticks, report)
	log.Print(report)
	screen := &crashed{env: env, name: name, report: report, camera: gfx.NewCamera(&env.Display)}
	if folder, ok := g.medium.(fmt.Stringer); ok && env.Store.Keep(name, []byte(report)) == nil {
		screen.place = filepath.Join(folder.String(), name)
		log.Printf("the report is in %s", screen.place)
	}
	g.layers, g.transition, env.requests, env.saveIn, env.arrived = nil, transition{age: 2 * irisTicks}, nil, 0, nil
	g.push(screen)
}

// Crashed reports whether the screen after a panic is up, and not being left.
func (g *Game) Crashed() bool {
	if len(g.layers) == 0 || g.transition.closing() {
		return false
	}
	_, is := g.Scene().(*crashed)
	return is
}

// crashed is the screen after a panic.
type crashed struct {
	env *Env
	// place is where the report has been written, if there is such a place.
	name, report, place string
	camera              *gfx.Camera
}

func (c *crashed) Interface(u *ui.UI) {
	const longestPlace = 160
	text := u.Lang.Get("crash.export-it")
	if c.place != "" {
		text = u.Lang.Get("crash.written", shorten(c.place, longestPlace))
	}
	title, export, closed := u.Question(u.Lang.Get("crash.title"), u.Lang.Get("crash.sorry", text))
	if u.Button(title, ui.Button{Key: "crash.leave", Kind: ui.Main}) || closed {
		c.env.Go(Title)
	}
	if u.Button(export, ui.Button{Key: "crash.export"}) {
		c.env.Export(c.name, []byte(c.report))
	}
}

func (*crashed) Update(input.Frame) {}

func (c *crashed) Draw(s *gfx.Screen) {
	world := s.World(c.camera)
	world.Fill(world.Bounds(), gfx.Night)
}
