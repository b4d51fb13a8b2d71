// Homeward is a game about a hunter, a very lazy horse and the long way home.
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game"
	"homeward/game/lang"
	"homeward/game/port"
	"homeward/game/store"
	"homeward/scenes"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("homeward: ")
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	config := game.Config{Locale: game.Locale(), Size: image.Pt(1280, 720)}
	flags := flag.NewFlagSet("homeward", flag.ExitOnError)
	scene := flags.String("scene", string(game.Title), "go straight to a `scene`: title, journey, farm, frontier, road, cave or workshop")
	data := flags.String("data", "", "keep saves and settings in this `folder` (default: homeward in the user's configuration folder)")
	level := flags.String("level", "", "open a road level's share `code` or link in the Workshop")
	showVersion := flags.Bool("version", false, "print the version and exit")
	flags.Bool("mute", false, "play no sound")
	flags.Func("seed", "start new games from this `number`", func(s string) (err error) {
		config.Seed, err = parseSeed(s)
		return err
	})
	flags.Func("date", "play the daily board of this `day`, such as 2027-01-31 (default today)", func(s string) (err error) {
		if config.Date, err = time.Parse(time.DateOnly, s); err != nil {
			return errors.New("want a date as YYYY-MM-DD, such as 2027-01-31")
		}
		return nil
	})
	flags.Func("lang", "`language`: en or ko", func(s string) (err error) {
		config.Language, err = lang.Parse(s)
		return err
	})
	flags.Func("size", "window size as `WxH` (default 1280x720)", func(s string) (err error) {
		config.Size, err = parseSize(s)
		return err
	})
	if err := flags.Parse(os.Args[1:]); err != nil {
		return err
	}
	if flags.NArg() > 1 {
		return fmt.Errorf("unexpected argument %q: give flags first, then at most one file to open; see -help", flags.Arg(1))
	}
	if *showVersion {
		fmt.Println("Homeward", version())
		return nil
	}

	var err error
	if config.Medium, err = store.Open(*data); err != nil {
		return err
	}
	config.Route, config.Port = game.Route(*scene), port.Open()
	switch name := flags.Arg(0); {
	case name != "":
		file, err := port.Read(os.DirFS(filepath.Dir(name)), filepath.Base(name))
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		config.File = &file
	case *level != "":
		config.File = &port.File{Data: []byte(*level)}
	}
	g, err := game.New(config, scenes.All())
	if err != nil {
		return err
	}
	ebiten.SetWindowTitle("Homeward")
	ebiten.SetWindowSize(config.Size.X, config.Size.Y)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	// Every scene paints the whole screen.
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGame(game.NewWindow(g))
}

func parseSeed(s string) (*uint64, error) {
	if negative, err := strconv.ParseInt(s, 10, 64); err == nil && negative < 0 {
		return new(uint64(negative)), nil
	}
	seed, err := strconv.ParseUint(s, 10, 64)
	if err != nil {
		return nil, errors.New("want a whole number that fits 64 bits")
	}
	return &seed, nil
}

func parseSize(s string) (image.Point, error) {
	const least, most = 160, 8192
	w, h, _ := strings.Cut(strings.ToLower(s), "x")
	width, errW := strconv.Atoi(w)
	height, errH := strconv.Atoi(h)
	if errW != nil || errH != nil || min(width, height) < least || max(width, height) > most {
		return image.Point{}, fmt.Errorf("want WIDTHxHEIGHT, each from %d to %d, such as 1280x720", least, most)
	}
	return image.Pt(width, height), nil
}

// version is what the Go tool stamped from the repository: a tag or a commit.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "(unknown)"
}
