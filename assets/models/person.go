package models

import (
	"math"

	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Person describes somebody. Hair, Hat and Whiskers are built around the centre of the head,
// whose radius is HeadRadius; Gear is built on the body, whose origin is between the hips.
type Person struct {
	// Girth widens the body: 0 is slim and 1 is stout.
	Girth float64
	// Tall lengthens the body by that share, or shortens it when negative. Long does so for the head,
	// which narrows as it lengthens.
	Tall, Long                float64
	Face                      Face
	Skin, Eyes, HairColour    pix.Colour
	Coat, Sleeves, Legs, Belt pix.Colour
	// Pattern, if set, paints the coat.
	Pattern sdf.Paint
	// Skirt flares the coat down to the knees.
	Skirt bool
	// Apron and Scarf are left off when zero.
	Apron, Scarf        pix.Colour
	Hair                Hair
	Hat, Whiskers, Gear sdf.Model
}

// HeadRadius is the size that hats are made for.
const HeadRadius = 9

// Pose is how a person stands. The zero value is at ease. Pairs are left, then right.
type Pose struct {
	// Feet are offsets from where each foot stands at ease.
	Feet [2]sdf.Vec
	// Arms are degrees swung forward from hanging; 180 is straight up.
	Arms [2]float64
	// Bob raises the body, Lean bows it from the hips, Nod bows the head and Look turns it.
	Bob, Lean, Nod, Look float64
	Mood                 Mood
	// Tool is in the right hand and Offhand in the left, each with its grip at the origin.
	// Grip pitches the tool forward from upright.
	Tool, Offhand sdf.Model
	Grip          float64
}

// Idle returns the pose at a phase, in 0..1, of breathing.
func Idle(phase float64) Pose {
	breath := math.Round(.5 - .5*pix.Wave(phase+.3))
	return Pose{Bob: -1.15 * breath, Arms: [2]float64{6 * breath, 6 * breath}}
}

// Walk returns the pose at a phase, in 0..1, of two steps.
func Walk(phase float64) Pose {
	swing := pix.Wave(phase + .25)
	return Pose{
		Feet: [2]sdf.Vec{footfall(phase, 5, 3), footfall(phase+.5, 5, 3)},
		Arms: [2]float64{-42 * swing, 42 * swing},
		Bob:  .6 - 1.6*swing*swing,
		Lean: 4, Nod: -4,
	}
}

// footfall returns a walking foot's offset: back along the ground, then forward through the air.
func footfall(phase, stride, lift float64) sdf.Vec {
	return sdf.V(stride*pix.Wave(phase+.25), 0, lift*max(0, -pix.Wave(phase)))
}

// Model returns the person in a pose, facing +X.
func (p Person) Model(pose Pose) sdf.Model {
	hips := 9 * (1 + p.Tall)
	upper := sdf.Group(
		p.torso().Stretch(1, 1, 1+p.Tall),
		p.arm(-1, pose.Arms[0], pose.Offhand),
		p.arm(1, pose.Arms[1], pose.Tool.Pitch(pose.Grip+pose.Arms[1]-pose.Lean)),
		p.Head(pose.Mood).Pitch(pose.Nod-12).Turn(pose.Look).Move(.5, 0, p.HeadHeight()-hips),
	).Pitch(pose.Lean).Move(0, 0, hips+pose.Bob)
	return sdf.Group(upper, sdf.Repeat(2, func(i int) sdf.Model {
		y := float64(2*i-1) * (2.7 + p.Girth)
		foot := pose.Feet[i].Add(sdf.V(0, y, 0))
		return sdf.Group(
			sdf.Limb(sdf.V(0, y, hips+pose.Bob), foot.Add(sdf.V(0, 0, 3)), 2.6, 2).In(p.Legs),
			sdf.Blend(1, sdf.Egg(3.4, 2.3, 2).At(1, 0, 1.6), sdf.Cylinder(2.3, 3).At(0, 0, 1)).In(0x7a4630).To(foot),
		)
	}))
}

// HeadHeight returns how far the centre of the head is above the ground, at ease.
func (p Person) HeadHeight() float64 { return 28.5 + 20*p.Tall + 8*p.Long }

// Head returns the head alone, around the origin.
func (p Person) Head(mood Mood) sdf.Model {
	skull := sdf.Blend(0, sdf.Ball(HeadRadius-.3).Slice(sdf.V(0, 0, -1), 6), sdf.Ring(2.2, HeadRadius-2.4).At(0, 0, -1.5))
	return sdf.Group(
		skull.In(p.Skin).With(sdf.Soft).Marked(p.marks(mood)...),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Egg(1.5, 1.7, 2.1).At(0, side*9.1, -1.6).In(p.Skin).With(sdf.Soft)
		}),
		p.Hair.model(p.HairColour), p.Hat, p.Whiskers,
	).Stretch(1, 1-p.Long, 1+p.Long)
}

func (p Person) torso() sdf.Model {
	waist := 5 + 3*p.Girth
	body := sdf.Blend(3, sdf.Egg(waist-.4, waist+.4, 5.5).At(p.Girth, 0, 3.5), sdf.Egg(3.6, 4.6+p.Girth, 3.5).At(0, 0, 8))
	if p.Skirt {
		body = sdf.Blend(1, body, sdf.Cone(waist+3, waist-1, 8).At(0, 0, -4.5))
	}
	torso := body.Painted(func(at sdf.Vec) pix.Colour {
		switch {
		case math.Abs(at.Z-2.8) < 1:
			if at.X > 0 && math.Abs(at.Y) < 1.3 && p.Apron == 0 {
				return Gold
			}
			return p.Belt
		case p.Apron != 0 && at.X > 0 && math.Abs(at.Y) < waist*.85-max(0, at.Z-2)*.3:
			return p.Apron
		case p.Pattern != nil:
			return p.Pattern(at)
		}
		return p.Coat
	})
	if p.Scarf != 0 {
		knot := sdf.Limb(sdf.V(4+p.Girth*1.5, 0, 9.6), sdf.V(5.2+p.Girth*2.5, 1, 6.4), 2, .9)
		torso = sdf.Group(torso, sdf.Blend(1, sdf.Ring(3.8+p.Girth, 1.9).At(0, 0, 10.4), knot).In(p.Scarf))
	}
	return sdf.Group(torso, p.Gear)
}

func (p Person) arm(side, swing float64, held sdf.Model) sdf.Model {
	// Raised arms spread, to clear the head.
	raised := pix.Clamp(swing/60 - 1.6)
	hand := sdf.V(0, side*(2.2+p.Girth+5.5*raised), -7.4*(1+p.Tall)-2*raised)
	return sdf.Group(
		sdf.Limb(sdf.Vec{}, hand.Mul(.68), 2.1, 2).In(p.Sleeves),
		sdf.Ball(2).In(p.Skin).With(sdf.Soft).To(hand),
		held.To(hand),
	).Pitch(-swing).Move(0, side*(5+2*p.Girth), 8.6*(1+p.Tall))
}
