// Bake renders the recipes in assets/models into the sprite sheets in assets/sheets.
//
// Usage, from the repository's root:
//
//	bake [SHEET...]                              write the sheets (all of them if none is named)
//	bake -check [SHEET...]                       fail if a sheet differs from its recipe
//	bake -contact DIR [-only REGEXP] [SHEET...]  write labelled, enlarged contact sheets instead
//	bake music -out DIR [PIECE...]               write each piece of music as a WAV file
package main

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"homeward/assets/models/pix"
)

type options struct {
	out, contact, only string
	check              bool
	zoom               int
}

func main() {
	var o options
	flag.StringVar(&o.out, "out", filepath.Join("assets", "sheets"), "the sheets' `folder`")
	flag.BoolVar(&o.check, "check", false, "write nothing, and fail if a sheet is stale")
	flag.StringVar(&o.contact, "contact", "", "write contact sheets to this `folder` instead of baking")
	flag.StringVar(&o.only, "only", "", "with -contact, show only the clips whose names match this `regexp`")
	flag.IntVar(&o.zoom, "zoom", 3, "with -contact, how many `times` to enlarge")
	flag.Parse()
	var err error
	if flag.Arg(0) == "music" {
		err = bakeMusic(flag.Args()[1:])
	} else {
		err = run(o, recipes(), flag.Args())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bake:", err)
		os.Exit(1)
	}
}

func run(o options, recipes map[string]func() []pix.Clip, names []string) error {
	only, err := regexp.Compile(o.only)
	switch {
	case err != nil:
		return fmt.Errorf("-only: %w", err)
	case o.only != "" && o.contact == "":
		return fmt.Errorf("-only %s needs -contact: a sheet is always baked whole", o.only)
	case o.check && o.contact != "":
		return fmt.Errorf("-check writes nothing, so it cannot go with -contact %s", o.contact)
	case o.zoom < 1 || o.zoom > maxZoom:
		return fmt.Errorf("-zoom %d: want 1 to %d", o.zoom, maxZoom)
	}
	known := slices.Sorted(maps.Keys(recipes))
	if len(names) == 0 {
		names = known
	}
	for _, name := range names {
		if recipes[name] == nil {
			return fmt.Errorf("no sheet is named %q: there are %v, and flags go first", name, known)
		}
	}
	matched := 0
	for _, name := range names {
		clips := slices.DeleteFunc(recipes[name](), func(c pix.Clip) bool { return !only.MatchString(c.Name) })
		if err := bakeSheet(o, name, clips); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		matched += len(clips)
	}
	if matched == 0 {
		return fmt.Errorf("-only %s matches no clip of %v", o.only, names)
	}
	return nil
}

func bakeSheet(o options, name string, clips []pix.Clip) error {
	for _, clip := range clips {
		if clip.Facings < 1 || clip.Frames < 1 {
			return fmt.Errorf("the clip %q has no frames", clip.Name)
		}
	}
	drawn := drawAll(clips)
	if o.contact != "" {
		return writeContacts(filepath.Join(o.contact, name), drawn, o.zoom)
	}
	packed, err := pack(drawn)
	if err != nil {
		return err
	}
	if o.check {
		return packed.check(filepath.Join(o.out, name))
	}
	return packed.write(filepath.Join(o.out, name))
}
