package goods

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Carriage is one that the Journey's train can gain. Each is as long as the Engine.
type Carriage struct {
	ID   string
	body sdf.Model
}

// Carriages lists them all.
func Carriages() []Carriage {
	return []Carriage{
		{"kitchen", kitchen()}, {"ore-wagon", oreWagon()}, {"greenhouse", greenhouse()}, {"mail-van", mailVan()},
		{"horse-box", horseBox()}, {"dining-car", diningCar()}, {"saloon", saloon()}, {"crane", crane()},
	}
}

// Model returns the carriage at a phase of its wheels.
func (c Carriage) Model(phase float64) sdf.Model { return sdf.Group(chassis(phase), c.body) }

// floor is the height of a chassis.
const floor = 14

func chassis(phase float64) sdf.Model {
	return sdf.Group(axle(-19, 6, phase), axle(19, 6, phase), sdf.Box(68, 4, 2.4).At(0, 0, 10).In(soot), sdf.Box(58, 18, 7).At(0, 0, 8).In(soot))
}

// walls returns a planked body of some height that stands on a chassis.
func walls(c pix.Colour, tall float64) sdf.Model {
	return sdf.Box(58, 21, tall).At(0, 0, floor).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(c, p.X+p.Y, 6) })
}

// windows returns a row of lit ones, at some places along a body.
func windows(wide, tall, z float64, places ...float64) sdf.Model {
	return sdf.Repeat(len(places), func(i int) sdf.Model { return pane(wide, tall, 21).Move(places[i], 0, z) })
}

func kitchen() sdf.Model {
	awning := sdf.Box(30, 8, 1.6).Painted(func(p sdf.Vec) pix.Colour { return Stripes(p.X/5, models.Red, pix.White) }).Roll(-20)
	pot := sdf.Group(sdf.Cylinder(4, 5).In(Copper).With(sdf.Shiny), sdf.Egg(4.4, 4.4, 2).At(0, 0, 5).In(Copper.Shade(1)))
	return sdf.Group(walls(0xf0a040, 29), windows(24, 11, 26, -8), windows(6, 8, 29, 20), awning.Move(-8, 13, 39),
		sdf.Box(30, 29, 1.6).At(-8, 0, 23).In(models.Wood), Strew(pot, sdf.V(-15, 12, 24.6), sdf.V(-2, 12, 24.6)), arched(models.Tile, 63).Move(0, 0, 42.4),
		sdf.Cylinder(2.6, 10).At(18, 0, 46).In(soot), sdf.Cone(5, 1, 3).At(18, 0, 56).In(Copper))
}

func oreWagon() sdf.Model {
	rib := sdf.Box(2.4, 23, 18).In(0x8c4c38)
	ore := sdf.Repeat(9, func(i int) sdf.Model {
		x := float64(i-4) * 5.6
		return lump(pix.Pick(pix.Hash(i, 0, 3), models.Steel, models.Stone, Copper), 7, i).Move(x, float64(i%3-1)*4, 36-math.Abs(x)/4)
	})
	return sdf.Group(sdf.Box(56, 21, 17).At(0, 0, floor).Painted(models.Mottled(0xb86848, 5)), sdf.Box(58, 23, 2.4).At(0, 0, 30).In(0x8c4c38),
		Strew(rib, sdf.V(-27, 0, floor), sdf.V(-9, 0, floor), sdf.V(9, 0, floor), sdf.V(27, 0, floor)), ore, Pick(models.Steel).Pitch(28).Move(14, 4, 36))
}

func greenhouse() sdf.Model {
	hoop := sdf.Group(sdf.Pair(func(side float64) sdf.Model { return Rod(sdf.V(0, side*10, 22), sdf.V(0, side*10, 41), 1, pix.White) }))
	panes := sdf.Egg(240, 12, 9).Within(sdf.Box(60, 40, 10)).Painted(func(p sdf.Vec) pix.Colour {
		return Stripes(p.X/2+.5, pix.White, models.Glass, models.Glass, models.Glass, models.Glass, models.Glass, models.Glass)
	}).With(sdf.Shiny)
	bush := func(fruit pix.Colour) sdf.Model {
		return sdf.Group(sdf.Egg(7, 7, 8).Rough(2, 1).In(models.Leaf).With(sdf.Leafy), Studs(Bead(fruit, 1.8), 4, sdf.V(7, 7, 8)))
	}
	return sdf.Group(walls(0x58a860, 9), Strew(hoop, sdf.V(-28, 0, 0), sdf.V(-9, 0, 0), sdf.V(9, 0, 0), sdf.V(28, 0, 0)), panes.Move(0, 0, 41),
		bush(Scarlet).Move(-18.5, 2, 29), bush(models.Gold).Move(0, 2, 29), bush(models.Petal).Move(18.5, 2, 29))
}

