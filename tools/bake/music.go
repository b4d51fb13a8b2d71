package main

import (
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"homeward/assets"
	"homeward/game/sound/score"
	"homeward/game/sound/synth"
)

// bakeMusic writes pieces as WAV files: those that args name, or else all of the game's.
func bakeMusic(args []string) error {
	flags := flag.NewFlagSet("bake music", flag.ExitOnError)
	out := flags.String("out", "", "the `folder` to write to")
	tension := flags.Float64("tension", 0, "play at this tension, from 0 to 1")
	effects := flags.Bool("effects", false, "write the effects instead of the pieces")
	if err := flags.Parse(args); err != nil {
		return err
	}
	switch {
	case *out == "":
		return errors.New("usage: bake music -out DIR [-tension T] [-effects] [PIECE | FILE.score ...]")
	case !(*tension >= 0 && *tension <= 1):
		return fmt.Errorf("-tension %v: want 0 to 1", *tension)
	case *effects && flags.NArg() > 0:
		return fmt.Errorf("-effects writes them all, and takes no name such as %q", flags.Arg(0))
	}
	library := score.NewLibrary(assets.Files)
	if *effects {
		return bakeEffects(library, *out)
	}
	known, err := library.Pieces()
	if err != nil {
		return err
	}
	names := flags.Args()
	if len(names) == 0 {
		names = known
	}
	for _, name := range names {
		var piece *synth.Score
		switch {
		case slices.Contains(known, name):
			piece, err = library.Piece(name)
		case strings.EqualFold(filepath.Ext(name), score.Extension):
			piece, err = readScore(name)
			name = filepath.Base(name[:len(name)-len(score.Extension)])
		default:
			err = fmt.Errorf("no piece is named %q: there are %v, and flags go first", name, known)
		}
		if err != nil {
			return err
		}
		if err := writeWAV(*out, name, synth.Loop(piece, *tension)); err != nil {
			return err
		}
	}
	return nil
}

func readScore(path string) (*synth.Score, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	piece, err := score.ReadPiece(file, synth.NewOrchestra())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return piece, nil
}

func bakeEffects(library *score.Library, out string) error {
	bank, err := library.Bank()
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(bank.Effects)) {
		if err := writeWAV(out, name, synth.NewBand(1).Record(&bank.Effects[name].Score)); err != nil {
			return err
		}
	}
	return nil
}

// writeWAV writes stereo frames as 16-bit PCM.
func writeWAV(folder, name string, samples []float32) error {
	const pcm, channels, sampleBytes, formatBytes, headerBytes = 1, 2, 2, 16, 44
	order, size := binary.LittleEndian, uint32(len(samples)*sampleBytes)
	wav := order.AppendUint32(append(make([]byte, 0, headerBytes+size), "RIFF"...), headerBytes-8+size)
	wav = order.AppendUint32(append(wav, "WAVEfmt "...), formatBytes)
	wav = order.AppendUint16(order.AppendUint16(wav, pcm), channels)
	wav = order.AppendUint32(order.AppendUint32(wav, synth.Rate), synth.Rate*channels*sampleBytes)
	wav = order.AppendUint16(order.AppendUint16(wav, channels*sampleBytes), 8*sampleBytes)
	wav = order.AppendUint32(append(wav, "data"...), size)
	for _, x := range samples {
		wav = order.AppendUint16(wav, uint16(int16(math.Round(float64(min(max(x, -1), 1))*math.MaxInt16))))
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	path := filepath.Join(folder, name+".wav")
	fmt.Printf("%s  %.1f s\n", path, float64(len(samples))/channels/synth.Rate)
	return os.WriteFile(path, wav, 0o644)
}
