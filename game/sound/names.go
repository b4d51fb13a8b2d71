package sound

// Effect names a short sound. Each is written in assets/music/effects.txt.
type Effect string

// Effects of the interface. The widgets and the shell play the first six by themselves.
const (
	Click  Effect = "click"
	Focus  Effect = "focus"
	Open   Effect = "open"
	Close  Effect = "close"
	Toast  Effect = "toast"
	Refuse Effect = "refuse"
	Select Effect = "select"
	Notch  Effect = "notch"
	Undo   Effect = "undo"
	Page   Effect = "page"
	Voice  Effect = "voice"
	Coin   Effect = "coin"
	Pickup Effect = "pickup"
	Star   Effect = "star"
	Reward Effect = "reward"
	Win    Effect = "win"
	Lose   Effect = "lose"
)

// Footsteps, by ground.
const (
	StepGrass Effect = "step-grass"
	StepDirt  Effect = "step-dirt"
	StepSand  Effect = "step-sand"
	StepSnow  Effect = "step-snow"
	StepStone Effect = "step-stone"
	StepWood  Effect = "step-wood"
	StepWater Effect = "step-water"
)

// Effects of the Road.
const (
	Slide     Effect = "slide"
	Hoof      Effect = "hoof"
	Neigh     Effect = "neigh"
	Munch     Effect = "munch"
	Horseshoe Effect = "horseshoe"
	Howl      Effect = "howl"
	Growl     Effect = "growl"
	Yip       Effect = "yip"
	Splash    Effect = "splash"
	Tumble    Effect = "tumble"
	Bang      Effect = "bang"
	Scuffle   Effect = "scuffle"
	Rewind    Effect = "rewind"
)

// Effects of the Farm.
const (
	Till    Effect = "till"
	Sow     Effect = "sow"
	Water   Effect = "water"
	Harvest Effect = "harvest"
	Chop    Effect = "chop"
	Mine    Effect = "mine"
	Put     Effect = "put"
	Build   Effect = "build"
	Door    Effect = "door"
	Sleep   Effect = "sleep"
	Whistle Effect = "whistle"
	Chuff   Effect = "chuff"
)

// Effects of the Frontier.
const (
	Reveal  Effect = "reveal"
	Clash   Effect = "clash"
	Shoot   Effect = "shoot"
	Fall    Effect = "fall"
	Heal    Effect = "heal"
	Settle  Effect = "settle"
	Grow    Effect = "grow"
	Learn   Effect = "learn"
	Horn    Effect = "horn"
	War     Effect = "war"
	NewTurn Effect = "new-turn"
)

// Effects of the Cave.
const (
	Jump         Effect = "jump"
	SecondJump   Effect = "second-jump"
	Land         Effect = "land"
	Swing        Effect = "swing"
	Hit          Effect = "hit"
	Defeat       Effect = "defeat"
	Ore          Effect = "ore"
	Chest        Effect = "chest"
	Crack        Effect = "crack"
	Crumble      Effect = "crumble"
	Hurt         Effect = "hurt"
	Respawn      Effect = "respawn"
	Secret       Effect = "secret"
	Lift         Effect = "lift"
	Gate         Effect = "gate"
	Squeak       Effect = "squeak"
	Skitter      Effect = "skitter"
	Squelch      Effect = "squelch"
	Spit         Effect = "spit"
	Moan         Effect = "moan"
	GuardianRoar Effect = "guardian-roar"
	GuardianSlam Effect = "guardian-slam"
)

// Effects of the Workshop and the Journey.
const (
	Paint      Effect = "paint"
	Erase      Effect = "erase"
	SearchStep Effect = "search-step"
	Found      Effect = "found"
	NoPath     Effect = "no-path"
	Thunder    Effect = "thunder"
	Morning    Effect = "morning"
	Rail       Effect = "rail"
	Seal       Effect = "seal"
	Gift       Effect = "gift"
)

// Music names a piece: a score in assets/music.
type Music string

// The pieces, but for those of the towns.
const (
	TitleMusic    Music = "title"
	FieldMusic    Music = "field"
	NightMusic    Music = "night"
	FrontierMusic Music = "frontier"
	RoadMusic     Music = "road"
	CaveMusic     Music = "cave"
	GuardianMusic Music = "guardian"
	WorkshopMusic Music = "workshop"
	EndingMusic   Music = "ending"
)

// TownMusic returns a town's arrangement of the town tune, by the town's id.
func TownMusic(town string) Music { return Music(town) }

// Ambience names the sounds of a place, which go on under the music.
type Ambience string

// TownAmbience returns the sounds of a town's land on a fine day, by the town's id.
func TownAmbience(town string) Ambience {
	switch town {
	case "saltmere":
		return Waves
	case "amberdune", "frostpeak":
		return Wind
	case "reedwater":
		return Frogs
	case "cinderfell":
		return Embers
	}
	return Birds
}

// The ambiences.
const (
	Birds    Ambience = "birds"
	Crickets Ambience = "crickets"
	Rain     Ambience = "rain"
	Wind     Ambience = "wind"
	Waves    Ambience = "waves"
	Frogs    Ambience = "frogs"
	Drips    Ambience = "drips"
	Embers   Ambience = "embers"
)
