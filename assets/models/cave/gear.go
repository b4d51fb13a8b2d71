package cave

import (
	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// gear is what the workbench makes, each centred on its pivot.
func gear() []pix.Clip {
	piece := func(id string, parts ...sdf.Model) pix.Clip {
		return pix.Pictures("gear/"+id, sdf.Camera{Yaw: 12, Pitch: 10, Zoom: 1, Floating: true}.Render(sdf.Group(parts...)).Body.Centred())
	}
	return []pix.Clip{
		piece("lodestone", goods.Cutout(5, -10, 0, -10, 13, -6, 19, 0, 21, 6, 19, 10, 13, 10, 0, 4, 0, 4, 12, 0, 15, -4, 12, -4, 0).Painted(goods.Banded(models.Red, models.Steel, -1, 5))),
		piece("helmet", sdf.Egg(9, 9, 12).Slice(sdf.V(0, 0, -1), 0).In(models.Gold).With(sdf.Shiny), sdf.Cylinder(12, 2).In(goods.Copper),
			sdf.Ball(4).At(0, 7, 7).In(models.Iron), unlit(sdf.Ball(2.8).At(0, 9.5, 7.5), blaze)),
		piece("flask", sdf.Ball(8).In(flame).With(sdf.Shiny), sdf.Cylinder(3, 11).In(models.Cream), sdf.Cylinder(2.4, 15).In(models.Bark)),
		piece("pendulum", goods.Rod(sdf.V(0, 0, 12), sdf.V(0, 0, 20), .8, models.Gold), sdf.Ring(2.4, .9).In(models.Gold).Roll(90).Move(0, 0, 21),
			goods.Cutout(5, 0, -2, 7, 9, 3, 14, -3, 14, -7, 9).In(0x88e8ff).With(sdf.Shiny)),
		piece("cloak", goods.Cutout(5, -11, 0, 11, 0, 5, 17, -5, 17).Painted(goods.Banded(0xe0c838, ember, -1, 3)),
			sdf.Ball(5.4).At(0, 0, 18).In(0xe0c838), unlit(sdf.Ball(3.4).At(0, 3.4, 17.5), pix.Ink)),
		piece("edge", goods.Pick(0x9868e8).Scale(1.05).Pitch(35)),
	}
}
