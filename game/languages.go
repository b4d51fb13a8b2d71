package game

import (
	"homeward/assets"
	"homeward/game/lang"
)

// languages holds the catalogues that have been read, whole or in part.
type languages map[lang.Language]*lang.Loader

func (l languages) loader(language lang.Language) *lang.Loader {
	if l[language] == nil {
		l[language] = lang.NewLoader(assets.Files, language)
	}
	return l[language]
}

// catalog returns a language's words, with no variant in use.
func (l languages) catalog(language lang.Language) *lang.Catalog {
	catalog, err := l.loader(language).Finish()
	if err != nil {
		panic(err) // catalogues are part of the program
	}
	catalog.Vary("")
	return catalog
}

// ExpectLanguages reads a little more of the languages that are not in use. A screen that offers
// them calls it on every tick, so that choosing one holds no frame.
func (e *Env) ExpectLanguages() {
	for _, language := range lang.All() {
		if e.languages.loader(language).Step() {
			return
		}
	}
}
