// Package ui is the recipe for the interface's sheet: items, icons and effects.
package ui

import (
	"image"
	"slices"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Clips lists what the sheet holds.
func Clips() []pix.Clip { return slices.Concat(items(), icons(), effects()) }

const itemSize = 24

func items() []pix.Clip {
	cam := sdf.Camera{Yaw: 45, Pitch: 18, Zoom: 1}
	tilted := func(m sdf.Model) sdf.Model { return m.Turn(45).Pitch(24).Turn(-45) }
	var clips []pix.Clip
	for _, item := range []struct {
		name  string
		model sdf.Model
		// packet is the colour of its seed packet, if it is a crop.
		packet pix.Colour
	}{
		{"turnip", tilted(models.Turnip()), 0xb855b0},
		{"wheat", tilted(models.Sheaf()), models.Blue},
		{"cabbage", models.Cabbage().Turn(45).Roll(14).Turn(-45), 0x44a068},
		{"strawberry", tilted(models.Strawberry()), models.Red},
		{"pumpkin", models.Pumpkin(models.Ripe), models.Ripe},
		{"mushroom", tilted(models.Mushroom()), 0},
		{"berries", models.Berries(), 0},
		{"herb", tilted(models.Herb()), 0},
		{"chestnut", tilted(models.Chestnut()), 0},
	} {
		clips = append(clips, pix.Flat("item/"+item.name, 1, func(int) pix.Picture { return cam.Fit(item.model, itemSize, itemSize-1) }))
		if item.packet != 0 {
			clips = append(clips, pix.Flat("seed/"+item.name, 1, func(int) pix.Picture {
				return pix.Stack(packet(item.packet), cam.Fit(item.model, 14, 14).Move(0, 2))
			}))
		}
	}
	return clips
}

// packet returns an empty seed packet with a pinked flap in c.
func packet(c pix.Colour) pix.Picture {
	return pix.Draw(image.Rect(-9, -11, 9, 11), func(x, y int) pix.Colour {
		switch {
		case y == -11 && pix.Wrap(x, 3) == 1:
			return pix.Clear
		case y < -7 || y > 9:
			return c
		case y == -7:
			return c.Shade(-1)
		case x == 8 || y == -6:
			return models.Cream.Shade(-1)
		}
		return models.Cream
	}).Outlined()
}
