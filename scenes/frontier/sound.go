package frontier

import (
	"homeward/game/sound"
	"homeward/scenes/mapview"
	"homeward/world/frontier"
	"homeward/world/grid"
)

var terrainSteps = map[string]sound.Effect{
	"sea": sound.StepWater, "shallows": sound.StepWater, "marsh": sound.StepWater, "desert": sound.StepSand,
	"snow": sound.StepSnow, "hills": sound.StepStone, "mountain": sound.StepStone,
}

// soundOf returns the sound of an event that is being shown, or none.
func (s *Scene) soundOf(event frontier.Event) sound.Shot {
	if effect, at := s.deedSound(event); effect != "" {
		return mapview.Heard(effect, s.camera, view.Centre(at))
	}
	return sound.Shot{Effect: s.newsSound(event)}
}

// deedSound returns the sound of something that happens on a hex.
func (s *Scene) deedSound(event frontier.Event) (effect sound.Effect, at grid.Cell) {
	switch e := event.(type) {
	case frontier.Moved:
		return footstep(e.Unit.Kind, s.chart().At(e.To)), e.To
	case frontier.Revealed:
		return sound.Reveal, e.From
	case frontier.Halted:
		return sound.Refuse, e.At
	case frontier.Undone:
		return sound.Undo, e.To
	case shot:
		if e.Attacker.Kind.ID == "cannon" {
			return sound.Bang, e.From
		}
		return sound.Shoot, e.From
	case frontier.Fought:
		return blowSound(e.Attacker.Kind), e.At
	case frontier.Left:
		if e.Killed {
			return sound.Fall, e.At
		}
	case frontier.Promoted:
		return sound.Star, e.At
	case frontier.Upgraded:
		return sound.Star, e.At
	case frontier.Healed:
		return sound.Heal, e.At
	case frontier.Searched:
		return sound.Chest, e.At
	case frontier.Cleared:
		return sound.Reward, e.At
	case frontier.Pillaged:
		return sound.Crumble, e.At
	case frontier.Founded:
		return sound.Settle, e.City.At
	case frontier.Grew:
		return sound.Grow, e.City.At
	case frontier.Finished:
		return sound.Build, e.City.At
	case frontier.Improved:
		return sound.Build, e.At
	case frontier.Laid:
		if e.Way == frontier.Rail {
			return sound.Rail, e.At
		}
		return sound.Put, e.At
	case cheer:
		return sound.Whistle, e.At
	}
	return "", at
}

// newsSound returns the sound of something that concerns the viewer wherever they are looking.
func (s *Scene) newsSound(event frontier.Event) sound.Effect {
	me := s.viewer.ID
	switch e := event.(type) {
	case frontier.TurnBegan:
		if e.Player == me {
			return sound.NewTurn
		}
	case frontier.Learned:
		if e.Player == me {
			return sound.Learn
		}
	case frontier.Captured:
		if e.From == me {
			return sound.Lose
		}
		return sound.Horn
	case frontier.Met, frontier.PeaceOffered, frontier.Eliminated:
		return sound.Horn
	case frontier.WarDeclared:
		return sound.War
	case frontier.PeaceMade:
		return sound.Reward
	case frontier.RailCounted:
		return sound.Whistle
	case frontier.Ended:
		if e.Outcome.Winner == me {
			return sound.Win
		}
		return sound.Lose
	}
	return ""
}

func footstep(kind *frontier.UnitKind, tile frontier.Tile) sound.Effect {
	switch {
	case tile.Rails != 0:
		return sound.Chuff
	case kind.Class == "mounted" && !tile.Water():
		return sound.Hoof
	case tile.Road, tile.Terrain == nil:
		return sound.StepDirt
	case terrainSteps[tile.Terrain.ID] != "":
		return terrainSteps[tile.Terrain.ID]
	}
	return sound.StepGrass
}

func blowSound(attacker *frontier.UnitKind) sound.Effect {
	switch {
	case attacker.ID == "wolf":
		return sound.Growl
	case attacker.Range > 0:
		return sound.Hit
	}
	return sound.Clash
}
