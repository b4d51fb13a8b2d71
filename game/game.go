// Package game is the shell: the loop, the stack of scenes, settings and autosave.
// It is handed the table of scenes and knows none of them.
package game

import (
	"fmt"
	"image"
	"maps"
	"reflect"
	"slices"
	"sync/atomic"
	"time"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/port"
	"homeward/game/sound"
	"homeward/game/store"
	"homeward/game/ui"
)

// Config is how the game is started.
type Config struct {
	Route Route
	// Seed, if set, is the seed of the first new game.
	Seed *uint64
	// Date, if set, stands in for today's and stops the clock.
	Date time.Time
	// Language, if set, overrides the stored one. Locale is the system's, which decides at the first start.
	Language lang.Language
	Locale   string
	Medium   store.Medium
	// Port, if set, lets files in and out. Without one they stay in memory.
	Port port.Port
	// File, if set, is opened at once, in the scene that takes it.
	File *port.File
	// Size is the window's, in device-independent pixels.
	Size image.Point
	// Handheld says that the player will use fingers, before any has touched the screen.
	Handheld bool
}

// layer is a scene on the stack, with its widgets.
type layer struct {
	scene   Scene
	widgets *ui.UI
}

// Game runs scenes. It needs no display: Step and Paint are the whole of a tick and a frame, short
// of reading the hardware and drawing on it, which Window adds.
type Game struct {
	env     Env
	medium  store.Medium
	layers  []layer
	tracker input.Tracker
	screen  *gfx.Screen
	// front lies over all scenes, for toasts and the transition.
	front      *ui.UI
	transition transition
	unfocused  bool
	done       bool
	// back is a press of a phone's Back that no scene has had yet.
	back atomic.Bool
	// upright is set while a phone is asked to turn, and staysUpright once the player has declined.
	upright, staysUpright bool
}

// New returns a game that is on its first scene.
func New(config Config, table Table) (*Game, error) {
	if _, ok := table[config.Route]; !ok {
		return nil, fmt.Errorf("unknown scene %q: want one of %v", config.Route, slices.Sorted(maps.Keys(table)))
	}
	g := &Game{medium: config.Medium, env: Env{languages: languages{}}}
	env := &g.env
	env.Art, env.Store, env.table = gfx.NewLibrary(env.Files()), store.New(config.Medium), table
	env.pacer.share, env.Store.Rest = frameShare, env.pacer.rest
	env.Font, env.Icons, env.Display = gfx.NewFont(), env.Art.Sheet("ui"), gfx.Display{Pixels: config.Size, Density: 1}
	env.date, env.Port, env.content.readers = config.Date, config.Port, map[reflect.Type]any{}
	if env.Port == nil {
		env.Port = &port.Memory{}
	}
	if config.Handheld {
		g.tracker.Expect(input.Touch)
	}
	if config.Seed != nil {
		env.seed = new(*config.Seed)
	}
	settings := loadSettings(env.Store, config.Locale)
	if config.Language != "" {
		settings.Language = config.Language
	}
	env.apply(settings)
	if env.arrived = config.File; env.arrived != nil {
		config.Route = routeFor(*env.arrived)
	}
	g.screen, g.front = gfx.NewScreen(env.Font), ui.New(&env.Kit)
	// The first scene is built on the first tick, when the window's real size is known.
	g.transition = transition{build: func() Scene { return env.build(config.Route) }, age: irisTicks}
	return g, nil
}

// Env returns what the scenes share.
func (g *Game) Env() *Env { return &g.env }

// Scene returns the bottom scene of the stack: the one under any dialogs.
func (g *Game) Scene() Scene { return g.layers[0].scene }

// Widgets returns those of the top scene.
func (g *Game) Widgets() *ui.UI { return g.layers[len(g.layers)-1].widgets }

// Dialogs returns how many scenes lie over the bottom one.
func (g *Game) Dialogs() int { return len(g.layers) - 1 }

// Switching reports whether a transition is on screen.
func (g *Game) Switching() bool { return g.transition.running() }

// Done reports whether the player has quit.
func (g *Game) Done() bool { return g.done }

// retryTicks is how often a save that has failed is tried again.
const retryTicks = 5 * 60

// frameShare is how long the making of a scene goes on before it lets a frame be shown.
const frameShare = 8 * time.Millisecond

