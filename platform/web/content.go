package web

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"path"

	"homeward/assets"
)

// BuildTag makes a program take its content from the page, instead of embedding it.
const BuildTag = "fetchedcontent"

// Content returns the game's content as the archive that such a program reads.
func Content() ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err := fs.WalkDir(assets.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		if ending := path.Ext(name); ending == ".png" || ending == ".gz" {
			header.Method = zip.Store
		}
		data, readErr := fs.ReadFile(assets.Files, name)
		file, err := archive.CreateHeader(header)
		if err == nil {
			_, err = file.Write(data)
		}
		return errors.Join(readErr, err)
	})
	err = errors.Join(err, archive.Close())
	return packed.Bytes(), err
}
