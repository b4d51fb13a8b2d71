package desktop

import (
	"fmt"
	"image"
	"strconv"
	"strings"
)

// leastSide and mostSide limit a window, in device-independent pixels.
const leastSide, mostSide = 160, 8192

// ParseSize reads a window's size, such as 1280x720.
func ParseSize(s string) (image.Point, error) {
	w, h, _ := strings.Cut(strings.ToLower(s), "x")
	width, errW := strconv.Atoi(w)
	height, errH := strconv.Atoi(h)
	if errW != nil || errH != nil || min(width, height) < leastSide || max(width, height) > mostSide {
		return image.Point{}, fmt.Errorf("want WIDTHxHEIGHT, each from %d to %d, such as 1280x720", leastSide, mostSide)
	}
	return image.Pt(width, height), nil
}
