package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"homeward/tools/release"
)

// mode returns a packed file's permissions. It goes by the name, as not every system that packs keeps them.
func mode(name string) fs.FileMode {
	if strings.EqualFold(path.Base(name), "homeward") {
		return 0o755
	}
	return 0o644
}

func (j job) deliverZip(files release.Files) error {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: j.Time}
		header.SetMode(mode(name))
		file, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(files[name]); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return j.deliver(".zip", packed.Bytes())
}

func (j job) deliverTar(files release.Files) error {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	archive := tar.NewWriter(packer)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(files[name])), Mode: int64(mode(name)), ModTime: j.Time}); err != nil {
			return err
		}
		if _, err := archive.Write(files[name]); err != nil {
			return err
		}
	}
	if err := errors.Join(archive.Close(), packer.Close()); err != nil {
		return err
	}
	return j.deliver(".tar.gz", packed.Bytes())
}
