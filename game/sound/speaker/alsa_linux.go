//go:build !android

package speaker

import "github.com/ebitengine/purego"

// hushDriver keeps ALSA from printing a complaint for each device that it tries in vain.
func hushDriver() {
	library, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, errSet := purego.Dlsym(library, "snd_lib_error_set_handler")
	// The handler is variadic, which one in Go cannot be. This function reads no argument and changes nothing.
	ignore, errIgnore := purego.Dlsym(library, "snd_asoundlib_version")
	if errSet == nil && errIgnore == nil {
		purego.SyscallN(setHandler, ignore)
	}
}
