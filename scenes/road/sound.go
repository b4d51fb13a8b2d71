package road

import (
	"homeward/game/gfx"
	"homeward/game/sound"
	"homeward/scenes/mapview"
	"homeward/world/grid"
	rules "homeward/world/road"
)

// soundPlace asks for the music, as tense as the board is, and for the land's own sounds.
func (p *Play) soundPlace(covered bool) {
	// The music begins to tighten this long before a loss, and is tightest when the mark starts to throb.
	const uneasyTicks = 8 * rules.TicksPerSecond
	p.env.Sound.Music(sound.RoadMusic)
	p.env.Sound.Ambience(sound.TownAmbience(p.Town))
	running := !covered && !p.paused && p.game.Horse().Gait != rules.Waiting && p.game.Pace() != rules.Relaxed
	if outlook := p.game.Forecast(); running && outlook.Fate.Lost() {
		p.env.Sound.Tension(gfx.Progress(uneasyTicks-outlook.Ticks, uneasyTicks-urgentTicks))
	}
}

func (p *Play) soundAt(effect sound.Effect, cell grid.Cell) {
	shot := mapview.Heard(effect, p.stage.Camera, grid.Road.Centre(cell))
	// The whole board matters, even while the camera is close on a part of it.
	shot.Far = 0
	p.env.Sound.PlayShot(shot)
}

func (p *Play) soundEvent(event rules.Event) {
	var effect sound.Effect
	switch event.Kind {
	case rules.Stepped:
		effect = p.footstep(event.Cell)
	case rules.Slid:
		effect = sound.Slide
	case rules.Took:
		effect = sound.Pickup
	case rules.Cleared:
		effect = sound.Swing
	case rules.Fed:
		effect = sound.Munch
	case rules.Tossed:
		effect = sound.Yip
	case rules.Collected:
		effect = sound.Horseshoe
	case rules.WayOpened:
		effect = sound.Found
	case rules.WolfStepped:
		effect = p.wolfVoice(event.Cell)
	case rules.Refused, rules.HorseEntered, rules.Ended:
	}
	p.soundAt(effect, event.Cell)
}

func (p *Play) footstep(cell grid.Cell) sound.Effect {
	switch {
	case p.Town == "frostpeak":
		return sound.StepSnow
	case p.Town == "amberdune":
		return sound.StepSand
	case p.game.Position().At(cell).Ground() == rules.Grass:
		return sound.StepGrass
	}
	return sound.StepDirt
}

// wolfVoice has a wolf growl when the horse is near, and otherwise howl now and then.
func (p *Play) wolfVoice(cell grid.Cell) sound.Effect {
	const near = 2
	if horse, _ := p.game.Position().Horse(); grid.VecOf(cell.Sub(horse)).Len() <= near {
		return sound.Growl
	}
	return sound.Howl
}

// soundMotion sounds what is under way: hooves, a tile coming to rest, an axe or a pick landing.
func (p *Play) soundMotion() {
	const walkTicks, gallopTicks = 38, 15
	hunter, horse := p.game.Hunter(), p.game.Horse()
	if horse.Gait == rules.Walking && p.clock%walkTicks == 0 || horse.Gait == rules.Galloping && p.clock%gallopTicks == 0 {
		p.soundAt(sound.Hoof, horse.Cell)
	}
	switch {
	case hunter.Action == rules.Slide && hunter.Progress > landed:
		p.soundAt(sound.Put, hunter.To)
	case hunter.Action == rules.Clear && hunter.Progress > strike:
		p.soundAt([...]sound.Effect{rules.Tree: sound.Chop, rules.Boulder: sound.Mine}[p.motions.felled], hunter.Target)
	}
}

// soundEnding sounds the present moment of the ending's scene.
func (p *Play) soundEnding() {
	age, ending := p.ending.age, p.game.Ending()
	at := func(moment int, effect sound.Effect) {
		if age == moment {
			p.soundAt(effect, ending.Cell)
		}
	}
	switch ending.Fate {
	case rules.Arrived:
		at(1, sound.Win)
		p.soundStars()
		return
	case rules.FellInGap, rules.FellOffEdge:
		if at(overEdge, sound.Neigh); p.stage.Wet() {
			at(splash, sound.Splash)
		} else {
			at(splash, sound.Tumble)
		}
	case rules.MetWolf:
		at(1, sound.Growl)
		at(scuffled, sound.Neigh)
		if age > pounced && age < scuffled {
			p.soundAt(sound.Scuffle, ending.Cell)
		}
	default:
		at(1, sound.Neigh)
		at(bang, sound.Bang)
		at(landing, sound.Tumble)
	}
	const sigh = 120
	at(sigh, sound.Lose)
}

// soundStars rings each of the card's stars as it pops, a step up the chord from the last.
func (p *Play) soundStars() {
	held := p.career.stars(p.game.Level().ID)
	for i, pitch := range [len(starOrder)]float64{0, 7, 12} {
		if p.ride == nil && held.Has(starOrder[i]) && p.ending.age == firstStar+i*starTicks {
			p.env.Sound.PlayShot(sound.Shot{Effect: sound.Star, Pitch: pitch})
		}
	}
}
