package frontier

import (
	"fmt"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// firstCut is the clips of the game for one player, all in red.
func firstCut(cam sdf.Camera) (clips []pix.Clip) {
	for size := range townSizes {
		clips = append(clips, cam.Zoomed(1.1).Still(fmt.Sprint("city/", size), town(models.Red, size, open, 0)))
	}
	for _, u := range roster()[:2] {
		for _, act := range []string{"idle", "walk"} {
			clips = append(clips, cam.Pitched(26).Zoomed(u.zoom).Loop(u.id+"/"+act, 1, loopFrames, func(phase float64) sdf.Model {
				return u.model(models.Red, beat{phase: phase, walking: act == "walk"}).Turn(u.turn)
			}))
		}
	}
	return clips
}
