//go:build fetchedcontent

package assets

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"syscall/js"
)

// Files holds the content under the same paths as in this folder. Static hosts limit the size of a
// file, so the web page fetches it as an archive beside the program.
var Files = fetched()

func fetched() fs.FS {
	source := js.Global().Get("homewardContent")
	archive := make([]byte, source.Length())
	js.CopyBytesToGo(archive, source)
	js.Global().Delete("homewardContent")
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		panic(err)
	}
	return files
}
