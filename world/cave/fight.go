package cave

import "homeward/world/grid"

const (
	// SwingTicks is the length of a swing. The pick strikes during the first strikeTicks of it.
	SwingTicks  = 16
	strikeTicks = 8
	// FaintTicks is how long the hunter is away before he comes round.
	FaintTicks = 36

	safeTicks, staggerTicks = 80, 12
	knockSpeed, knockLift   = Fix(640), Fix(700)
	startHearts             = 3
)

// Aim is the direction of a swing.
type Aim uint8

// A swing goes ahead and overhead, or down if Down is held in the air.
const (
	AimAhead Aim = iota
	AimDown
)

// Reach returns the box that his pick strikes.
func (h *Hunter) Reach() Box {
	reach := Box{pixels(-6, -34), pixels(27, 0)}
	switch {
	case h.Aim == AimDown:
		reach = Box{pixels(-13, -8), pixels(13, 20)}
	case h.Facing < 0:
		reach.Min.X, reach.Max.X = -reach.Max.X, -reach.Min.X
	}
	return Box{h.Pos.Add(reach.Min), h.Pos.Add(reach.Max)}
}

func (s *Stage) swing(in Input) {
	h := &s.Hunter
	countDown(&h.Swing, &h.swingWish)
	if in.has(Swing) && !h.held.has(Swing) {
		h.swingWish = bufferTicks
	}
	if h.Swing == 0 && h.Stagger == 0 && (in.has(Swing) || h.swingWish > 0) {
		h.Swing, h.Aim, h.swingWish, h.rang = SwingTicks, AimAhead, 0, false
		if in.has(Down) && !h.Grounded {
			h.Aim = AimDown
		}
		s.emit(Swung, h.Centre())
	}
	if h.Swing <= SwingTicks-strikeTicks {
		return
	}
	reach := h.Reach()
	s.strikeThings(reach)
	s.strikeWalls(reach)
	s.strikeShots(reach)
	if s.strikeMonsters(reach) && h.Aim == AimDown {
		s.bounce(pogoSpeed)
	}
}

func (s *Stage) bounce(speed Fix) {
	h := &s.Hunter
	h.launch(speed)
	h.AirJump = h.AirJump || s.Abilities.Boots
	s.emit(Bounced, h.Pos)
}

// clang tells of a blow that did nothing, once in a swing.
func (s *Stage) clang(at Vec, needs Item) {
	if !s.Hunter.rang {
		s.Hunter.rang = true
		s.events = append(s.events, Event{Kind: Clanged, At: at, Item: needs})
	}
}

func (s *Stage) strikeWalls(reach Box) {
	reach.Max.Y++ // a cracked floor gives way to an ordinary swing
	for c := range grid.Cells(reach.Cells()) {
		switch kind := s.Tile(c); {
		case kind == Rubble, kind == Cracked && s.Abilities.GreatPick:
			s.openPatch(s.Room.Map.At(c).patch, Broke)
		case kind == Cracked:
			s.clang(middle(c), GreatPick)
		}
	}
}

// strikeMonsters reports whether the pick met one.
func (s *Stage) strikeMonsters(reach Box) (met bool) {
	for i := range s.Monsters {
		m := &s.Monsters[i]
		if !m.Tangible() || m.Flash > 0 || !reach.Overlaps(m.target()) {
			continue
		}
		met = true
		if m.Kind == Guardian {
			s.strikeGuardian(m)
		} else {
			s.strikeMonster(m)
		}
	}
	return met
}

// touchTiles lifts veils, and lets hazards do their worst.
func (s *Stage) touchTiles() {
	h := &s.Hunter
	for c := range grid.Cells(h.Box().Cells()) {
		if s.Tile(c) == Veil {
			s.patches[s.Room.Map.At(c).patch] = open
			s.emit(Revealed, middle(c))
		}
	}
	switch {
	case !s.Perilous(h.Hurtbox()):
	case !s.Assist:
		s.faint()
	case h.Vel.Y >= 0 && s.Tile(Vec{h.Pos.X, h.Box().Min.Y}.Cell()) != Thorns:
		// Each bounce is higher than the last, up to one that clears the deepest pit.
		const gain, most = 250, 3
		s.bounce(mushroomSpeed + gain*h.rescues)
		h.rescues = min(h.rescues+1, most)
	}
}

func (s *Stage) touchFoes() {
	h := &s.Hunter
	if h.Safe > 0 || h.Fainted > 0 || s.Assist {
		return
	}
	hurtbox := h.Hurtbox()
	for i := range s.Monsters {
		if m := &s.Monsters[i]; m.harmful() && hurtbox.Overlaps(m.Box().Grown(-Pixel)) {
			s.hurt(m.Pos)
			return
		}
	}
	for i := range s.Shots {
		shot := &s.Shots[i]
		if harmless := shot.Wait > 0 || shot.Kind == Ember && s.Gear.Has(Cloak); !harmless && hurtbox.Overlaps(shot.Box().Grown(-Pixel)) {
			s.hurt(shot.Pos)
			return
		}
	}
}

func (s *Stage) hurt(from Vec) {
	h := &s.Hunter
	h.Hearts--
	s.emit(Hurt, h.Centre())
	if h.Hearts == 0 {
		s.faint()
		return
	}
	h.launch(knockLift)
	h.Vel.X = Fix((h.Pos.X - from.X).side()) * knockSpeed
	h.Safe, h.Stagger, h.Swing = safeTicks, staggerTicks, 0
}

func (s *Stage) faint() {
	h := &s.Hunter
	h.Fainted, h.Vel, h.Swing = FaintTicks, Vec{}, 0
	s.emit(Fainted, h.Centre())
}
