// Package yard is the recipe for the sheet of the towns' walking puzzles.
package yard

import (
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
	"homeward/world/grid"
)

const (
	facings = 4
	// frames is the length of a loop, and the number of variants of a tile.
	frames = 4
)

// look is what is particular to one town's yard.
type look struct {
	town string
	// strewn returns the small things that lie on land in c.
	strewn func(c pix.Colour) []pix.Picture
	floor  pix.Colour
	// surface paints a variant of the floor in c.
	surface func(c pix.Colour, variant int) pix.Picture
	kerb    edging
	// things are the clips piece and mark.
	things []pix.Clip
}

// standing returns the camera for things that stand.
func standing() sdf.Camera { return sdf.CameraFor(grid.Yard).Pitched(30) }

// Clips returns the sheet's clips.
func Clips() []pix.Clip {
	clips, walls := hunterClips(), towns.YardWalls()
	for _, l := range []look{millbrook(), pinehollow(), saltmere(), amberdune(), reedwater(), cinderfell(), frostpeak()} {
		own := append([]pix.Clip{l.landClip(), l.floorClip(), l.kerb.clip()}, l.things...)
		if variants := walls[l.town]; variants != nil {
			own = append(own, standing().Still("wall", variants...))
		}
		for _, clip := range own {
			clip.Name = l.town + "/" + clip.Name
			clips = append(clips, clip)
		}
	}
	return clips
}

// loop returns a flat clip whose frames are drawn at even phases, in [0,1).
func loop(name string, draw func(phase float64) pix.Picture) pix.Clip {
	return pix.Flat(name, frames, func(frame int) pix.Picture { return draw(float64(frame) / frames) })
}
