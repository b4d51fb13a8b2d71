// Homeward is a game about a hunter, a very lazy horse and the long way home.
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"log"
	"os"
	"runtime/debug"
	"strconv"
	"time"

	"homeward/game"
	"homeward/game/lang"
	"homeward/game/port"
	"homeward/game/store"
	"homeward/platform/desktop"
	"homeward/scenes"
)

// release is the version of a packaged build, which the linker sets.
var release string

func main() {
	desktop.JoinConsole()
	log.SetFlags(0)
	log.SetPrefix("homeward: ")
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	config := game.Config{Locale: game.Locale(), Handheld: game.Handheld(), Size: image.Pt(1280, 720)}
	var size image.Point
	flags := flag.NewFlagSet("homeward", flag.ExitOnError)
	scene := flags.String("scene", string(game.Title), "go straight to a `scene`: title, journey, farm, frontier, road, cave or workshop")
	data := flags.String("data", "", "keep saves and settings in this `folder` (default: homeward in the user's configuration folder)")
	level := flags.String("level", "", "open a road level's share `code` or link in the Workshop")
	showVersion := flags.Bool("version", false, "print the version and exit")
	mute := flags.Bool("mute", false, "play no sound")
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
	flags.Func("size", "window size as `WxH` (default: as it was left, or 1280x720)", func(s string) (err error) {
		size, err = desktop.ParseSize(s)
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
		file, err := port.ReadPath(name)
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
	window := game.NewWindow(g)
	if !*mute {
		window.StartSound()
	}
	return desktop.Run(window, config.Medium, size)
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

// version is the package's, or else what the Go tool stamped from the repository: a tag or a commit.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		return info.Main.Version
	}
	return release
}
