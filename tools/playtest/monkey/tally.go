package monkey

import (
	"maps"
	"path"
	"reflect"

	"homeward/game"
)

// Tally holds the figures of each scene by its package's name. Dialogs and hosted scenes count towards the scene under them.
type Tally map[string]*Figures

// Figures says how much of a scene was played.
type Figures struct {
	Inputs, Ticks int
	// Seen holds the names of the widgets that the monkey has had to choose from, and Pressed those that it has aimed a press at.
	Seen, Pressed map[string]bool
}

// Add takes in another tally.
func (t Tally) Add(other Tally) {
	for scene, more := range other {
		f := t.named(scene)
		f.Inputs, f.Ticks = f.Inputs+more.Inputs, f.Ticks+more.Ticks
		maps.Copy(f.Seen, more.Seen)
		maps.Copy(f.Pressed, more.Pressed)
	}
}

func (t Tally) of(g *game.Game) *Figures {
	return t.named(path.Base(reflect.TypeOf(g.Scene()).Elem().PkgPath()))
}

func (t Tally) named(scene string) *Figures {
	if t[scene] == nil {
		t[scene] = &Figures{Seen: map[string]bool{}, Pressed: map[string]bool{}}
	}
	return t[scene]
}
