package main

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/png"
	"slices"
)

// repackPNG returns a PNG of the same pixels with its rows unfiltered. The standard encoder's
// filters suit photographs; they hide the exact repeats that pixel art is made of.
func repackPNG(original []byte) ([]byte, error) {
	decoded, err := png.Decode(bytes.NewReader(original))
	if err != nil {
		return nil, err
	}
	picture, isRGBA := decoded.(*image.NRGBA)
	if !isRGBA {
		return original, nil
	}
	const noFilter, depth, rgba = 0, 8, 6
	rows := make([]byte, 0, len(picture.Pix)+picture.Rect.Dy())
	for row := range slices.Chunk(picture.Pix, picture.Stride) {
		rows = append(append(rows, noFilter), row...)
	}
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	_, err = packer.Write(rows)
	err = errors.Join(err, packer.Close())

	header := binary.BigEndian.AppendUint32(nil, uint32(picture.Rect.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(picture.Rect.Dy()))
	header = append(header, depth, rgba, 0, 0, 0)
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"), chunk("IHDR", header), chunk("IDAT", packed.Bytes()), chunk("IEND", nil)), err
}

func chunk(kind string, data []byte) []byte {
	body := append([]byte(kind), data...)
	out := append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), body...)
	return binary.BigEndian.AppendUint32(out, crc32.ChecksumIEEE(body))
}
