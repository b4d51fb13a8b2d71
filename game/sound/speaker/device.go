//go:build !js

package speaker

import (
	"runtime"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"

	"homeward/game/sound/synth"
)

// device plays through oto. The engine's own audio package would end the game on a machine without a sound device.
type device struct {
	*mixer
	// stream is nil until a device has been found.
	stream            atomic.Pointer[stream]
	sought, suspended bool
}

// stream holds on to the player, which stops if it is collected.
type stream struct {
	*oto.Context
	player *oto.Player
}

func openOutput() output { return &device{mixer: newMixer()} }

func (d *device) find() {
	// The player must hold as much as the driver takes at once. Together they are an effect's delay.
	const driverBuffer = 40 * time.Millisecond
	playerBuffer := driverBuffer * 5 / 4
	if runtime.GOOS == "android" {
		// This driver takes three of its buffers at once.
		playerBuffer *= 3
	}
	hushDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: synth.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: driverBuffer, ApplicationName: "Homeward",
	})
	if err != nil {
		return
	}
	if <-ready; context.Err() != nil {
		return
	}
	player := context.NewPlayer(d.mixer)
	player.SetBufferSize(int(playerBuffer.Seconds()*synth.Rate) * frameBytes)
	player.Play()
	d.stream.Store(&stream{context, player})
}

func (d *device) awake() bool {
	if !d.sought {
		d.sought = true
		go d.find()
	}
	s := d.stream.Load()
	if s != nil && d.suspended {
		d.suspended = s.Resume() != nil
	}
	return s != nil && !d.suspended
}

func (d *device) suspend() {
	if s := d.stream.Load(); s != nil && !d.suspended {
		d.suspended = s.Suspend() == nil
	}
}
