package monkey

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"homeward/game"
	"homeward/game/input"
	"homeward/world/cave"
	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/grid"
	"homeward/world/road"
)

// audit makes the checks that are too slow for every tick.
func (m *monkey) audit() {
	m.checkSaves()
	if scene, ok := stage(m.Game).(interface{ Game() *frontier.Game }); ok {
		m.Check(scene.Game().Verify())
	}
	if m.luck.Chance(50) {
		m.leave()
	}
}

// paint has the scenes draw, and makes the quick checks.
func (m *monkey) paint() {
	if m.Draw != nil {
		m.Draw(m.Game)
		m.Expect("drawing does not panic", !m.Game.Crashed())
	}
	camera := m.Camera()
	m.Expect("the scene paints the world", camera != nil)
	m.Expect("the camera is somewhere", camera.ToWorld(grid.Vec{}).Len() < math.MaxInt32)
	m.Check(lawful(stage(m.Game)))
}

// stage returns the scene under any dialogs, or the one that it hosts.
func stage(g *game.Game) game.Scene {
	if host, ok := g.Scene().(interface{ Stage() game.Scene }); ok {
		return host.Stage()
	}
	return g.Scene()
}

// lawful checks what must hold between any two ticks, and a save would not show.
func lawful(scene game.Scene) error {
	switch s := scene.(type) {
	case interface{ Farm() *farm.Game }:
		g := s.Farm()
		if !g.Map.Passable(g.Hunter.Cell) || g.Coins < 0 || g.Daylight < 0 {
			return fmt.Errorf("the hunter is at %v with %d coins and %d daylight", g.Hunter.Cell, g.Coins, g.Daylight)
		}
	case interface{ Game() *road.Game }:
		if p := s.Game().Position(); !p.At(p.Hunter()).Walkable() {
			return errors.New("the hunter has no tile to stand on")
		}
	case interface{ Game() *cave.Game }:
		g := s.Game()
		h := &g.Hunter
		if g.Tile(h.Centre().Cell()) == cave.Rock || h.Hearts < 0 || h.Hearts > g.MaxHearts() {
			return fmt.Errorf("the hunter is at %v of %s with %d hearts", h.Centre().Cell(), g.Room.ID, h.Hearts)
		}
	}
	return nil
}

// checkSaves opens every stored file that has changed. One that has given trouble when it was loaded
// has been copied aside, or has stopped the store from writing.
func (m *monkey) checkSaves() {
	saves := m.Game.Env().Store
	saves.Flush()
	m.Expect(fmt.Sprint(saves.Failing(), " can be saved"), saves.Failing() == nil)
	for _, name := range slices.Sorted(maps.Keys(m.medium)) {
		file := m.medium[name]
		if strings.Contains(name, ".previous.") || bytes.Equal(file, m.checked[name]) {
			continue
		}
		if _, _, err := m.saves.Check(file); err != nil {
			m.Check(fmt.Errorf("%s: %w", name, err))
		}
		m.Expect(name+" has loaded without trouble", !strings.Contains(name, ".damaged-"))
		m.checked[name] = file
	}
}

// leave lets go of everything, and presses Back on one device until the pause menu or the title is on top.
func (m *monkey) leave() {
	const patience, pause = 40, 10
	m.hands.letGo()
	if m.Game.Env().Display.Narrow() {
		m.turn()
	}
	m.rest(2)
	device := oneOf(m.luck, input.Keyboard, input.Gamepad, input.Touch)
	for tries := 0; !m.Sees("menu.resume") && !m.Sees("title.journey"); tries++ {
		m.Expect(fmt.Sprintf("Back by %v leads out", device), tries < patience)
		if m.count(); device == input.Touch {
			m.Game.Back()
		} else {
			m.press(device, input.Back, 1)
		}
		m.rest(pause)
	}
}
