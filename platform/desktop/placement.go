//go:build !js

package desktop

import (
	"encoding/json"
	"image"
	"log"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game/store"
)

// placementName is a file of its own: every window writes it as it closes, and its loss is no news.
const placementName = "window.json"

// placement is where the window is, in device-independent pixels from its monitor's corner.
type placement struct {
	Monitor int `json:"monitor"`
	// X to Height are those of the window when it is not maximised.
	X         int  `json:"x"`
	Y         int  `json:"y"`
	Width     int  `json:"width"`
	Height    int  `json:"height"`
	Maximised bool `json:"maximised"`
}

// readPlacement returns the zero value unless a whole placement is stored.
func readPlacement(medium store.Medium) (p placement) {
	if data, err := medium.Read(placementName); err != nil || json.Unmarshal(data, &p) != nil {
		return placement{}
	}
	return p
}

func (p placement) write(medium store.Medium) {
	data, _ := json.Marshal(p) // numbers always marshal
	if err := medium.Write(placementName, data); err != nil {
		log.Printf("the window's place is not kept: %v", err)
	}
}

// within returns the placement moved and shrunk to lie on a monitor of a size, title bar included.
// One without a size becomes the first window: 1280x720 if that fits well, and centred.
func (p placement) within(monitor image.Point) placement {
	const titleBar = 24
	if min(p.Width, p.Height) < leastSide {
		p.Width, p.Height = min(1280, monitor.X), min(720, monitor.Y*19/20)
		p.X, p.Y = (monitor.X-p.Width)/2, (monitor.Y-p.Height)/2
	}
	p.Width, p.Height = max(leastSide, min(p.Width, monitor.X)), max(leastSide, min(p.Height, monitor.Y-titleBar))
	p.X, p.Y = max(0, min(p.X, monitor.X-p.Width)), max(titleBar, min(p.Y, monitor.Y-p.Height))
	return p
}

// apply places the window that is about to open, and returns where it has put it.
func (p placement) apply(monitors []*ebiten.MonitorType) placement {
	if p.Monitor < 0 || p.Monitor >= len(monitors) {
		p.Monitor = 0
	}
	p = p.within(image.Pt(monitors[p.Monitor].Size()))
	ebiten.SetMonitor(monitors[p.Monitor])
	ebiten.SetWindowSize(p.Width, p.Height)
	ebiten.SetWindowPosition(p.X, p.Y)
	if p.Maximised {
		ebiten.MaximizeWindow()
	}
	return p
}

// follow notes where the open window is.
func (p *placement) follow() {
	if ebiten.IsFullscreen() || ebiten.IsWindowMinimized() {
		return
	}
	p.Monitor = slices.Index(ebiten.AppendMonitors(nil), ebiten.Monitor())
	if p.Maximised = ebiten.IsWindowMaximized(); !p.Maximised {
		p.X, p.Y = ebiten.WindowPosition()
		p.Width, p.Height = ebiten.WindowSize()
	}
}