// Pace is Step for a program that shows frames. A tick that makes a scene takes as many calls as it
// needs, each about a frame long. While Busy reports that it is unfinished, the scenes are not to be touched.
func (g *Game) Pace(devices *input.Devices) {
	p := &g.env.pacer
	if !p.busy() && g.transition.due() {
		p.begin(func() { g.Step(devices) })
	}
	if p.busy() {
		p.goOn()
		g.transition.made = true
	} else {
		g.Step(devices)
	}
}

// Busy reports whether Pace has yet to finish a tick.
func (g *Game) Busy() bool { return g.env.pacer.busy() }

// Step advances the game by one tick.
func (g *Game) Step(devices *input.Devices) {
	env := &g.env
	env.Ticks++
	g.tracker.Keys, g.tracker.Typing, env.Typing = env.settings.Keys, env.Typing != nil, nil
	in := g.tracker.Next(devices, env.Display.Scale())
	env.UseDevice(in.Device)
	if devices.Unfocused && !g.unfocused {
		g.Suspend()
	}
	if g.unfocused && !devices.Unfocused {
		env.Names = input.Names{Keys: env.settings.Keys} // the keyboard's layout may have changed meanwhile
	}
	g.unfocused = devices.Unfocused
	g.followUpright()

	build := g.transition.advance()
	if build != nil {
		g.save()
		g.layers = nil
		// A scene that has words or a band of its own says so on every tick.
		env.Lang.Vary("")
		env.Headroom = 0
		scene := build()
		env.pacer.rest()
		g.push(scene)
		g.serveRequests()
	}
	between := g.transition.closing() || build != nil // making a scene is work enough for one tick
	for i, l := range g.layers {
		if covered := i < len(g.layers)-1; covered || between || g.upright {
			l.show(input.Frame{Device: in.Device}, covered)
		} else {
			g.stepTop(l, in)
		}
	}
	if _, opens := g.Scene().(Opener); opens && in.Paste {
		env.Paste()
	}
	env.inbox.deliver()
	g.serveRequests()
	g.deliverFile()
	g.serveRequests()
	g.tellProblems()

	if env.saveIn > 0 {
		if env.saveIn--; env.saveIn == 0 {
			g.save()
		}
	}
	if env.Ticks%retryTicks == 0 && len(env.Store.Failing()) > 0 {
		go env.Store.Flush()
	}
	g.showFront(in)
	env.Sound.EndTick()
}

// showFront lays out what lies over all scenes.
func (g *Game) showFront(in input.Frame) {
	env := &g.env
	g.front.Begin(in, false)
	if len(env.Store.Failing()) > 0 {
		g.front.Note(g.front.Screen, ui.Left, env.Lang.Get("store.failing"))
	}
	g.front.ShowToast(g.Widgets())
	g.transition.draw(g.front.Canvas)
	if g.upright {
		g.askToTurn(g.front)
	}
	g.front.End()
}

// show runs a scene's widgets, and returns the input that they left.
func (l layer) show(in input.Frame, covered bool) input.Frame {
	l.widgets.Begin(in, covered)
	l.scene.Interface(l.widgets)
	return l.widgets.End()
}

func (g *Game) push(s Scene) {
	l := layer{s, ui.New(&g.env.Kit)}
	g.layers = append(g.layers, l)
	l.show(input.Frame{Device: g.env.Device}, false)
}

func (g *Game) serveRequests() {
	for len(g.env.requests) > 0 {
		r := g.env.requests[0]
		g.env.requests = g.env.requests[1:]
		switch {
		case r.open != nil:
			g.push(r.open)
			g.env.Sound.Fallback(sound.Open)
		case r.close && len(g.layers) > 1:
			g.layers = g.layers[:len(g.layers)-1]
			g.env.Sound.Fallback(sound.Close)
		case r.closeAll:
			g.layers = g.layers[:1]
		case r.become != nil:
			g.transition.start(r.become)
		case r.quit:
			g.quit()
		}
	}
}

func (g *Game) save() {
	g.env.saveIn = 0
	for _, l := range g.layers {
		if saver, ok := l.scene.(Saver); ok {
			saver.Save()
		}
	}
}

func (g *Game) pause() {
	for _, l := range g.layers {
		if pauser, ok := l.scene.(Pauser); ok {
			pauser.Pause()
		}
	}
}

// Suspend pauses what runs in real time, and returns when everything is saved.
func (g *Game) Suspend() {
	g.pause()
	g.save()
	g.env.Store.Flush()
}

// Paint has the scenes draw the frame, and returns it.
func (g *Game) Paint() *gfx.Screen {
	g.screen.Reset(g.env.Display)
	for _, l := range g.layers {
		l.scene.Draw(g.screen)
	}
	return g.screen
}
