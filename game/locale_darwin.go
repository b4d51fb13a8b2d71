package game

import (
	"os/exec"
	"regexp"
)

// Locale returns the system's language setting, or nothing if it does not tell.
// An application that is started from the Finder has no LANG.
func Locale() string {
	list, _ := exec.Command("/usr/bin/defaults", "read", "-g", "AppleLanguages").Output() // ( "ko-KR", en )
	return string(regexp.MustCompile(`[\w-]+`).Find(list))
}
