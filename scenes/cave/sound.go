package cave

import (
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/world/cave"
)

var eventSounds = map[cave.EventKind]sound.Effect{
	cave.Jumped: sound.Jump, cave.AirJumped: sound.SecondJump, cave.Landed: sound.Land, cave.Bumped: sound.StepStone,
	cave.Bounced: sound.SecondJump, cave.Swung: sound.Swing, cave.Struck: sound.Hit, cave.Slain: sound.Defeat,
	cave.Clanged: sound.Clash, cave.Chipped: sound.Mine, cave.Broke: sound.Crumble, cave.Revealed: sound.Secret,
	cave.Opened: sound.Gate, cave.Shut: sound.Gate, cave.Shook: sound.Crack, cave.Crumbled: sound.Crumble,
	cave.Charged: sound.Star, cave.Rolled: sound.Lift, cave.Lit: sound.Heal, cave.Rested: sound.Notch, cave.Hurt: sound.Hurt, cave.Fainted: sound.Tumble,
	cave.Returned: sound.Respawn, cave.Exited: sound.Door, cave.Spat: sound.Spit, cave.Roared: sound.GuardianRoar,
	cave.Slammed: sound.GuardianSlam, cave.Defeated: sound.Reward, cave.Won: sound.Win,
}

// gemPitches keep both of a coin's notes in the key.
var gemPitches = [...]int{-3, 0, 2, 4, 5, 7, 9, 12}

var monsterCalls = [...]sound.Effect{
	cave.Beetle: sound.Skitter, cave.Bat: sound.Squeak, cave.Toad: sound.Squelch, cave.Salamander: sound.Moan, cave.Guardian: sound.Growl,
}

func (s *Scene) sound(e cave.Event) {
	effect, pitch := eventSounds[e.Kind], 0
	switch {
	case e.Kind == cave.Warned:
		effect = monsterCalls[e.Monster]
	case e.Kind == cave.Rested && e.Count > 0:
		effect = sound.Heal
	case e.Kind != cave.Found:
	case e.Item == cave.Gems:
		// Gems that are taken in a string climb a scale.
		effect, pitch = sound.Coin, gemPitches[min(max(len(s.hud.flights)-1, 0), len(gemPitches)-1)]
	case precious(e.Item):
		effect = sound.Gift
	case s.game.Hunter.Swing > 0:
		effect = sound.Ore
	default:
		effect = sound.Chest
	}
	if effect != "" {
		shot := mapview.Heard(effect, s.view.Camera, e.At.Px())
		shot.Pitch = float64(pitch)
		s.env.Sound.PlayShot(shot)
	}
}

func (s *Scene) music(u *ui.UI) {
	u.Sound.Ambience(s.look().ambience)
	if s.foe() != nil {
		u.Sound.Music(sound.GuardianMusic)
	} else {
		u.Sound.Music(sound.CaveMusic)
	}
}
