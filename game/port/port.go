// Package port is how files and text get in and out of the game: exports, pickers and the clipboard.
package port

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode"
)

// MaxSize is the most bytes that are read from outside: four times the largest map, as UTF-16.
const MaxSize = 32 << 20

// Why a port fails, besides the system's own errors.
var (
	ErrTooLarge        = fmt.Errorf("larger than %d MB", MaxSize>>20)
	ErrNoClipboardTool = errors.New("no wl-clipboard, xclip or xsel is installed")
	ErrInsecurePage    = errors.New("only a page served over HTTPS has a clipboard")
)

// File is something that comes from outside, or goes there. Pasted text has no name.
type File struct {
	Name string
	Data []byte
}

// Port is a platform's side of it. A callback may come at any later time, on any goroutine, and
// does not come at all if the player cancels.
type Port interface {
	// Export hands a file to the player, never over another, and returns where it went.
	Export(f File) (place string, err error)
	// Pick shows the platform's picker for files with one of the given endings.
	// It reports false if there is none; the player then chooses among Exports.
	Pick(endings []string, picked func(File, error)) bool
	// Exports returns the folder that Export writes to, or nil if the game cannot look into it.
	Exports() fs.FS
	Copy(text string, done func(error))
	Paste(pasted func(File, error))
	// Address returns the web page that the game runs in, if it does, for links.
	Address() string
}

// Read returns a file from outside, refusing one past MaxSize.
func Read(files fs.FS, name string) (f File, err error) {
	f.Name = path.Base(name)
	file, err := files.Open(name)
	if err != nil {
		return f, err
	}
	defer file.Close()
	if f.Data, err = io.ReadAll(io.LimitReader(file, MaxSize+1)); len(f.Data) > MaxSize {
		return File{Name: f.Name}, ErrTooLarge
	}
	return f, err
}

// ReadPath is Read for a path of the system's, as a command line gives it.
func ReadPath(name string) (File, error) {
	return Read(os.DirFS(filepath.Dir(name)), filepath.Base(name))
}

// SafeName returns a file name that means nothing to any system, from one that may hold a player's
// text. Its prefix keeps it from being a device's name or an option.
func SafeName(name string) string {
	const longest = 48
	ending := path.Ext(name)
	words := strings.FieldsFunc(strings.TrimSuffix(name, ending), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	stem := []rune(strings.Join(append([]string{"homeward"}, words...), "-"))
	return string(stem[:min(len(stem), longest)]) + ending
}
