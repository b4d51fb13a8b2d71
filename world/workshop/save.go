package workshop

import (
	"fmt"
	"image"
	"unicode/utf8"

	"homeward/pathfind"
	"homeward/world/grid"
	"homeward/world/mapfile"
	"homeward/world/road"
)

// The work is stored under two names, so that an edit to the small one does not rewrite the large one.
const (
	SaveName    = "workshop"
	MapSaveName = "workshop-map"
)

const saveVersion = 1

// Bench is one of the Workshop's three places to work.
type Bench int

// The benches.
const (
	SearchBench Bench = iota
	GenerateBench
	RoadBench
	Benches
)

// Layout is how a field's cells are shown.
type Layout int

// The layouts. Only Hexes goes with pathfind.Hex.
const (
	Squares Layout = iota
	Isometric
	Hexes
	Layouts
)

// The limits of the settings that are numbers.
const (
	MostGap   = 40
	MostSpeed = 10
)

// Settings is how the player has left the Workshop's controls.
type Settings struct {
	Bench  Bench           `json:"bench"`
	Layout Layout          `json:"layout"`
	Moves  pathfind.Moves  `json:"moves"`
	Method pathfind.Method `json:"method"`
	// Gap is the percentage of a tile's width that its outline takes.
	Gap   int `json:"gap"`
	Speed int `json:"speed"`
	// Learned has a bit for each prompt that is no longer needed.
	Learned uint32 `json:"learned"`
}

func (s Settings) valid() bool {
	within := func(n, most int) bool { return n >= 0 && n <= most }
	return within(int(s.Bench), int(Benches-1)) && within(int(s.Layout), int(Layouts-1)) && within(s.Gap, MostGap) && within(s.Speed, MostSpeed) &&
		s.Moves <= pathfind.Hex && s.Method <= pathfind.Dijkstra && (s.Moves == pathfind.Hex) == (s.Layout == Hexes)
}

// Save is all of the Workshop but its field.
type Save struct {
	Version  int          `json:"version"`
	Settings Settings     `json:"settings"`
	Board    SavedLevel   `json:"board"`
	Shelf    []SavedLevel `json:"shelf"`
}

// SavedLevel is a Kept as text.
type SavedLevel struct {
	Name     string `json:"name,omitempty"`
	Code     string `json:"code"`
	Solution string `json:"solution,omitempty"`
}

// NewSave returns the save of the controls, the board in hand and the shelf.
func NewSave(settings Settings, inHand Kept, shelf Shelf) Save {
	saved := func(k Kept) SavedLevel { return SavedLevel{k.Name, k.Board.Code(), k.Solution.String()} }
	s := Save{Version: saveVersion, Settings: settings, Board: saved(inHand)}
	for _, k := range shelf {
		s.Shelf = append(s.Shelf, saved(k))
	}
	return s
}

// Restore validates a save, and returns its levels.
func (s Save) Restore() (inHand Kept, shelf Shelf, err error) {
	switch {
	case s.Version != saveVersion:
		return Kept{}, nil, fmt.Errorf("version %d is not %d", s.Version, saveVersion)
	case !s.Settings.valid():
		return Kept{}, nil, fmt.Errorf("the settings %+v are out of range", s.Settings)
	}
	for i, saved := range s.Shelf {
		k, err := saved.restore()
		if err == nil {
			err = shelf.Keep(k)
		}
		if err != nil {
			return Kept{}, nil, fmt.Errorf("level %d: %w", i+1, err)
		}
	}
	inHand, err = s.Board.restore()
	return inHand, shelf, err
}

// Validate returns why a save cannot be restored, or nil.
func (s Save) Validate() error {
	_, _, err := s.Restore()
	return err
}

func (s SavedLevel) restore() (k Kept, err error) {
	if k.Name = s.Name; utf8.RuneCountInString(s.Name) > LongestName {
		return k, fmt.Errorf("a name is at most %d characters", LongestName)
	}
	if k.Board, err = ParseCode(s.Code); err == nil {
		k.Solution, err = road.ParsePlan(s.Solution)
	}
	return k, err
}

// MapSave is a Field with its tiles packed, so that the largest fits a browser's storage.
type MapSave struct {
	Version int          `json:"version"`
	Size    image.Point  `json:"size"`
	Palette []byte       `json:"palette,omitempty"`
	Tiles   []byte       `json:"tiles"`
	Ends    [2]grid.Cell `json:"ends"`
	Origin  image.Point  `json:"origin"`
	Recipe  Recipe       `json:"recipe"`
	Met     int          `json:"met"`
	Painted int          `json:"painted,omitempty"`
}

// Save returns the field's save.
func (f *Field) Save() MapSave {
	palette, tiles := packTiles(f.Tiles)
	return MapSave{saveVersion, f.Bounds().Max, palette, tiles, f.Ends, f.Origin, f.Recipe, f.Met, f.Painted}
}

// Validate returns why a save cannot be restored, or nil.
func (s MapSave) Validate() error {
	_, err := s.Restore()
	return err
}

// Restore validates a save, and returns its field.
func (s MapSave) Restore() (Field, error) { return s.RestorePaced(AtOnce) }

// Skim is Validate for all but the tiles, which take long to unpack.
func (s MapSave) Skim() error {
	bounds := image.Rectangle{Max: s.Size}
	switch {
	case s.Version != saveVersion:
		return fmt.Errorf("version %d is not %d", s.Version, saveVersion)
	case max(s.Size.X, s.Size.Y) > mapfile.MaxSide || !s.Ends[Start].In(bounds) || !s.Ends[Goal].In(bounds):
		return fmt.Errorf("the ends %v are not on a map of %v, or it is past %d a side", s.Ends, s.Size, mapfile.MaxSide)
	case !s.Recipe.valid():
		return fmt.Errorf("the recipe %+v is out of range", s.Recipe)
	}
	return nil
}

// RestorePaced is Restore for a caller that has frames to draw.
func (s MapSave) RestorePaced(pass Pass) (Field, error) {
	if err := s.Skim(); err != nil {
		return Field{}, err
	}
	tiles, err := unpackTiles(s.Palette, s.Tiles, s.Size.X*s.Size.Y, pass)
	if err != nil {
		return Field{}, fmt.Errorf("the tiles: %w", err)
	}
	return Field{s.Size.X, tiles, s.Ends, s.Origin, s.Recipe, s.Met, s.Painted}, nil
}
