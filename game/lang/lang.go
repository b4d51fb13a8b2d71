// Package lang holds every word that the player reads, in each of the game's languages.
//
// A language's catalogue is the TOML files in text/CODE/. A text's key is its section and its name,
// joined by a dot. In a text, {0} stands for the first argument, and {0|a|b} for the form that agrees
// with it: singular or plural in English, and in Korean the particle after a consonant or a vowel.
// A name in place of the number, as in {button}, stands for a term that the game defines as it runs.
//
// A section named VARIANT/SECTION holds texts that replace those of SECTION while that variant is in use.
package lang

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Language is a BCP 47 code.
type Language string

// The languages that have a catalogue.
const (
	English Language = "en"
	Korean  Language = "ko"
)

// All lists the languages in menu order.
func All() []Language { return []Language{English, Korean} }

// Parse returns the language with a code.
func Parse(code string) (Language, error) {
	if !slices.Contains(All(), Language(code)) {
		return "", fmt.Errorf("unknown language %q: want one of %v", code, All())
	}
	return Language(code), nil
}

// Match returns the language for a system locale such as ko_KR.UTF-8 or en-GB.
func Match(locale string) Language {
	code, _, _ := strings.Cut(strings.NewReplacer("_", "-", ".", "-").Replace(locale), "-")
	if language, err := Parse(code); err == nil {
		return language
	}
	return English
}

// cacheLimit bounds the filled texts that a catalogue remembers.
const cacheLimit = 4096

// Catalog is the texts of one language.
type Catalog struct {
	language Language
	texts    map[string]string
	// variants holds each variant's texts by the keys that they stand in for, and variant is the one in use.
	variants map[string]map[string]string
	variant  map[string]string
	terms    map[string]string
	// filled and numbers spare a screen that repeats itself every tick from allocating.
	filled  map[string]string
	numbers map[int]string
	scratch []byte
	missing []string
}

// Vary puts a variant in use, or none if the name is empty.
func (c *Catalog) Vary(name string) { c.variant = c.variants[name] }

// Define gives a term its words.
func (c *Catalog) Define(term, words string) { c.terms[term] = words }

func (c *Catalog) find(key string) (text string, ok bool) {
	if text, ok = c.variant[key]; !ok {
		text, ok = c.texts[key]
	}
	return text, ok
}

// Texts yields every key with its text, in no order.
func (c *Catalog) Texts() iter.Seq2[string, string] { return maps.All(c.texts) }

// Has reports whether there is a text for key.
func (c *Catalog) Has(key string) bool {
	_, ok := c.find(key)
	return ok
}

// Missing lists the keys that were asked for in vain, for tests to fail on.
func (c *Catalog) Missing() []string { return c.missing }

func (c *Catalog) miss(what string) {
	if !slices.Contains(c.missing, what) {
		c.missing = append(c.missing, what)
	}
}

// Get returns the text for key with its arguments filled in. An unknown key stands for itself.
func (c *Catalog) Get(key string, args ...string) string {
	text, ok := c.find(key)
	if !ok {
		text = strings.Clone(key)
		c.miss(text)
	}
	if len(args) == 0 && !c.opensWithTerm(text) {
		return text
	}
	c.scratch = c.fill(c.scratch[:0], text, args)
	if text, ok = c.filled[string(c.scratch)]; !ok {
		text = string(c.scratch)
		remember(c.filled, text, text)
	}
	return text
}

// opensWithTerm reports whether a text's first field is a term, so that it may need no arguments.
func (c *Catalog) opensWithTerm(text string) bool {
	_, rest, found := strings.Cut(text, "{")
	if !found {
		return false
	}
	name, _, _ := strings.Cut(rest, "}")
	_, is := c.terms[name]
	return is
}

// Int returns a number with its thousands grouped, which both languages do with commas.
func (c *Catalog) Int(n int) string {
	text, ok := c.numbers[n]
	if !ok {
		text = strconv.Itoa(n)
		for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
			text = text[:i] + "," + text[i:]
		}
		remember(c.numbers, n, text)
	}
	return text
}

func remember[K comparable](cache map[K]string, key K, text string) {
	if len(cache) == cacheLimit {
		clear(cache)
	}
	cache[key] = text
}

func (c *Catalog) fill(out []byte, text string, args []string) []byte {
	for {
		before, after, found := strings.Cut(text, "{")
		out = append(out, before...)
		if !found {
			return out
		}
		var field string
		field, text, _ = strings.Cut(after, "}")
		name, forms, agrees := strings.Cut(field, "|")
		arg, ok := c.argument(name, args)
		if !ok {
			c.miss("argument " + name + " before " + strconv.Quote(text))
			continue
		}
		word := arg
		if agrees {
			first, second, _ := strings.Cut(forms, "|")
			if word = second; c.takesFirstForm(arg, first) {
				word = first
			}
		}
		out = append(out, word...)
	}
}

func (c *Catalog) argument(name string, args []string) (words string, ok bool) {
	if words, ok = c.terms[name]; ok {
		return words, true
	}
	if i, err := strconv.Atoi(name); err == nil && i < len(args) {
		return args[i], true
	}
	return "", false
}

func (c *Catalog) takesFirstForm(arg, form string) bool {
	if c.language != Korean {
		return arg == "1"
	}
	last, _ := utf8.DecodeLastRuneInString(arg)
	if last >= '0' && last <= '9' {
		last = [...]rune{'영', '일', '이', '삼', '사', '오', '육', '칠', '팔', '구'}[last-'0']
	}
	if last < '가' || last > '힣' {
		return false
	}
	const finals, rieul = 28, 8
	final := (last - '가') % finals
	// 으로 is the one particle that treats a final ㄹ as a vowel.
	return final != 0 && (final != rieul || !strings.HasPrefix(form, "으로"))
}
