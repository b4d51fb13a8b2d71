package store

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
)

// Load hands what is stored under a name to restore, and reports whether that accepted it.
// restore validates the value, and must change nothing when it returns an error.
func Load[T any](s *Store, name string, restore func(T) error) bool {
	accept := accepter(s, restore)
	s.queueLock.Lock()
	s.inPlay[name] = true
	s.queueLock.Unlock()
	if s.pending(name, accept) {
		return true
	}
	s.mediumLock.Lock()
	defer s.mediumLock.Unlock()
	s.forget(name)
	f := s.find(name, accept)
	s.records[name] = &f.record
	// If there is no room for the copy now, it is tried again before the save is written over.
	_ = s.keepDamaged(name, &f.record)
	s.report(name, f.trouble, f.cause)
	return f.loaded
}

// Peek is Load for a list of saves: it changes nothing and tells nobody. It also returns the trouble
// that Load would meet.
func Peek[T any](s *Store, name string, look func(T) error) (found bool, trouble Trouble) {
	return s.peek(name, accepter(s, look))
}

// accepter returns a function that unseals a file, decodes it and gives it to take, with a rest before each of the three.
func accepter[T any](s *Store, take func(T) error) func(file []byte) error {
	return func(file []byte) error {
		s.Rest()
		e, err := Unseal(file)
		if err != nil {
			return err
		}
		s.Rest()
		return Decode(e, func(value T) error {
			s.Rest()
			return take(value)
		})
	}
}

// Vacant reports whether nothing at all, whole or damaged, is saved under a name.
func (s *Store) Vacant(name string) bool {
	found, trouble := s.peek(name, func([]byte) error { return nil })
	return !found && trouble == ""
}

// Export returns, as a file, the save that Load would go on from, even if it could not be stored.
func (s *Store) Export(name string) (file []byte, found bool) {
	found, _ = s.peek(name, func(candidate []byte) (err error) {
		file = candidate
		_, err = Unseal(file)
		return err
	})
	return file, found
}

// Rescue is Export for the game as this window last saved it, whatever another has stored since.
func (s *Store) Rescue(name string) (file []byte, found bool) {
	if file, _ = s.waiting(name); file != nil {
		return file, true
	}
	return s.Export(name)
}

// Import stores a save that its owner has validated. What it replaces becomes the previous copy.
func (s *Store) Import(name string, e Envelope) {
	s.Flush()
	s.mediumLock.Lock()
	s.forget(name)
	f := s.find(name, func(file []byte) error { _, err := Unseal(file); return err })
	if f.frozen == TooNew {
		f.frozen, f.damaged = "", true
	}
	s.records[name] = &f.record
	s.mediumLock.Unlock()
	Save(s, name, e.Data)
}

// Delete removes a save and its previous copy. If it fails, the save is as it was.
func (s *Store) Delete(name string) error {
	s.mediumLock.Lock()
	defer s.mediumLock.Unlock()
	for _, ending := range []string{previous, current} {
		if err := s.medium.Remove(name + ending); err != nil {
			return err
		}
	}
	s.forget(name)
	delete(s.records, name)
	return nil
}

func (s *Store) peek(name string, accept func([]byte) error) (found bool, trouble Trouble) {
	if s.pending(name, accept) {
		return true, ""
	}
	s.mediumLock.Lock()
	defer s.mediumLock.Unlock()
	f := s.find(name, accept)
	return f.loaded, f.trouble
}

// pending offers a save of this run that the medium lacks. Another window's game goes before it,
// and so does one that could not be opened before and can be now.
func (s *Store) pending(name string, accept func([]byte) error) bool {
	file, trouble := s.waiting(name)
	return file != nil && trouble != Elsewhere && (trouble != Unread || !s.readable(name)) && accept(file) == nil
}

// waiting returns the save that has yet to reach the medium, if any, and what keeps it.
func (s *Store) waiting(name string) ([]byte, Trouble) {
	s.queueLock.Lock()
	defer s.queueLock.Unlock()
	return s.unsaved[name], s.troubles[name]
}

func (s *Store) readable(name string) bool {
	s.mediumLock.Lock()
	defer s.mediumLock.Unlock()
	_, err := s.medium.Read(name + current)
	return err == nil
}

func (s *Store) forget(name string) {
	s.queueLock.Lock()
	defer s.queueLock.Unlock()
	delete(s.unsaved, name)
	delete(s.troubles, name)
}

// finding is what the medium holds under a name.
type finding struct {
	record
	// loaded is set if the save or its previous copy was accepted.
	loaded  bool
	trouble Trouble
	cause   error
}

// find offers the stored save and then, if that is damaged, the one before it.
func (s *Store) find(name string, accept func([]byte) error) (f finding) {
	f.stored, f.cause = s.medium.Read(name + current)
	if errors.Is(f.cause, fs.ErrNotExist) {
		return finding{}
	}
	if f.cause != nil {
		f.trouble, f.frozen = Unread, Unread
		return f
	}
	fallBack := func() bool {
		spare, err := s.medium.Read(name + previous)
		return err == nil && accept(spare) == nil
	}
	switch f.cause = accept(f.stored); {
	case f.cause == nil:
		f.good, f.loaded = true, true
	case errors.Is(f.cause, ErrTooNew):
		f.trouble, f.frozen = TooNew, TooNew
	case fallBack():
		f.trouble, f.damaged, f.loaded = FellBack, true, true
	default:
		f.trouble, f.damaged = Damaged, true
	}
	return f
}

// keepDamaged copies a damaged save aside, under a name that no other damage will take.
func (s *Store) keepDamaged(name string, r *record) error {
	if !r.damaged {
		return nil
	}
	err := s.medium.Write(fmt.Sprintf("%s.damaged-%08x.json", name, crc32.ChecksumIEEE(r.stored)), r.stored)
	r.damaged = err != nil
	return err
}
