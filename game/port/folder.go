//go:build !js

package port

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/atotto/clipboard"
)

// Open returns the platform's port, which exports to the user's Downloads folder.
func Open() Port {
	home, _ := os.UserHomeDir() // without one, Downloads is made in the working folder
	return Folder(filepath.Join(home, "Downloads"))
}

// Folder is a port that exports to a folder, and has no picker.
type Folder string

// Export implements Port.
func (f Folder) Export(file File) (place string, err error) {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return "", err
	}
	name, ending := file.Name, path.Ext(file.Name)
	for copies := 2; ; copies++ {
		target := filepath.Join(string(f), name)
		out, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			name = fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(file.Name, ending), copies, ending)
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = out.Write(file.Data)
		if err = errors.Join(err, out.Close()); err != nil {
			return "", errors.Join(err, os.Remove(target))
		}
		return path.Join(filepath.Base(string(f)), name), nil
	}
}

// Pick implements Port.
func (Folder) Pick([]string, func(File, error)) bool { return false }

// Exports implements Port.
func (f Folder) Exports() fs.FS { return os.DirFS(string(f)) }

// Copy implements Port. On Linux it needs wl-copy, xclip or xsel.
func (Folder) Copy(text string, done func(error)) {
	go func() { done(clipboardError(clipboard.WriteAll(text))) }()
}

// Paste implements Port.
func (Folder) Paste(pasted func(File, error)) {
	go func() {
		text, err := clipboard.ReadAll()
		pasted(File{Data: []byte(text)}, clipboardError(err))
	}()
}

func clipboardError(err error) error {
	if clipboard.Unsupported {
		return ErrNoClipboardTool
	}
	return err
}

// Address implements Port.
func (Folder) Address() string { return "" }