func mailVan() sdf.Model {
	letter := sdf.Box(22, 23, 14).Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(p.Z-6-math.Abs(p.X)*.7) < 1 {
			return models.Bark
		}
		return models.Cream
	})
	parcel := sdf.Box(10, 9, 7).Painted(func(p sdf.Vec) pix.Colour {
		return pix.Pick(math.Abs(p.X)/6, models.Red, models.Sand, models.Sand, models.Sand, models.Sand)
	})
	return sdf.Group(walls(models.Blue, 29), letter.Move(0, 0, 22), Bead(models.Red, 2.2).Move(0, 11.5, 28), windows(5, 8, 29, -21, 21),
		arched(models.Cream, 63).Move(0, 0, 42.4), parcel.Move(-14, 0, 48), parcel.Scale(.75).Turn(20).Move(-3, 1, 48))
}

func horseBox() sdf.Model {
	post := sdf.Pair(func(side float64) sdf.Model {
		return Rod(sdf.V(0, side*10, floor), sdf.V(0, side*10, 31), 1.4, models.Bark)
	})
	horse := models.LazyHorse().Model(models.Gait{Stoop: .1, Look: 32, Mood: models.Asleep})
	return sdf.Group(walls(models.Wood, 13), Strew(post, sdf.V(-28, 0, 0), sdf.V(0, 0, 0), sdf.V(28, 0, 0)),
		sdf.Egg(13, 9, 8).At(-16, 0, 28).Rough(2, 1).Painted(models.Grained(models.Straw)), horse.Move(4, 0, floor))
}

func diningCar() sdf.Model {
	const plum pix.Colour = 0x8850a0
	table := sdf.Group(sdf.Box(7, 23, 2.6).In(pix.White), sdf.Box(1.6, 23, 3).At(0, 0, 2.6).In(models.Red))
	cloche := sdf.Group(sdf.Cylinder(10, 1.4).In(models.Steel), sdf.Egg(8, 8, 7).Within(sdf.Box(20, 20, 8)).In(models.Steel), Bead(models.Gold, 1.8).Move(0, 0, 8))
	return sdf.Group(sdf.Box(58, 21, 29).At(0, 0, floor).Painted(Banded(plum, models.Gold, 21, 22.6)), windows(13, 12, 27, -18, 0, 18),
		Strew(table, sdf.V(-18, 0, 27), sdf.V(0, 0, 27), sdf.V(18, 0, 27)), arched(models.Cream, 63).Move(0, 0, 42.4), cloche.With(sdf.Shiny).Move(0, 0, 48))
}

func saloon() sdf.Model {
	const navy pix.Colour = 0x34508c
	return sdf.Group(sdf.Box(58, 21, 29).At(0, 0, floor).Painted(Banded(navy, models.Gold, 15, 17)), windows(6, 11, 27, -22, -11, 0, 11, 22),
		Star(models.Gold, 4.4).Move(0, 11, 21), arched(models.Gold, 63).With(sdf.Shiny).Move(0, 0, 42.4),
		sdf.Box(36, 10, 5).At(0, 0, 47).Painted(func(p sdf.Vec) pix.Colour { return Stripes(p.X/3, navy, lit) }), arched(models.Gold, 40).Stretch(1, .55, .5).Move(0, 0, 52))
}

func crane() sdf.Model {
	foot, tip := sdf.V(-8, 0, 22), sdf.V(24, 0, 54)
	boom := sdf.Pair(func(side float64) sdf.Model { return Rod(foot.Add(sdf.V(0, side*4, side*3)), tip, 1.7, models.Gold) })
	return sdf.Group(sdf.Box(58, 21, 4).At(0, 0, floor).Painted(func(p sdf.Vec) pix.Colour { return Stripes((p.X+p.Z)/4, models.Gold, soot) }),
		sdf.Box(20, 19, 22).At(-17, 0, 18).In(models.Gold), pane(9, 8, 19).Move(-17, 0, 28), arched(soot, 24).Stretch(1, .9, .6).Move(-17, 0, 40),
		boom, Bead(models.Red, 2.8).To(tip), Rod(sdf.V(-17, 0, 43), tip, .6, soot), Rod(tip, sdf.V(24, 0, 34), .6, soot),
		sdf.Box(20, 4, 3).At(22, 0, 31).In(models.Steel), sdf.Box(26, 14, 4).At(13, 0, 18).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(models.Bark, p.X, 5) }))
}
