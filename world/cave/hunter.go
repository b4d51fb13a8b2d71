package cave

import "homeward/world/grid"

// The feel of the controls. Speeds are in 256ths of a pixel a tick; docs/cave.md has the arcs that they make.
const (
	runSpeed                Fix = 546
	groundGrip, groundBrake Fix = 92, 137
	airGrip, airBrake       Fix = 70, 60

	jumpSpeed, airJumpSpeed Fix = 1320, 1270
	mushroomSpeed           Fix = 1840
	pogoSpeed               Fix = 1200
	topFall                 Fix = 1400
	riseGravity             Fix = 62
	fallGravity             Fix = 74
	// Letting go of Jump on the way up brings cutGravity. Holding it below hangSpeed halves gravity.
	cutGravity Fix = 190
	hangSpeed  Fix = 170

	steamLift, steamSpeed Fix = 120, 900

	// A jump still works for coyoteTicks after the ground has gone, and a press waits bufferTicks for it to come.
	coyoteTicks, bufferTicks = 6, 7
	// A head that clips a corner by cornerSlip slides round it, and feet that miss a ledge by ledgeSlip step up.
	cornerSlip = 5 * Pixel
	ledgeSlip  = 4 * Pixel

	hunterWidth  = 10 * Pixel
	hunterHeight = 22 * Pixel
)

// Hunter is the player's figure.
type Hunter struct {
	Body
	// Facing is -1 or 1.
	Facing   int
	Grounded bool
	Hearts   int
	// AirJump is set while he has a jump in hand for the air.
	AirJump bool
	Aim     Aim
	// These count down the ticks left: of a swing, of being invulnerable, of reeling from a blow,
	// until he comes round, and in which he can still jump off ground that he has left.
	Swing, Safe, Stagger, Fainted, Coyote int

	held                Input
	jumpWish, swingWish int
	leaping, rang       bool
	// dazed keeps him Safe after he has come round, until a button is pressed.
	dazed bool
	// ride numbers the lift or cart under his feet from 1. He keeps a cart's speed, as drift, until he lands.
	ride  int
	drift Fix
	// rescues counts the times that the assist has bounced him off a hazard since he last stood.
	rescues Fix
}

// Hurtbox returns the part of him that can be hurt, which is well inside his body.
func (h *Hunter) Hurtbox() Box {
	box := h.Box()
	return Box{box.Min.Add(pixels(2, 4)), box.Max.Sub(pixels(2, 1))}
}

// launch sends him up at a speed that letting go of Jump does not cut.
func (h *Hunter) launch(speed Fix) {
	h.Vel.Y, h.Grounded, h.Coyote, h.leaping, h.ride = -speed, false, 0, false, 0
}

func countDown(timers ...*int) {
	for _, timer := range timers {
		*timer = max(*timer-1, 0)
	}
}

func (s *Stage) moveHunter(in Input) {
	h := &s.Hunter
	h.Was = h.Pos
	if h.Fainted > 0 {
		h.Fainted = max(h.Fainted-1, 1) // the Game takes it from here
		return
	}
	if in.has(Jump) && !h.held.has(Jump) {
		h.jumpWish = bufferTicks
	}
	if h.Stagger == 0 {
		h.steer(in.across())
		s.jump()
	}
	if h.dazed = h.dazed && in == 0; !h.dazed {
		countDown(&h.Safe)
	}
	countDown(&h.Stagger, &h.Coyote, &h.jumpWish)
	s.weigh(in)
	s.carry()
	s.moveAcross(in)
	if h.Vel.Y < 0 {
		s.rise()
	} else {
		s.descend(in.has(Down) && h.Swing == 0 && !in.has(Swing))
	}
}

func (h *Hunter) steer(across int) {
	grip, brake := airGrip, airBrake
	if h.Grounded {
		grip, brake = groundGrip, groundBrake
	}
	switch {
	case across == 0:
		grip = brake
	case Fix(across)*h.Vel.X < 0:
		grip += brake
	}
	h.Vel.X = h.Vel.X.towards(Fix(across)*runSpeed, grip)
	if across != 0 && h.Swing <= SwingTicks-strikeTicks {
		h.Facing = across
	}
}

func (s *Stage) jump() {
	h := &s.Hunter
	switch {
	case h.jumpWish == 0:
		return
	case h.Coyote > 0:
		h.launch(jumpSpeed)
		s.emit(Jumped, h.Pos)
	case h.AirJump && !s.aboutToLand():
		h.launch(max(airJumpSpeed, -h.Vel.Y))
		h.AirJump = false
		s.emit(AirJumped, h.Pos)
	default:
		return
	}
	h.jumpWish, h.leaping = 0, true
}

// aboutToLand keeps a press that comes a moment early from spending the second jump.
func (s *Stage) aboutToLand() bool {
	const moment = 3
	body := s.Hunter.Body
	return body.Vel.Y > 0 && s.fall(&body, moment*body.Vel.Y, false)
}

func (s *Stage) weigh(in Input) {
	h := &s.Hunter
	gravity := riseGravity
	switch {
	case !in.has(Down) && s.Tile(h.Centre().Cell()) == Steam:
		h.launch(-h.Vel.Y.towards(-steamSpeed, steamLift))
		h.AirJump = h.AirJump || s.Abilities.Boots
		return
	case in.has(Jump) && h.Vel.Y.abs() < hangSpeed:
		gravity /= 2
	case h.Vel.Y >= 0:
		gravity = fallGravity
	case h.leaping && !in.has(Jump):
		gravity = cutGravity
	}
	h.Vel.Y = min(h.Vel.Y+gravity, topFall)
}

