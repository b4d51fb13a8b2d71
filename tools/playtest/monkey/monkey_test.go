package monkey_test

import (
	"fmt"
	"testing"

	"homeward/tools/playtest/monkey"
)

func TestNothingBreaksFromAnyStart(t *testing.T) {
	troop := monkey.NewTroop(2000)
	for seed := range uint64(troop.Starts()) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			if _, err := troop.Play(seed); err != nil {
				t.Errorf("playtest monkey -inputs %d -seeds %d: %v", troop.Inputs, seed, err)
			}
		})
	}
}
