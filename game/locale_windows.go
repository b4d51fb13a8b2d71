package game

import "golang.org/x/sys/windows"

// Locale returns the system's language setting, or nothing if it does not tell.
func Locale() string {
	if names, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME); len(names) > 0 {
		return names[0]
	}
	return ""
}
