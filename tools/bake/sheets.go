package main

import (
	"homeward/assets/models/farm"
	"homeward/assets/models/pix"
)

// recipes returns what each sheet is baked from, by the sheet's name.
func recipes() map[string]func() []pix.Clip {
	return map[string]func() []pix.Clip{
		"farm": farm.Clips,
	}
}
