package road

import (
	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
	"homeward/world/grid"
)

// pieces are what stands on the board. They stand forward of the centre, so that the road behind shows.
func (s style) pieces() []pix.Clip {
	cam := figureCamera()
	home := sceneryCamera().Zoomed(.54).Clip("home", 1, 4, func(int) sdf.Model { return s.Houses[0] })
	heart := pix.Text(pix.Palette{'r': 0xf8485c, 'w': pix.White, 'd': 0xc42c50},
		".rrr.rrr. rwwrrrrrr rwrrrrrrd rrrrrrrrd .rrrrrrd. ..rrrrd.. ...rrd... ....d....").Outlined().Ringed(white)
	home = overlaid(home, func(frame int) pix.Picture { return heart.Move(22, [...]int{-35, -36, -37, -36}[frame]) })
	boulder := func(i int) sdf.Model {
		return s.Rocks[i%2].Tint(func(c pix.Colour) pix.Colour { return c.Mix(pix.Ink, s.soot) })
	}
	rubble := sdf.Repeat(5, func(i int) sdf.Model {
		return boulder(i).Scale(.16 + .03*float64(i)).To(sdf.Polar(float64(i*137), 0).Mul(13))
	})
	return []pix.Clip{
		lowered(home, 10),
		lowered(cam.Zoomed(.92).Still("tree", s.Saplings...), 9),
		lowered(cam.Zoomed(1.15).Clip("boulder", 1, 2, boulder), 4),
		lowered(cam.Pitched(45).Zoomed(.85).Still("stump", towns.Stump(models.Bark)), 8),
		cam.Pitched(45).Still("rubble", rubble),
	}
}

func scenery(town towns.Town) []pix.Clip {
	cam := sceneryCamera()
	clips := []pix.Clip{
		cam.Zoomed(.88).Loop("landmark", 1, 8, town.Landmark),
		cam.Zoomed(.4).Loop("landmark/small", 1, 8, town.Landmark),
		cam.Zoomed(.78).Still("scenery/house", town.Houses...),
		cam.Still("scenery/tree", town.Trees...),
		cam.Zoomed(.9).Still("scenery/bush", town.Bushes...),
		cam.Zoomed(.9).Still("scenery/rock", town.Rocks...),
		cam.Still("scenery/prop", town.Props...),
		cam.Still("scenery/afloat", town.Afloat...),
		pix.Flat("scenery/flat", 6, func(variant int) pix.Picture { return clump(town.Land.Litter, variant) }),
	}
	for _, layer := range town.Land.Layers() {
		clips = append(clips, layer.Clip(grid.Road))
	}
	return clips
}

// clump draws a few of one kind of litter, and one of the next.
func clump(litter []pix.Picture, variant int) pix.Picture {
	var all pix.Picture
	for i := range 4 {
		all = pix.Stack(all, litter[(variant+i/3)%len(litter)].Move(int(26*pix.Hash(i, 0, variant))-13, 4*i-6))
	}
	return all
}
