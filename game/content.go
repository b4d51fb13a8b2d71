package game

import (
	"io/fs"
	"reflect"

	"homeward/assets"
)

// Content returns what load reads from the game's content, such as a scene's rules. It is read once
// for each type and then shared, so it must not be changed. Content is part of the program, so an error panics.
func Content[T any](env *Env, load func(fs.FS) (T, error)) T {
	key := reflect.TypeFor[T]()
	if content, loaded := env.content[key].(T); loaded {
		return content
	}
	content, err := load(assets.Files)
	if err != nil {
		panic(err)
	}
	env.content[key] = content
	return content
}
