// Command trailer makes the README's pictures by filming the tours: an animated GIF and a sheet of
// stills. It needs a display.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/tools/pilot"
	"homeward/tools/tours"
)

// take is so many frames of a tour, from one of its shots on.
type take struct {
	tour, shot string
	frames     int
}

// A frame lasts eight hundredths of a second, which is about five ticks.
const ticksPerFrame, frameDelay = 5, 8

var (
	film = []take{
		{"road", "road-first", 34},
		{"farm-towns", "farm-ride", 28},
		{"farm-yards", "farm-yard-lilies", 22},
		{"journey-line", "journey-laying", 24},
		{"cave-embers", "cave-embers", 26},
		{"workshop", "workshop-watching", 22},
	}
	stills = []take{
		{"journey-end", "journey-homecoming", 1}, {"farm-towns", "farm-thriving", 1}, {"journey-middle", "journey-frontier", 1},
		{"road-chapters", "road-pinehollow-last", 1}, {"cave-grotto", "cave-grotto", 1}, {"workshop", "workshop-costs", 1},
	}
	screen = image.Rect(0, 0, 640, 360)
)

func main() {
	log.SetFlags(0)
	out := flag.String("out", "docs", "write trailer.gif and screens.png to this `folder`")
	flag.Parse()
	if err := pilot.WithDisplay(func() error { return errors.Join(writeFilm(*out), writeStills(*out)) }); err != nil {
		log.Fatal(err)
	}
}

func writeFilm(folder string) error {
	var animation gif.GIF
	for _, t := range film {
		frames, err := t.record()
		if err != nil {
			return err
		}
		animation.Image = append(animation.Image, indexChanges(frames)...)
	}
	animation.Delay = slices.Repeat([]int{frameDelay}, len(animation.Image))
	var file bytes.Buffer
	return errors.Join(gif.EncodeAll(&file, &animation), os.WriteFile(filepath.Join(folder, "trailer.gif"), file.Bytes(), 0o644))
}

func writeStills(folder string) error {
	const columns = 3
	sheet := image.NewRGBA(image.Rect(0, 0, columns*screen.Dx(), len(stills)/columns*screen.Dy()))
	for i, t := range stills {
		frames, err := t.record()
		if err != nil {
			return err
		}
		draw.Draw(sheet, screen.Add(image.Pt(i%columns*screen.Dx(), i/columns*screen.Dy())), frames[0], image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	return errors.Join(png.Encode(&file, sheet), os.WriteFile(filepath.Join(folder, "screens.png"), file.Bytes(), 0o644))
}

// record plays the take's tour in a window of twice the size, as a desktop has, and keeps every
// other pixel.
func (t take) record() (frames []*image.RGBA, err error) {
	all := tours.All()
	i := slices.IndexFunc(all, func(tour tours.Tour) bool { return tour.Name == t.tour })
	if i < 0 {
		return nil, fmt.Errorf("there is no tour %q", t.tour)
	}
	p, _, err := all[i].Start(lang.English, screen.Max.Mul(2), input.Mouse)
	if err != nil {
		return nil, err
	}
	window, large, small := game.NewWindow(p.Game), ebiten.NewImage(2*screen.Dx(), 2*screen.Dy()), ebiten.NewImage(screen.Dx(), screen.Dy())
	halve := ebiten.DrawImageOptions{}
	halve.GeoM.Scale(.5, .5)
	ticks := -1
	p.OnShot = func(name string) {
		if name == t.shot {
			ticks = max(0, ticks)
		}
	}
	p.OnTick = func(*input.Devices) {
		if ticks < 0 {
			return
		}
		if ticks++; ticks%ticksPerFrame == 1 {
			window.Picture(large)
			small.DrawImage(large, &halve)
			frames = append(frames, pilot.Pixels(small))
		}
		p.Expect("the take goes on", len(frames) < t.frames)
	}
	err = p.Run(func(p *pilot.Pilot) {
		all[i].Play(p)
		p.Wait(t.frames * ticksPerFrame)
	})
	if len(frames) < t.frames {
		return nil, errors.Join(fmt.Errorf("the tour %s does not reach the shot %s", t.tour, t.shot), err)
	}
	return frames, nil
}
