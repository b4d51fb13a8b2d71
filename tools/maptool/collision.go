package main

import (
	"fmt"
	"io"

	"homeward/assets"
	"homeward/world/cave"
	"homeward/world/mapfile"
)

// exportRoom prints a cave room's collision layer.
func exportRoom(args []string, out io.Writer) error {
	if len(args) != 1 {
		return fmt.Errorf("collision takes one room's id, such as %s; got %q", cave.Entrance, args)
	}
	rules, err := cave.LoadRules(assets.Files)
	if err != nil {
		return err
	}
	room, err := rules.Load(args[0])
	if err != nil {
		return err
	}
	return mapfile.WriteCollision(out, room.Collision())
}
