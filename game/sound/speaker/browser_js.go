package speaker

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"syscall/js"

	"homeward/game/sound/synth"
)

const (
	// chunk is the frames of music in one buffer: 1/32 s, which a float holds exactly, so that buffers join without a seam.
	chunk     = synth.Rate / 32
	chunkTime = float64(chunk) / synth.Rate
	// The lead is the seconds of music that are queued, and so the longest frame that it plays through.
	leastLead, mostLead = .75, 2.5
	// latency is the seconds of buffer asked of the browser. Its least breaks up on a busy machine.
	latency = .025
)

// browser plays through Web Audio. The game shares its one thread with the synthesiser, so a single
// stream, as oto has it, either breaks up on a slow frame or answers late. Here music is queued well ahead,
// and each effect is a recording that starts at once.
type browser struct {
	// context is undefined until the player's first touch, before which a page may make no sound.
	context, musicGain, effectsGain js.Value
	running, suspended              bool

	playing     mix
	band, booth *synth.Band
	// queued is the time on the context's clock up to which there is music.
	queued float64
	// fed is when the last tick was, and lead grows with the time between ticks.
	fed, lead  float64
	recordings map[recording]js.Value
	samples    [2 * chunk]float32
	bytes      []byte
}

// recording names one of an effect's takes, which differ in their noise.
type recording struct {
	effect *synth.Score
	take   int
}

func openOutput() output {
	b := &browser{recordings: map[recording]js.Value{}}
	if js.Global().Get("AudioContext").Truthy() {
		// The listener stays, as a phone also stops the sound for a call, until the next touch.
		touched := js.FuncOf(func(js.Value, []js.Value) any {
			b.start()
			return nil
		})
		for _, event := range []string{"mousedown", "touchend", "keydown"} {
			js.Global().Call("addEventListener", event, touched, true)
		}
	}
	return b
}

func (b *browser) start() {
	if b.context.IsUndefined() {
		b.context = js.Global().Get("AudioContext").New(map[string]any{"sampleRate": synth.Rate, "latencyHint": latency})
		b.musicGain, b.effectsGain = b.gain(0, b.context.Get("destination")), b.gain(0, b.context.Get("destination"))
		b.band, b.booth = synth.NewBand(rand.Uint64()), synth.NewBand(rand.Uint64())
		b.context.Set("onstatechange", js.FuncOf(func(js.Value, []js.Value) any {
			b.noteState()
			return nil
		}))
	}
	if b.noteState(); !b.running {
		b.context.Call("resume")
	}
}

func (b *browser) noteState() { b.running = b.context.Get("state").String() == "running" }

func (b *browser) gain(value float64, to js.Value) js.Value {
	node := b.context.Call("createGain")
	node.Get("gain").Set("value", value)
	node.Call("connect", to)
	return node
}

func (b *browser) awake() bool {
	if b.suspended && !js.Global().Get("document").Get("hidden").Bool() {
		b.suspended = false
		b.context.Call("resume")
	}
	return b.running && !b.suspended
}

func (b *browser) suspend() {
	if !b.context.IsUndefined() && !b.suspended {
		b.suspended = true
		b.context.Call("suspend")
	}
}

func (b *browser) set(m mix) {
	const glideTime = .02
	now := b.context.Get("currentTime").Float()
	if m.music != b.playing.music || m.effects != b.playing.effects {
		b.musicGain.Get("gain").Call("setTargetAtTime", m.music, now, glideTime)
		b.effectsGain.Get("gain").Call("setTargetAtTime", m.effects, now, glideTime)
	}
	if m.piece != b.playing.piece {
		b.band.Change(m.piece)
	}
	b.playing, b.band.Tension = m, m.tension
	b.feed(now)
}

// feed queues as much music as has been played since the last tick, and a little more until it has its lead.
func (b *browser) feed(now float64) {
	const more, margin, easing = 3, 4, .05
	passed := now - b.fed
	b.fed, b.lead = now, min(max(leastLead, b.lead-easing*passed, margin*passed), mostLead)
	if b.queued <= now {
		b.queued = (math.Ceil(now/chunkTime) + more) * chunkTime
	}
	for until := min(b.queued+passed+more*chunkTime, now+b.lead); b.queued < until && b.band.Playing(); b.queued += chunkTime {
		b.band.Render(b.samples[:])
		b.source(b.buffer(b.samples[:]), b.musicGain).Call("start", b.queued)
	}
}

func (b *browser) play(effect *synth.Score, take synth.Take) {
	// Only short effects come often enough for one recording to be known again.
	const short, takes = .25, 3
	key := recording{effect: effect}
	if effect.Length < short {
		key.take = rand.IntN(takes)
	}
	buffer, recorded := b.recordings[key]
	if !recorded {
		buffer = b.buffer(b.booth.Record(effect))
		b.recordings[key] = buffer
	}
	panner := b.context.Call("createStereoPanner")
	// This node moves one channel into the other, which goes about twice as far as panning a voice.
	panner.Get("pan").Set("value", take.Pan/2)
	panner.Call("connect", b.effectsGain)
	source := b.source(buffer, b.gain(take.Gain, panner))
	source.Get("playbackRate").Set("value", math.Exp2(take.Pitch/12))
	source.Call("start")
}

func (b *browser) source(buffer, to js.Value) js.Value {
	node := b.context.Call("createBufferSource")
	node.Set("buffer", buffer)
	node.Call("connect", to)
	return node
}

// buffer returns an AudioBuffer of stereo frames.
func (b *browser) buffer(samples []float32) js.Value {
	buffer := b.context.Call("createBuffer", 2, len(samples)/2, synth.Rate)
	for channel := range 2 {
		b.bytes = b.bytes[:0]
		for i := channel; i < len(samples); i += 2 {
			b.bytes = binary.LittleEndian.AppendUint32(b.bytes, math.Float32bits(samples[i]))
		}
		data := buffer.Call("getChannelData", channel)
		js.CopyBytesToJS(js.Global().Get("Uint8Array").New(data.Get("buffer"), data.Get("byteOffset"), len(b.bytes)), b.bytes)
	}
	return buffer
}
