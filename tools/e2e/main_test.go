//go:build e2e

// Package e2e tests the real program: on a display, and in a browser.
package e2e

import (
	"log"
	"os"
	"testing"

	"homeward/tools/pilot"
)

func TestMain(m *testing.M) {
	var status int
	if err := pilot.WithDisplay(func() error { status = m.Run(); return nil }); err != nil {
		log.Fatal(err)
	}
	os.Exit(status)
}
