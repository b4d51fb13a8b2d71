package fair

import (
	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// A player faces +X, and is given a beat: 1 while sounding a note and 0 between notes.

// playerScale is the least at which a face keeps its full-size features.
const playerScale = .86

func uniformed(p models.Person) models.Person {
	p.Coat, p.Sleeves, p.Legs, p.Belt, p.Eyes = models.Red, models.Red, models.Iron, models.Cream, pix.Ink
	p.Hat = sdf.Group(
		sdf.Cone(6.4, 7.2, 6.5).Painted(goods.Banded(models.Red, models.Gold, 0, 2)),
		sdf.Egg(1.8, 1.8, 3.4).At(4, 0, 9).In(pix.White),
	).Move(0, 0, 6.4).Pitch(-10)
	return p
}

// bell is the flared end of a horn, which opens upwards from the origin.
func bell(radius, long float64) sdf.Model {
	return sdf.Group(
		brass(sdf.Blend(2, sdf.Cone(radius*.3, radius*.5, long), sdf.Cone(radius*.3, radius, long*.4).At(0, 0, long*.6)).Slice(sdf.V(0, 0, 1), long)),
		brass(sdf.Ring(radius, 1).At(0, 0, long)),
		sdf.Cylinder(radius*.62, .4).At(0, 0, long).In(models.Bark.Shade(-1)).With(sdf.Unlit))
}

func brass(s sdf.Shape) sdf.Model { return s.In(models.Gold).With(sdf.Shiny).Facing(sdf.V(.2, 0, .4)) }

func tubaPlayer(beat float64) sdf.Model {
	const hair pix.Colour = 0x80492e
	p := uniformed(models.Person{Girth: 1, Skin: models.Skin, HairColour: hair, Hair: models.Cropped})
	tuba := sdf.Group(
		brass(sdf.Ring(5.4, 2.4)).Pitch(90).Move(11, -2, 14),
		brass(sdf.Curve(sdf.V(11, -4, 9), sdf.V(9, -15, 12), sdf.V(5, -13, 28), 2.6, 3.4)),
		bell(9.5+1.5*beat, 16).Pitch(20).Roll(-14).Move(5, -13, 27),
		goods.Rod(sdf.V(12, 0, 18), sdf.V(9, 0, 23), .9, models.Steel))
	pose := models.Pose{Bob: -2.4 * beat, Arms: [2]float64{60, 70}, Nod: -6}
	if beat > 0 {
		pose.Mood = models.Happy
	}
	return sdf.Group(p.Model(pose), tuba.Move(0, 0, pose.Bob)).Scale(playerScale)
}

func trumpeter(beat float64) sdf.Model {
	p := uniformed(models.Person{Tall: .15, Skin: 0xd89868, HairColour: 0x4a3444, Hair: models.Cropped})
	trumpet := sdf.Group(brass(sdf.Cylinder(1.2, 10)), brass(sdf.Box(3, 2, 5).At(1.6, 0, 3)), bell(5, 10).Move(0, 0, 9))
	pose := models.Pose{Bob: -2.4 * beat, Arms: [2]float64{95, 80}, Nod: -6, Look: 12, Mood: models.Happy}
	return sdf.Group(p.Model(pose), trumpet.Pitch(64+14*beat).Turn(62).Move(9, 1, p.HeadHeight()-4+pose.Bob)).Scale(playerScale)
}

func drummer(beat float64) sdf.Model {
	p := uniformed(models.Person{Tall: -.1, Skin: models.Skin, HairColour: 0xe8873c, Hair: models.Braids})
	stick := sdf.Group(sdf.Cylinder(.8, 7).In(models.Wood), sdf.Ball(2).At(0, 0, 8).In(pix.White))
	drum := sdf.Cylinder(7, 8).Painted(func(at sdf.Vec) pix.Colour {
		if at.Z > 7.5 && at.Radius() < 6 {
			return models.Cream
		}
		return goods.Banded(models.Gold, models.Blue, 1.5, 6.5)(at)
	})
	pose := models.Pose{Bob: -2.4 * beat, Arms: [2]float64{50 + 70*beat, 120 - 70*beat}, Nod: -6, Tool: stick, Offhand: stick.Pitch(110), Grip: 30}
	return sdf.Group(p.Model(pose), drum.Move(11, 0, 1)).Scale(playerScale)
}
