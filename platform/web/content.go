package web

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"

	"homeward/assets"
	"homeward/assets/sheet"
)

// BuildTag makes a program take its content from the page, instead of embedding it.
const BuildTag = "fetchedcontent"

// deflateLevel comes within 1% of the best, in under half the time.
const deflateLevel = 8

// Content returns the game's content as the archive that such a program reads.
func Content() ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, deflateLevel) })
	err := fs.WalkDir(assets.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		name, data, err := forTheWeb(name)
		if err != nil {
			return err
		}
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		if path.Ext(name) == ".gz" {
			header.Method = zip.Store
		}
		file, err := archive.CreateHeader(header)
		if err == nil {
			_, err = file.Write(data)
		}
		return err
	})
	err = errors.Join(err, archive.Close())
	return packed.Bytes(), err
}

// forTheWeb returns a file of the content as it is, unless it is a sheet's PNG, whose bare pixels pack smaller.
func forTheWeb(name string) (newName string, data []byte, err error) {
	base, isPicture := strings.CutSuffix(name, sheet.PictureSuffix)
	if !isPicture || path.Dir(name) != "sheets" {
		data, err = fs.ReadFile(assets.Files, name)
		return name, data, err
	}
	picture, index, err := sheet.Load(assets.Files, base)
	if err != nil {
		return "", nil, err
	}
	return base + sheet.PixelsSuffix, sheet.Pixels(picture, index), nil
}
