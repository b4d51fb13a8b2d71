package workshop

import (
	"bytes"
	"compress/flate"
	"errors"
	"io"
	"slices"

	"homeward/world/mapfile"
)

// Deflate's time goes by the byte, so tiles of few kinds are first packed several to a byte, lowest
// bits first, as indices into a palette. With no palette a byte is a tile.
const longestPalette = 16

// noTile is what a file could not hold as a tile.
const noTile mapfile.Tile = '\n'

func bitsPerTile(palette []byte) int {
	switch n := len(palette); {
	case n == 0 || n > longestPalette:
		return 8
	case n > 4:
		return 4
	case n > 2:
		return 2
	}
	return 1
}

func packTiles(tiles []mapfile.Tile) (palette, deflated []byte) {
	var used [256]bool
	for _, tile := range tiles {
		used[tile] = true
	}
	var index [256]byte
	for tile := range used {
		if index[tile] = byte(tile); used[tile] {
			palette = append(palette, byte(tile))
		}
	}
	if len(palette) > longestPalette {
		palette = nil
	}
	for i, tile := range palette {
		index[tile] = byte(i)
	}
	bits := bitsPerTile(palette)
	packed := make([]byte, (len(tiles)*bits+7)/8)
	for i, tile := range tiles {
		at := uint(i * bits)
		packed[at/8] |= index[tile] << (at % 8)
	}
	// The level is valid and the buffer takes everything, so nothing here fails.
	var out bytes.Buffer
	w, _ := flate.NewWriter(&out, flate.HuffmanOnly)
	_, _ = w.Write(packed)
	_ = w.Close()
	return palette, out.Bytes()
}

func unpackTiles(palette, deflated []byte, count int, pass Pass) ([]mapfile.Tile, error) {
	const partBytes, inflateWork = 1 << 16, 5 // inflating a byte counts for so many cells
	bits := bitsPerTile(palette)
	packed := make([]byte, (count*bits+7)/8)
	inflater := flate.NewReader(bytes.NewReader(deflated))
	for part := range slices.Chunk(packed, partBytes) {
		pass(inflateWork * len(part))
		if _, err := io.ReadFull(inflater, part); err != nil {
			return nil, err
		}
	}
	pass(len(packed))
	perByte := 8 / bits
	var runs [256][8]mapfile.Tile
	var sound [256]bool
	for b := range runs {
		for i := range perByte {
			switch index := b >> (i * bits) & (1<<bits - 1); {
			case len(palette) == 0:
				runs[b][i] = mapfile.Tile(index)
			case index < len(palette):
				runs[b][i] = mapfile.Tile(palette[index])
			default:
				runs[b][i] = noTile
			}
		}
		sound[b] = !slices.Contains(runs[b][:], noTile)
	}
	// A whole run is one store, and the next overwrites what it has too many.
	tiles := make([]mapfile.Tile, count+len(runs[0]))
	for i, b := range packed {
		if !sound[b] {
			return nil, errors.New("one is a line break, or is not in the palette")
		}
		*(*[8]mapfile.Tile)(tiles[i*perByte:]) = runs[b]
	}
	return tiles[:count], nil
}
