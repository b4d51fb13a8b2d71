package people

import (
	"image"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Portraits returns the sheet of portraits: a clip for the horse, the hunter, each resident and each
// stranger on the road, with the frames calm, happy and cross.
func Portraits() []pix.Clip {
	clips := []pix.Clip{portrait("horse", sdf.Camera{Yaw: 68, Pitch: 12, Zoom: 2.3}, horseBust)}
	for _, r := range append(cast(), resident{id: "hunter", Person: models.Hunter()}, boss(), carter()) {
		clips = append(clips, portrait(r.id, sdf.Camera{Yaw: 80, Zoom: 1.85}, r.bust))
	}
	return clips
}

// portrait frames the origin of a model in each mood.
func portrait(name string, cam sdf.Camera, model func(models.Mood) sdf.Model) pix.Clip {
	const half = 28
	cam.Floating = true
	return pix.Flat(name, 3, func(frame int) pix.Picture {
		mood := models.Mood(frame)
		picture := pix.Blank(image.Rect(-half, -half, half, half))
		picture.Stamp(cam.Render(model(mood)).Body, 0, 0)
		picture.Stamp(emote(mood), half-6, 6-half)
		return picture
	})
}

// bust acts a mood with the whole body: the happy tip their heads back, and the cross glower.
func (r resident) bust(mood models.Mood) sdf.Model {
	pose := [...]models.Pose{
		models.Calm:  {Nod: 12},
		models.Happy: {Nod: 7, Look: 5, Arms: [2]float64{20, 20}},
		models.Cross: {Nod: 16, Look: -7},
	}[mood]
	pose.Mood = mood
	tilt := [...]float64{models.Happy: 6, models.Cross: -3}[mood]
	// Children sit lower in the frame, which leaves room for what is on their heads.
	middle := r.HeadHeight() + 1.4 - 9*min(r.Tall, 0)
	return r.Model(pose).Move(0, 0, -middle).Roll(tilt)
}

func horseBust(mood models.Mood) sdf.Model {
	horse := models.LazyHorse()
	neck := sdf.Limb(sdf.V(-1, 0, 0), sdf.V(-8, 0, -16), 4.6, 7).In(horse.Coat)
	mane := sdf.Limb(sdf.V(-5, 1.5, 3), sdf.V(-13, 3, -14), 3, 4).Rough(3, .8).Painted(models.Grained(horse.Mane))
	nod := [...]float64{models.Calm: 20, models.Happy: 10, models.Cross: 27}[mood]
	return sdf.Group(neck, mane, horse.Head(mood).Stretch(1, 1.2, 1).Pitch(nod)).Move(-4, 0, -.4)
}

// emote is the small sign of a mood in a portrait's corner.
func emote(mood models.Mood) pix.Picture {
	palette := pix.Palette{'g': models.Gold, 'w': pix.White, 'r': models.Red}
	switch mood {
	case models.Happy:
		return pix.Text(palette, "...g... ...g... ..gwg.. ggwwwgg ..gwg.. ...g... ...g...").Outlined()
	case models.Cross:
		return pix.Text(palette, "..r.r.. ..r.r.. rrr.rrr ....... rrr.rrr ..r.r.. ..r.r..").Ringed(func(pix.Colour) pix.Colour { return models.Cream })
	default:
		return pix.Picture{}
	}
}
