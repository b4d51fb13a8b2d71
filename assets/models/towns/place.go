package towns

import (
	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Place is a town as the Farm shows it, by the names that its map uses. A building's origin is the
// middle of its footprint.
type Place struct {
	Ground Terrain
	// Still holds the variants of each prop, and the one model of each building that does not move.
	Still map[string][]sdf.Model
	// Moving and Burning hold buildings at a phase of their motion. Fire in the latter shines at night.
	Moving, Burning map[string]func(phase float64) sdf.Model
	Animals         map[string]Animal
	// Flat holds the variants of what is strewn on the ground.
	Flat map[string][]pix.Picture
}

// Places returns what makes each town's Place, by the town's id.
func Places() map[string]func() Place {
	return map[string]func() Place{
		"millbrook": millbrookPlace, "pinehollow": pinehollowPlace, "saltmere": saltmerePlace, "amberdune": amberdunePlace,
		"reedwater": reedwaterPlace, "cinderfell": cinderfellPlace, "frostpeak": frostpeakPlace,
	}
}

// eastward turns a model whose front is towards +Y to face +X.
func eastward(m sdf.Model) sdf.Model { return m.Turn(-90) }

// headOn turns a model whose front is towards +Y to face the Farm's camera, or nearly.
func headOn(m sdf.Model) sdf.Model { return m.Turn(-35) }

// tufts returns blades of grass in c.
func tufts(c pix.Colour) []pix.Picture {
	return []pix.Picture{models.Tuft(c, 0), models.Tuft(c, 1), models.Tuft(c, 2), models.Tuft(c, 3)}
}

// litter returns a few handfuls of specks in the given colours.
func litter(colours ...pix.Colour) []pix.Picture {
	handfuls := make([]pix.Picture, 5)
	for n := range handfuls {
		for i := range 2 + n {
			one := speck(colours[(n+i)%len(colours)])
			handfuls[n] = pix.Stack(handfuls[n], one.Move(int(24*pix.Hash(i, 0, n))-12, int(12*pix.Hash(i, 1, n))-6))
		}
	}
	return handfuls
}

// sketches returns pictures drawn as text.
func sketches(palette pix.Palette, arts ...string) []pix.Picture {
	pictures := make([]pix.Picture, len(arts))
	for i, art := range arts {
		pictures[i] = pix.Text(palette, art)
	}
	return pictures
}
