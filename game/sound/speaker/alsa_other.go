//go:build (!linux || android) && !js

package speaker

// Only ALSA prints complaints of its own.
func hushDriver() {}
