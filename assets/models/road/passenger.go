package road

import (
	"homeward/assets/models"
	"homeward/assets/models/people"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// passenger is the rival's boss as he sits on the horse, with the pivot under his seat, and as he stands beside it at the end.
func passenger() []pix.Clip {
	const size, seat = .8, 6
	cam := figureCamera()
	air := cam
	air.Floating = true
	astride := models.Pose{Feet: [2]sdf.Vec{sdf.V(3, -5, 2), sdf.V(3, 5, 2)}, Arms: [2]float64{55, 55}, Nod: -6}
	return []pix.Clip{
		air.Clip("boss/ride", headings/2, 1, func(int) sdf.Model { return people.Posed("boss", astride).Scale(size).Move(0, 0, -seat) }),
		cam.Clip("boss/alight", 1, 2, func(frame int) sdf.Model {
			pose := models.Pose{Arms: [2]float64{20, 150}, Mood: [...]models.Mood{models.Happy, models.Startled}[frame]}
			return people.Posed("boss", pose).Scale(size).Turn(75)
		}),
	}
}
