//go:build e2e

package e2e

import (
	"errors"
	"image"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"homeward/game/input"
	"homeward/tools/pilot"
	"homeward/tools/tours"
)

// guest is the real program in a process of its own, ticked and fed input through the engine's VM host.
type guest struct {
	*vmhost.GuestSession
	screen *ebiten.Image
	last   input.Devices
}

func buildGuest(t *testing.T) string {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "homeward")
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-tags", "ebitenginevmguest", "-o", binary, "homeward").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return binary
}

func startGuest(t *testing.T, binary string, size image.Point, args ...string) *guest {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	check(err)
	t.Cleanup(func() { check(listener.Close()) })
	check(listener.SetDeadline(time.Now().Add(time.Minute)))
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	check(err)

	program := exec.CommandContext(t.Context(), binary, args...)
	home := homeWithDownloads(t)
	program.Env, program.Stderr = append(os.Environ(), "EBITENGINE_VM_ENDPOINT="+endpoint, "HOME="+home, "USERPROFILE="+home), os.Stderr
	check(program.Start())
	conn, err := listener.Accept()
	check(err)
	session, err := vmhost.NewGuestSession(conn, &vmhost.NewGuestSessionOptions{IdleTimeout: time.Minute})
	check(err)
	t.Cleanup(func() {
		// The test's context has ended the process by now, so neither result says anything.
		_, _ = session.Close(), program.Wait()
	})
	g := &guest{GuestSession: session, screen: ebiten.NewImage(size.X, size.Y)}
	check(g.SetOutsideScreen(g.screen))
	return g
}

// homeWithDownloads returns a home folder for the program to export into, with the files that tours expect.
func homeWithDownloads(t *testing.T) string {
	t.Helper()
	home := t.TempDir()
	downloads := filepath.Join(home, "Downloads")
	err := os.CopyFS(downloads, tours.Downloads())
	for name, file := range tours.Downloads() {
		err = errors.Join(err, os.Chtimes(filepath.Join(downloads, name), file.ModTime, file.ModTime))
	}
	if err != nil {
		t.Fatal(err)
	}
	return home
}

// tick injects the events that lead from the last state of the devices to this one, and runs a tick.
func (g *guest) tick(d *input.Devices) {
	changes(g.last.HeldKeys, d.HeldKeys, g.PressKey, g.ReleaseKey)
	g.MoveCursor(d.Mouse.X, d.Mouse.Y)
	changes(heldButtons(&g.last), heldButtons(d), g.PressMouseButton, g.ReleaseMouseButton)
	g.ScrollWheel(0, d.Wheel)
	for i, finger := range d.Fingers {
		if i < len(g.last.Fingers) {
			g.MoveTouch(ebiten.TouchID(i), finger.X, finger.Y)
		} else {
			g.PressTouch(ebiten.TouchID(i), finger.X, finger.Y)
		}
	}
	for lifted := len(d.Fingers); lifted < len(g.last.Fingers); lifted++ {
		g.ReleaseTouch(ebiten.TouchID(lifted))
	}
	if !slices.Equal(g.last.PadButtons, d.PadButtons) {
		pad := vmhost.GamepadState{StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{}}
		for button := range ebiten.StandardGamepadButtonMax + 1 {
			pad.StandardButtons[button] = vmhost.GamepadStandardButtonState{Pressed: slices.Contains(d.PadButtons, button)}
		}
		g.UpdateGamepads([]vmhost.GamepadState{pad})
	}
	g.last = *d
	g.AdvanceTicks(1)
}

func heldButtons(d *input.Devices) (held []ebiten.MouseButton) {
	if d.Left.Held {
		held = append(held, ebiten.MouseButtonLeft)
	}
	if d.Right.Held {
		held = append(held, ebiten.MouseButtonRight)
	}
	return held
}

func changes[T comparable](before, after []T, press, release func(T)) {
	for _, held := range before {
		if !slices.Contains(after, held) {
			release(held)
		}
	}
	for _, held := range after {
		if !slices.Contains(before, held) {
			press(held)
		}
	}
}

// frame returns what the program shows after the ticks so far.
func (g *guest) frame(t *testing.T) *image.RGBA {
	t.Helper()
	g.AdvanceFrame()
	if !g.WaitFrame() || !g.CompositeFrame() {
		t.Fatalf("the program has stopped: %v", g.Err())
	}
	return pilot.Pixels(g.screen)
}
