// Package ui is the recipe for the interface's sheet: the icons and effects that every scene shares.
package ui

import (
	"slices"

	"homeward/assets/models/pix"
)

// Clips lists what the sheet holds.
func Clips() []pix.Clip { return slices.Concat(icons(), effects()) }
