package main

import (
	"runtime"
	"sync"

	"homeward/assets/models/pix"
)

// drawnClip is a clip's sprites, by facing and then by frame.
type drawnClip struct {
	name    string
	sprites [][]pix.Sprite
}

// drawAll draws and trims every frame, on all processors.
func drawAll(clips []pix.Clip) []drawnClip {
	jobs := make(chan func())
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for job := range jobs {
				job()
			}
		})
	}
	drawn := make([]drawnClip, len(clips))
	for i, clip := range clips {
		drawn[i].name = clip.Name
		for facing := range clip.Facings {
			row := make([]pix.Sprite, clip.Frames)
			drawn[i].sprites = append(drawn[i].sprites, row)
			for frame := range row {
				jobs <- func() {
					s := clip.Draw(facing, frame)
					row[frame] = pix.Sprite{Body: s.Body.Trim(), Shadow: s.Shadow.Trim(), Glow: s.Glow.Trim()}
				}
			}
		}
	}
	close(jobs)
	workers.Wait()
	return drawn
}
