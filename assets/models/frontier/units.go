package frontier

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

func units(cam sdf.Camera) []pix.Clip {
	const facings, half = 6, 22
	onFoot, mounted := cam.Pitched(28).Zoomed(.78), cam.Pitched(28).Zoomed(.66)
	portrait := func(name string, p models.Person) pix.Clip {
		sitter := sdf.Camera{Yaw: 78, Pitch: 8, Zoom: 1.45, Floating: true}
		return pix.Flat("portrait/"+name, 1, func(int) pix.Picture {
			return sitter.Render(p.Model(models.Pose{Nod: 6}).Move(0, 0, -29)).Body.Crop(image.Rect(-half, -half, half, half))
		})
	}
	staff := sdf.Limb(sdf.V(0, 0, -10), sdf.V(0, 0, 14), 1, 1.2).In(models.Wood)
	hike := func(pose models.Pose) sdf.Model {
		pose.Tool, pose.Arms[1] = staff, 50+pose.Arms[1]/3
		return settler().Model(pose)
	}
	// Diagonal facings lean towards the side view, where an outline is clearest.
	cycle := func(cam sdf.Camera, name string, frames int, pose func(phase float64) sdf.Model) pix.Clip {
		return pix.Clip{Name: name, Facings: facings, Frames: frames, Draw: func(facing, frame int) pix.Sprite {
			return cam.Render(pose(float64(frame) / float64(frames)).Turn([facings]float64{8, 48, 132, 172, 222, 318}[facing]))
		}}
	}
	return []pix.Clip{
		cycle(onFoot, "settler/idle", 4, func(phase float64) sdf.Model { return hike(models.Idle(phase)) }),
		cycle(onFoot, "settler/walk", 6, func(phase float64) sdf.Model { return hike(models.Walk(phase)) }),
		cycle(mounted, "scout/idle", 4, func(phase float64) sdf.Model { return rider(phase, 0) }),
		cycle(mounted, "scout/walk", 6, func(phase float64) sdf.Model { return rider(phase, 1.4) }),
		portrait("settler", settler()), portrait("scout", scout()),
		pix.Pictures("base", base()), pix.Flat("halo", 6, halo),
	}
}

// oval returns how far a pixel is from the pivot, where 1 is the rim of a flat circle of a radius.
func oval(x, y int, radius float64) float64 {
	return math.Hypot(float64(x)+.5, (float64(y)+.5)*1.8) / radius
}

// base is the disc that a unit stands on. It is grey, for the game to tint in a team's colour.
func base() pix.Picture {
	const radius = 13
	return pix.Draw(image.Rect(-radius, -radius, radius, radius), func(x, y int) pix.Colour {
		switch {
		case oval(x, y, radius-2.5) < 1:
			return 0xd8d8d8
		case oval(x, y, radius) < 1:
			return 0xffffff
		case oval(x, y-2, radius) < 1:
			return 0x989098
		}
		return pix.Clear
	}).Outlined()
}

// halo is a frame of the ring that swells round the selected unit's base.
func halo(frame int) pix.Picture {
	radius := 18 + pix.Wave(float64(frame)/6)
	return pix.Draw(image.Rect(-20, -14, 20, 14), func(x, y int) pix.Colour {
		if oval(x, y-1, radius) < 1 {
			return pix.White
		}
		return pix.Clear
	})
}

// settler is broad: a wide hat, and a household on his back.
func settler() models.Person {
	const hair = 0x8a5430
	return models.Person{
		Girth: .5, Skin: models.Skin, Eyes: 0x4a3a50, HairColour: hair, Hair: models.Tousled,
		Coat: models.Red, Sleeves: models.Cream, Legs: 0x5b4a5e, Belt: models.Bark,
		Hat: models.BrimmedHat(models.Straw, models.Red, 13),
		Gear: sdf.Group(
			sdf.Box(5, 9, 11).Puff(2).At(-10, 0, 2).In(models.Wood),
			sdf.Limb(sdf.V(-12, -8, 17), sdf.V(-12, 8, 17), 3.6, 3.6).In(models.Blue),
			sdf.Ball(3).At(-16, 0, 4).In(models.Steel).With(sdf.Shiny)),
	}
}

func scout() models.Person {
	return models.Person{
		Skin: 0xf6c096, Eyes: 0x3f6a50, HairColour: 0x4b3558, Hair: models.Braids,
		Coat: 0x3f9570, Sleeves: models.Cream, Legs: 0x5b4a5e, Belt: models.Bark, Scarf: models.Gold,
		Hat: models.FeatheredCap(models.Red, pix.White),
	}
}

func rider(phase, stride float64) sdf.Model {
	pony := models.Horse{Coat: 0xf4ece4, Mane: 0x8c7c88, Blanket: models.Red}
	astride := models.Pose{Feet: [2]sdf.Vec{{X: 3, Y: -6}, {X: 3, Y: 6}}, Arms: [2]float64{55, 55}, Lean: 5 * stride, Bob: models.Idle(phase).Bob}
	return sdf.Group(pony.Model(models.Gait{Phase: phase, Stride: stride, Stoop: .25}), scout().Model(astride).Scale(.95).Move(-4, 0, 17))
}
