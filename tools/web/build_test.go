package main

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestSizeLimits(t *testing.T) {
	if _, err := checkSize(make([]byte, 25<<20), nil); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := checkSize(make([]byte, 25<<20+1), nil); err == nil || !strings.Contains(err.Error(), "26214401 bytes, past") {
		t.Errorf("a byte past the limit: %v", err)
	}
	noise := make([]byte, 10_000_000)
	if _, err := rand.NewChaCha8([32]byte{}).Read(noise); err != nil {
		t.Fatal(err)
	}
	if _, err := checkSize(noise[:9_000_000], noise[9_000_000:]); err == nil || !strings.Contains(err.Error(), "gzipped, past") {
		t.Errorf("10 MB that do not shrink: %v", err)
	}
}
