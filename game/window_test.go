package game

import "testing"

func TestAMuteWindowOpensNoSpeaker(t *testing.T) {
	w := NewWindow(&Game{})
	if w.sound(); w.speaker != nil {
		t.Error("a speaker was opened without StartSound")
	}
}
