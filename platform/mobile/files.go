package mobile

import (
	"io/fs"
	"os"

	"homeward/game/port"
)

// Host is what the game asks of the system. It is called on the game's thread, not the main one.
type Host interface {
	// ExportFile hands the player a file, and returns where it went.
	ExportFile(name string, data []byte) (string, error)
	// PickFile shows the system's picker, whose choice goes to App.OpenFile.
	PickFile()
	WriteClipboard(text string)
	ReadClipboard() string
}

// OpenFile gives the game a file by an open descriptor, which the game closes. A negative one
// says that the file would not open.
func (a *App) OpenFile(name string, descriptor int) {
	go func() { a.game.Env().Receive(port.Read(opened(descriptor), name)) }()
}

// opened is a file system of one file that is open already.
type opened int

func (descriptor opened) Open(name string) (fs.File, error) {
	if descriptor < 0 {
		return nil, fs.ErrPermission
	}
	return os.NewFile(uintptr(descriptor), name), nil
}

// hostPort implements port.Port.
type hostPort struct{ host Host }

func (p hostPort) Export(f port.File) (string, error) { return p.host.ExportFile(f.Name, f.Data) }

// Pick offers every file, as phones know types rather than endings.
func (p hostPort) Pick([]string, func(port.File, error)) bool {
	p.host.PickFile()
	return true
}

func (p hostPort) Copy(text string, done func(error)) {
	p.host.WriteClipboard(text)
	done(nil)
}

// Paste does not wait, as iOS may ask the player's leave first.
func (p hostPort) Paste(pasted func(port.File, error)) {
	go func() { pasted(port.File{Data: []byte(p.host.ReadClipboard())}, nil) }()
}

func (hostPort) Exports() fs.FS { return nil }

func (hostPort) Address() string { return "" }