// carry moves him with the lift or cart that he stands on.
func (s *Stage) carry() {
	h := &s.Hunter
	if h.ride == 0 {
		s.slideHunter(h.drift, &h.drift)
		return
	}
	platform := &s.Things[h.ride-1]
	if h.drift = 0; platform.Kind == Cart {
		h.drift = platform.Vel.X
	}
	s.slideHunter(platform.Vel.X, &h.drift)
	s.fall(&h.Body, platform.Vel.Y, false)
}

// slideHunter moves him sideways, and zeroes a speed if a wall is in the way.
func (s *Stage) slideHunter(dx Fix, speed *Fix) {
	if dx != 0 && s.slide(&s.Hunter.Body, dx) {
		*speed = 0
	}
}

func (s *Stage) moveAcross(in Input) {
	h := &s.Hunter
	if !s.slide(&h.Body, h.Vel.X) {
		return
	}
	short := h.Pos.Y - edge(h.Pos.Y.tile())
	if step := (Vec{Fix(in.across()), -short}); h.Vel.Y >= 0 && short > 0 && short <= ledgeSlip && step.X != 0 && s.fits(h.Body, step) {
		h.Pos = h.Pos.Add(step)
		return
	}
	h.Vel.X = 0
}

func (s *Stage) rise() {
	h := &s.Hunter
	if !s.fall(&h.Body, h.Vel.Y, true) {
		return
	}
	for slip := Pixel; slip <= cornerSlip; slip += Pixel {
		for _, dx := range [...]Fix{slip, -slip} {
			if dx*h.Vel.X >= 0 && s.fits(h.Body, Vec{dx, -1}) {
				h.Pos.X += dx
				return
			}
		}
	}
	if h.leaping {
		s.emit(Bumped, Vec{h.Pos.X, h.Box().Min.Y})
	}
	h.Vel.Y, h.leaping = 0, false
}

func (s *Stage) descend(throughPlanks bool) {
	h := &s.Hunter
	if throughPlanks && h.Grounded {
		s.stepOntoPlank()
		s.dropOffHoist()
	}
	landed := s.fall(&h.Body, h.Vel.Y, throughPlanks)
	if h.ride = s.platformUnder(); h.ride > 0 {
		h.Pos.Y, landed = s.Things[h.ride-1].Box().Min.Y, true
	}
	if landed && !h.Grounded {
		s.events = append(s.events, Event{Kind: Landed, At: h.Pos, Count: int(h.Vel.Y * TicksPerSecond / Pixel)})
	}
	if h.Grounded = landed; !landed {
		return
	}
	// Coyote is counted down once before the first jump from the air is asked for.
	h.Vel.Y, h.Coyote, h.AirJump, h.leaping = 0, coyoteTicks+1, s.Abilities.Boots, false
	if h.rescues = 0; h.ride == 0 {
		h.drift = 0
	}
	under := h.Box().Cells()
	for x := under.Min.X; x < under.Max.X && h.ride == 0; x++ {
		if c := (grid.Cell{X: x, Y: under.Max.Y}); s.Tile(c) == Crumble && !s.Shaking(c) {
			s.patches[s.Room.Map.At(c).patch] = 1
			s.emit(Shook, middle(c))
		}
	}
}

// stepOntoPlank takes him off the rock, if a foot is on a plank that he means to drop through.
func (s *Stage) stepOntoPlank() {
	h := &s.Hunter
	foot := Vec{h.Box().Min.X, h.Pos.Y}.Cell()
	if s.Tile(foot) != Plank {
		foot.X = (h.Box().Max.X - 1).tile()
	}
	if s.Tile(foot) != Plank || s.fits(h.Body, Vec{Y: 1}) {
		return
	}
	left := edge(foot.X)
	step := Vec{X: min(max(h.Pos.X, left+h.Size.X/2), left+TileSide-h.Size.X/2) - h.Pos.X}
	if s.fits(h.Body, step) {
		h.Pos = h.Pos.Add(step)
	}
}

// CanDrop reports whether Down would take him through what he stands on: a plank, or a lift that goes up and down.
func (s *Stage) CanDrop() bool {
	return s.Hunter.Grounded && (s.Tile(s.Hunter.Pos.Cell()) == Plank || s.hoist() != nil)
}

// hoist returns the lift that he rides, if it goes up and down. The others cross hazards, where a slip of the thumb should not drop him.
func (s *Stage) hoist() *Thing {
	if ride := s.Hunter.ride; ride > 0 && s.Things[ride-1].Kind == Lift && s.Things[ride-1].From.X == s.Things[ride-1].To.X {
		return &s.Things[ride-1]
	}
	return nil
}

// dropOffHoist puts his feet too far below its top for it to catch them again.
func (s *Stage) dropOffHoist() {
	const beyond = ledgeSlip + Pixel
	if h, lift := &s.Hunter, s.hoist(); lift != nil {
		s.fall(&h.Body, beyond+lift.Vel.Y.abs(), true)
		h.Was.Y, h.Vel.Y = h.Pos.Y, max(h.Vel.Y, lift.Vel.Y)
	}
}

// platformUnder returns the number of the lift or cart whose top his feet have crossed in this tick, or 0.
func (s *Stage) platformUnder() int {
	h := &s.Hunter
	for i := range s.Things[:s.Room.platforms] {
		t := &s.Things[i]
		top := t.Pos.Y - t.Size.Y
		crossed := h.Was.Y <= top-t.Vel.Y+ledgeSlip && h.Pos.Y >= top
		if crossed && (h.Pos.X-t.Pos.X).abs() < (h.Size.X+t.Size.X)/2 && s.fits(h.Body, Vec{Y: top - h.Pos.Y}) {
			return i + 1
		}
	}
	return 0
}
