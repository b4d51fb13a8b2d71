// Package towns holds what each of the seven towns is known by: its land, houses, landmark, plants
// and clutter. The models are at the farm's size and fit any camera; doors face +Y.
package towns

import (
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Town is one town's look. Its lists hold variants.
type Town struct {
	ID   string
	Land Land
	// Landmark is the town's great building at a phase, in 0..1, of its motion.
	Landmark func(phase float64) sdf.Model
	// Houses are about 70 by 50 units. The first is the most typical.
	Houses []sdf.Model
	// Saplings are slim towards the top, so that they hide little.
	Trees, Saplings, Bushes, Rocks []sdf.Model
	// Props stand on land, and Afloat on water.
	Props, Afloat []sdf.Model
}

// All returns the towns in the order of the journey.
func All() []Town {
	return []Town{Millbrook(), Pinehollow(), Saltmere(), Amberdune(), Reedwater(), Cinderfell(), Frostpeak()}
}

// Colours that several towns share.
const (
	snow    pix.Colour = 0xf2f7ff
	lava    pix.Colour = 0xff7a26
	flame   pix.Colour = 0xffd24a
	teal    pix.Colour = 0x2fa8a8
	timber  pix.Colour = 0xb0703f
	sawn    pix.Colour = 0xf2cf94
	doorway pix.Colour = 0x47294a
)

// alternate returns a and b in turn, each for one unit of at.
func alternate(at float64, a, b pix.Colour) pix.Colour { return pix.Pick(pix.Fract(at/2), a, b) }

// rod returns a stick of even thickness.
func rod(a, b sdf.Vec, radius float64, c pix.Colour) sdf.Model {
	return sdf.Limb(a, b, radius, radius).In(c)
}
