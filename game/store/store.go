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
	"hash/crc32"
	"io/fs"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Format is the version of what the store writes. Raise it with the version of any save type,
// so that an older game leaves such saves alone.
const Format = 1

// Medium holds named blobs. Read fails with fs.ErrNotExist for a name that was never written, and a
// Write that fails leaves the old blob whole.
type Medium interface {
	Read(name string) ([]byte, error)
	Write(name string, data []byte) error
}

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

type envelope[T any] struct {
	Format int `json:"format"`
	Data   T   `json:"data"`
}

// record is what the store knows of one name.
type record struct {
	// stored is what the medium held when this store last read or wrote it.
	stored []byte
	// good is set when stored is known to load, and so is worth keeping as the previous copy.
	good bool
	// frozen, if set, is why the name must not be written.
	frozen Trouble
}

// Store reads at once and writes in the background. It is safe for concurrent use.
type Store struct {
	mediumLock sync.Mutex
	medium     Medium
	records    map[string]*record

	queueLock sync.Mutex
	// latest holds all that was saved in this run, so that play goes on when the medium fails.
	latest  map[string][]byte
	unsaved map[string]bool
	// troubles holds what stands in the way of saving each name.
	troubles map[string]Trouble
	problems []Problem
}

// New returns a store on a medium.
func New(medium Medium) *Store {
	return &Store{medium: medium, records: map[string]*record{}, latest: map[string][]byte{}, unsaved: map[string]bool{}, troubles: map[string]Trouble{}}
}

// Save stores value under a name, and returns before the medium is written. Load the name first:
// what the store has not seen counts as the work of another window.
func Save[T any](s *Store, name string, value T) {
	data, err := json.Marshal(envelope[T]{Format, value})
	if err != nil {
		panic(fmt.Errorf("save type of %s: %w", name, err))
	}
	s.queueLock.Lock()
	defer s.queueLock.Unlock()
	if !bytes.Equal(data, s.latest[name]) {
		s.latest[name], s.unsaved[name] = data, true
	}
	if s.unsaved[name] {
		go s.Flush()
	}
}

// Load hands what is stored under a name to restore, and reports whether that accepted it.
// restore validates the value, and must change nothing when it returns an error.
func Load[T any](s *Store, name string, restore func(T) error) bool {
	s.queueLock.Lock()
	if s.troubles[name] == Elsewhere {
		// The other window's game goes on from here.
		delete(s.latest, name)
		delete(s.unsaved, name)
		delete(s.troubles, name)
	}
	latest, saved := s.latest[name]
	s.queueLock.Unlock()
	if saved && decode(latest, restore) == nil {
		return true
	}

	s.mediumLock.Lock()
	defer s.mediumLock.Unlock()
	data, err := s.medium.Read(name + ".json")
	r := &record{stored: data}
	s.records[name] = r
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return false
	case err != nil:
		r.frozen = Unread
		s.report(name, Unread, err)
		return false
	}
	switch err = decode(data, restore); {
	case err == nil:
		r.good = true
		return true
	case errors.Is(err, errTooNew):
		r.frozen = TooNew
		s.report(name, TooNew, err)
		return false
	}
	if s.medium.Write(fmt.Sprintf("%s.damaged-%08x.json", name, crc32.ChecksumIEEE(data)), data) != nil {
		r.frozen = Unwritten
	}
	if previous, readErr := s.medium.Read(name + ".previous.json"); readErr == nil && decode(previous, restore) == nil {
		s.report(name, FellBack, err)
		return true
	}
	s.report(name, Damaged, err)
	return false
}

var errTooNew = errors.New("written by a newer version of the game")

func decode[T any](data []byte, restore func(T) error) error {
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return err
	}
	var outer envelope[json.RawMessage]
	if err := json.Unmarshal(data, &outer); err != nil {
		return err
	}
	if outer.Format > Format {
		return errTooNew
	}
	var value T
	if err := json.Unmarshal(outer.Data, &value); err != nil {
		return err
	}
	return restore(value)
}

// Flush returns when all that was saved has been written, or has failed to be.
func (s *Store) Flush() {
	s.mediumLock.Lock()
	defer s.mediumLock.Unlock()
	s.queueLock.Lock()
	batch := map[string][]byte{}
	for name := range s.unsaved {
		batch[name] = s.latest[name]
	}
	clear(s.unsaved)
	s.queueLock.Unlock()

	for name, data := range batch {
		trouble, err := s.write(name, data)
		s.report(name, trouble, err)
	}
}

func (s *Store) write(name string, data []byte) (Trouble, error) {
	r := cmp.Or(s.records[name], &record{})
	if r.frozen != "" {
		return r.frozen, errors.New("left alone")
	}
	current, err := s.medium.Read(name + ".json")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Unwritten, err
	}
	if err == nil && !bytes.Equal(current, r.stored) {
		return Elsewhere, errors.New("changed by another window")
	}
	if r.good && !bytes.Equal(data, r.stored) {
		// The new save matters more than the spare, so it is tried even if there is no room for both.
		_ = s.medium.Write(name+".previous.json", r.stored)
	}
	if err := s.medium.Write(name+".json", data); err != nil {
		return Unwritten, err
	}
	s.records[name] = &record{stored: data, good: true}
	return "", nil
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
	case Elsewhere, Unwritten:
		s.unsaved[name] = true
		fallthrough
	default:
		s.troubles[name] = trouble
	}
}

// Failing reports whether anything is not being saved.
func (s *Store) Failing() bool {
	s.queueLock.Lock()
	defer s.queueLock.Unlock()
	return len(s.troubles) > 0
}

// Problems returns what has gone wrong since the last call.
func (s *Store) Problems() []Problem {
	s.queueLock.Lock()
	defer s.queueLock.Unlock()
	problems := s.problems
	s.problems = nil
	return problems
}
