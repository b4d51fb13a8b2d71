// Command shots writes a PNG of every screen, in every language, by playing the tours. It needs a display.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/tools/pilot"
	"homeward/tools/tours"
)

type options struct {
	out, tour, language string
	device              input.Device
	size                image.Point
	density             float64
	// written counts the pictures of each name, as tours pass some screens more than once.
	written map[string]int
}

func main() {
	log.SetFlags(0)
	o := options{size: image.Pt(1280, 720), written: map[string]int{}}
	flag.StringVar(&o.out, "out", "dist/shots", "write the pictures to this `folder`")
	flag.StringVar(&o.tour, "tour", "", "play only the tours whose `name` starts like this")
	flag.StringVar(&o.language, "lang", "", "use only this `language`")
	flag.IntVar(&o.size.X, "width", o.size.X, "the window's width")
	flag.IntVar(&o.size.Y, "height", o.size.Y, "the window's height")
	flag.Float64Var(&o.density, "density", 1, "how many of its pixels make a device-independent one: about 3 on a phone")
	flag.Func("device", "play by this `device`: mouse, touch, keys or pad", func(name string) error {
		devices := []input.Device{input.Mouse, input.Touch, input.Keyboard, input.Gamepad}
		i := slices.IndexFunc(devices, func(d input.Device) bool { return d.String() == name })
		if i < 0 {
			return fmt.Errorf("want one of %v", devices)
		}
		o.device = devices[i]
		return nil
	})
	flag.Parse()
	if err := errors.Join(os.MkdirAll(o.out, 0o750), pilot.WithDisplay(o.shootAll)); err != nil {
		log.Fatal(err)
	}
}

func (o options) shootAll() error {
	var errs []error
	for _, tour := range tours.All() {
		for _, language := range lang.All() {
			if strings.HasPrefix(tour.Name, o.tour) && strings.HasPrefix(string(language), o.language) {
				errs = append(errs, o.shoot(tour, language))
			}
		}
	}
	return errors.Join(errs...)
}

func (o options) shoot(tour tours.Tour, language lang.Language) error {
	p, _, err := tour.Start(language, o.size, o.device)
	if err != nil {
		return err
	}
	p.Game.Env().Display.Density = o.density
	window, picture := game.NewWindow(p.Game), ebiten.NewImage(o.size.X, o.size.Y)
	var errs []error
	p.OnShot = func(name string) {
		window.Picture(picture)
		var file bytes.Buffer
		name += "-" + string(language)
		if o.written[name]++; o.written[name] > 1 {
			name += "-" + strconv.Itoa(o.written[name])
		}
		path := filepath.Join(o.out, name+".png")
		errs = append(errs, png.Encode(&file, pilot.Pixels(picture)), os.WriteFile(path, file.Bytes(), 0o600))
		fmt.Println(path)
	}
	if err := p.Run(tour.Play); err != nil {
		p.OnShot(tour.Name + "-failed")
		errs = append(errs, fmt.Errorf("tour %s: %w", tour.Name, err))
	}
	return errors.Join(errs...)
}
