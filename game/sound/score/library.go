package score

import (
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"homeward/game/sound/synth"
)

// Extension ends the name of a piece's file.
const Extension = ".score"

const (
	folder   = "music"
	bankFile = folder + "/effects.txt"
)

// Library reads the game's music when it is first asked for.
type Library struct {
	files     fs.FS
	orchestra *synth.Orchestra
	pieces    map[string]*synth.Score
}

// NewLibrary returns the music among the game's assets.
func NewLibrary(files fs.FS) *Library {
	return &Library{files, synth.NewOrchestra(), map[string]*synth.Score{}}
}

// Pieces returns the names of all pieces.
func (l *Library) Pieces() ([]string, error) {
	names, err := fs.Glob(l.files, path.Join(folder, "*"+Extension))
	for i, name := range names {
		names[i] = strings.TrimSuffix(path.Base(name), Extension)
	}
	return names, err
}

// Piece returns a piece by its name, and the same one each time.
func (l *Library) Piece(name string) (piece *synth.Score, err error) {
	if piece = l.pieces[name]; piece == nil {
		piece, err = load(l, path.Join(folder, name+Extension), ReadPiece)
		l.pieces[name] = piece
	}
	return piece, err
}

// Bank reads the effects and the ambiences.
func (l *Library) Bank() (Bank, error) { return load(l, bankFile, ReadBank) }

func load[T any](l *Library, name string, read func(io.Reader, *synth.Orchestra) (T, error)) (content T, err error) {
	file, err := l.files.Open(name)
	if err != nil {
		return content, err
	}
	defer file.Close()
	if content, err = read(file, l.orchestra); err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return content, err
}
