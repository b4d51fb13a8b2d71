package tours

import (
	"io/fs"
	"testing/fstest"
	"time"

	"homeward/game/port"
)

// Downloads returns what is in the player's Downloads folder when a tour starts: a save from a
// newer game and, before it, a damaged one.
func Downloads() fstest.MapFS {
	return fstest.MapFS{
		"newer.json":   {Data: []byte(`{"format":99,"name":"farm","data":{}}`), ModTime: time.Unix(2e6, 0)},
		"damaged.json": {Data: []byte(`{"format":1,"name":"farm","sum":"0badf00d","data":{}}`), ModTime: time.Unix(1e6, 0)},
	}
}

// desktopPort is a desktop's port without the disk, so that a tour sees what the real program shows.
type desktopPort struct {
	port.Memory
	downloads fstest.MapFS
}

// Port returns the one that a tour starts with.
func Port() port.Port { return &desktopPort{downloads: Downloads()} }

func (d *desktopPort) Export(f port.File) (place string, err error) {
	d.downloads[f.Name] = &fstest.MapFile{Data: f.Data, ModTime: Date().AddDate(0, 0, len(d.Exported))}
	return d.Memory.Export(f)
}

func (*desktopPort) Pick([]string, func(port.File, error)) bool { return false }

func (d *desktopPort) Exports() fs.FS { return d.downloads }
