package game

import (
	"io/fs"
	"reflect"
	"sync"
	"time"

	"homeward/assets"
)

// contents holds what has been read of the game's content, or is being read.
type contents struct {
	// readers has, for each type T, a func() (T, error) that reads once.
	readers map[reflect.Type]any
	// expected is a read that the window has yet to start.
	expected func()
}

// Content returns what load reads from the game's content, such as a scene's rules. It is read once
// for each type and then shared, so it must not be changed. Content is part of the program, so an error panics.
func Content[T any](env *Env, load func(fs.FS) (T, error)) T {
	content, err := reader(&env.content, load, env.Files())()
	if err != nil {
		panic(err)
	}
	return content
}

// Expect says that Content will be asked for, so that a window reads it between frames meanwhile.
func Expect[T any](env *Env, load func(fs.FS) (T, error)) {
	read := reader(&env.content, load, restfulFiles{assets.Files, dozer()})
	env.content.expected = func() { _, _ = read() } // Content gets the error
}

// readAhead starts on what is expected.
func (c *contents) readAhead() {
	if c.expected != nil {
		go c.expected()
		c.expected = nil
	}
}

func reader[T any](c *contents, load func(fs.FS) (T, error), files fs.FS) func() (T, error) {
	key := reflect.TypeFor[T]()
	read, known := c.readers[key].(func() (T, error))
	if !known {
		read = sync.OnceValues(func() (T, error) { return load(files) })
		c.readers[key] = read
	}
	return read
}

// restfulFiles offers its reader a rest before each file.
type restfulFiles struct {
	fs.FS
	rest func()
}

func (f restfulFiles) Open(name string) (fs.File, error) {
	f.rest()
	return f.FS.Open(name)
}

// Files returns the game's content, as a scene that is being made should read it.
func (e *Env) Files() fs.FS { return restfulFiles{assets.Files, e.pacer.rest} }

// Rest lets a frame be shown, if a scene is being made and has had its share of this one.
func (e *Env) Rest() { e.pacer.rest() }

// dozer returns a rest for a goroutine that reads beside the game. A browser has one thread, and shows no frame until every goroutine waits.
func dozer() (rest func()) {
	const work, pause = 5 * time.Millisecond, time.Millisecond
	var resumed time.Time
	return func() {
		if time.Since(resumed) > work {
			time.Sleep(pause)
			resumed = time.Now()
		}
	}
}
