// Package store keeps settings and saves: in files on a desktop, in localStorage in a browser.
//
// It never destroys what it cannot read. A damaged save is copied aside and the one before it is
// loaded; a save from a newer game, or one that another window has changed, is left alone.
package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
)

// Medium holds named blobs. Read fails with fs.ErrNotExist for a name that was never written, and a
// Write that fails leaves the old blob whole. Removing what is not there is no error.
type Medium interface {
	Read(name string) ([]byte, error)
	Write(name string, data []byte) error
	Remove(name string) error
}

// The endings of a save's two blobs.
const (
	current  = ".json"
	previous = ".previous.json"
)

// Settings is the name of the player's choices. Unlike a game, they are those of the last window to change them.
const Settings = "settings"

// IsGame tells the name of a game's save from that of the settings, or of a record such as a best score.
func IsGame(name string) bool { return name != Settings && !strings.HasSuffix(name, "-record") }

// Trouble is a kind of problem. Its value is the key of the text that tells the player.
type Trouble string

// The kinds of problem.
const (
	FellBack  Trouble = "store.fell-back"
	Damaged   Trouble = "store.damaged"
	TooNew    Trouble = "store.too-new"
	Elsewhere Trouble = "store.elsewhere"
	Unread    Trouble = "store.unread"
	Unwritten Trouble = "store.unwritten"
)

// Problem is something that went wrong with a save. Play goes on.
type Problem struct {
	Trouble Trouble
	Name    string
	Cause   error
}

// record is what the store knows of one name.
type record struct {
	// stored is what the medium held when this store last read or wrote it.
	stored []byte
	// good is set when stored is known to load, and so is worth keeping as the previous copy.
	// damaged is set when it is known not to, until it has been copied aside.
	good, damaged bool
	// frozen, if set, is why the name must not be written.
	frozen Trouble
}

// Store reads at once and writes in the background. It is safe for concurrent use.
type Store struct {
	// Rest is called between the long steps of Load and Peek, which may be holding up all writes.
	Rest func()

	mediumLock sync.Mutex
	medium     Medium
	records    map[string]*record

	queueLock sync.Mutex
	// unsaved holds what has yet to reach the medium, so that play goes on when that fails.
	unsaved map[string][]byte
	// troubles holds what stands in the way of saving each name.
	troubles map[string]Trouble
	problems []Problem
	// inPlay holds the names that have been loaded since Leave.
	inPlay map[string]bool
}

// New returns a store on a medium.
func New(medium Medium) *Store {
	return &Store{Rest: func() {}, medium: medium, records: map[string]*record{}, unsaved: map[string][]byte{}, troubles: map[string]Trouble{}, inPlay: map[string]bool{}}
}

// Save stores value under a name, and returns before the medium is written. Load the name first:
// what the store has not seen counts as the work of another window.
func Save[T any](s *Store, name string, value T) {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Errorf("save type of %s: %w", name, err))
	}
	s.queueLock.Lock()
	defer s.queueLock.Unlock()
	s.unsaved[name] = seal(name, data)
	go s.Flush()
}

// Flush returns when all that was saved has been written, or has failed to be.
func (s *Store) Flush() {
	s.mediumLock.Lock()
	defer s.mediumLock.Unlock()
	s.queueLock.Lock()
	batch := maps.Clone(s.unsaved)
	s.queueLock.Unlock()

	for name, file := range batch {
		trouble, err := s.write(name, file)
		s.queueLock.Lock()
		if err == nil && bytes.Equal(file, s.unsaved[name]) {
			delete(s.unsaved, name)
		}
		s.queueLock.Unlock()
		s.report(name, trouble, err)
	}
}

func (s *Store) write(name string, file []byte) (Trouble, error) {
	r := cmp.Or(s.records[name], &record{})
	if r.good && bytes.Equal(file, r.stored) {
		return "", nil
	}
	there, err := s.medium.Read(name + current)
	switch {
	// A save that another window has deleted, to start again, is still that window's.
	case errors.Is(err, fs.ErrNotExist) && r.frozen != Elsewhere:
	case r.frozen != "":
		return r.frozen, errors.New("left alone")
	case err != nil:
		return Unwritten, err
	case !bytes.Equal(there, r.stored) && !givesWay(name, there):
		r.frozen, s.records[name] = Elsewhere, r
		return Elsewhere, errors.New("changed by another window")
	}
	if err := s.keepDamaged(name, r); err != nil {
		return Unwritten, err
	}
	// The new save matters more than the spare, which gives up its room if there is none for both.
	if r.good {
		_ = s.medium.Write(name+previous, r.stored)
	}
	err = s.medium.Write(name+current, file)
	if err != nil && r.good && s.medium.Remove(name+previous) == nil {
		err = s.medium.Write(name+current, file)
	}
	if err != nil {
		return Unwritten, err
	}
	s.records[name] = &record{stored: file, good: true}
	return "", nil
}

// givesWay reports whether a file that another window has written may be replaced.
func givesWay(name string, file []byte) bool {
	if name != Settings {
		return false
	}
	_, err := Unseal(file)
	return err == nil
}

// report notes how a read or a write went. A trouble is told once, until it has passed.
func (s *Store) report(name string, trouble Trouble, cause error) {
	s.queueLock.Lock()
	defer s.queueLock.Unlock()
	if trouble != "" && trouble != s.troubles[name] {
		s.problems = append(s.problems, Problem{trouble, name, cause})
	}
	switch trouble {
	case "", FellBack, Damaged:
		delete(s.troubles, name)
	default:
		s.troubles[name] = trouble
	}
}

// Leave says that the games loaded so far are no longer being played.
func (s *Store) Leave() {
	s.queueLock.Lock()
	defer s.queueLock.Unlock()
	clear(s.inPlay)
}

// Failing returns the games that are not being saved, in order: any that waits for the medium to
// take it, and those in play whose stored save is left alone.
func (s *Store) Failing() (names []string) {
	s.queueLock.Lock()
	defer s.queueLock.Unlock()
	for name, trouble := range s.troubles {
		if IsGame(name) && (trouble == Unwritten || s.inPlay[name]) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// Problems returns what has gone wrong since the last call.
func (s *Store) Problems() []Problem {
	s.queueLock.Lock()
	defer s.queueLock.Unlock()
	problems := s.problems
	s.problems = nil
	return problems
}

// Keep writes a blob that is not a save, such as a report, beside the saves.
func (s *Store) Keep(name string, data []byte) error {
	s.mediumLock.Lock()
	defer s.mediumLock.Unlock()
	return s.medium.Write(name, data)
}
