//go:build !js && !windows && !darwin

package game

import (
	"cmp"
	"os"
)

// Locale returns the system's language setting, or nothing if it does not tell.
func Locale() string { return cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")) }
