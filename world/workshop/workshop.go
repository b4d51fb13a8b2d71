// Package workshop holds what the Workshop edits: a grid map with a start and a goal, and a road
// board. It has their edits and history, the solver's verdict, share codes, files and the save.
package workshop

// Refusal is why an edit, a code or a level is turned down.
type Refusal string

// The refusals. Each value is stable, and fit for a catalogue key.
const (
	OffTheMap    Refusal = "off-the-map"
	InAWall      Refusal = "in-a-wall"
	UnderAFigure Refusal = "under-a-figure"
	NoWay        Refusal = "no-way"

	HomeNeeded    Refusal = "home-needed"
	HoldsNothing  Refusal = "holds-nothing"
	HorseFooting  Refusal = "horse-footing"
	HunterFooting Refusal = "hunter-footing"
	WolfFooting   Refusal = "wolf-footing"
	ShoeOffRoad   Refusal = "shoe-off-road"
	PackFull      Refusal = "pack-full"
	WouldCut      Refusal = "would-cut"
	NothingSlides Refusal = "nothing-slides"
	NoHarder      Refusal = "no-harder"

	KeptAlready Refusal = "kept-already"
	ShelfFull   Refusal = "shelf-full"

	CodeShort    Refusal = "code-short"
	CodeLong     Refusal = "code-long"
	CodeLetter   Refusal = "code-letter"
	CodeMistyped Refusal = "code-mistyped"
	CodeTooNew   Refusal = "code-too-new"
	CodeNoBoard  Refusal = "code-no-board"
)

func (r Refusal) Error() string { return "workshop: " + string(r) }
