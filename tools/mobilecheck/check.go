package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// The hosts are read by patterns, not compiled: a call is known by its name and its number of arguments.

// report lists what a host uses of the bindings.
type report struct {
	found  []string
	faults []error
}

func (r *report) expect(holds bool, name, fault string) {
	if !holds {
		r.faults = append(r.faults, fmt.Errorf("%s %s", name, fault))
	} else if !slices.Contains(r.found, name) {
		r.found = append(r.found, name)
	}
}

// code returns a source without its comments, and with its strings emptied.
func code(source string) string {
	return regexp.MustCompile(`(?s)"(?:\\.|[^"\\\n])*"|//[^\n]*|/\*.*?\*/`).ReplaceAllStringFunc(source, func(found string) string {
		if found[0] == '"' {
			return `""`
		}
		return " "
	})
}

// outermost returns the text up to a semicolon or a bracket that closes nothing, with inner brackets emptied.
func outermost(text string) string {
	var kept strings.Builder
	depth := 0
	for _, r := range text {
		switch {
		case depth == 0 && strings.ContainsRune(")]};", r):
			return kept.String()
		case depth == 0:
			kept.WriteRune(r)
		case strings.ContainsRune(")]}", r):
			depth--
		}
		if strings.ContainsRune("([{", r) {
			depth++
		}
	}
	return kept.String()
}

// calls returns name/arguments for each match of a pattern, which holds the name as its group and ends at a bracket.
func calls(source, pattern string) (found []string) {
	for _, at := range regexp.MustCompile(pattern).FindAllStringSubmatchIndex(source, -1) {
		arguments := strings.FieldsFunc(strings.TrimSpace(outermost(source[at[1]:])), func(r rune) bool { return r == ',' })
		found = append(found, fmt.Sprintf("%s/%d", source[at[2]:at[3]], len(arguments)))
	}
	return found
}

// checkJava checks a host against the sources of some classes, by their names. It must implement Host.
func checkJava(host string, classes map[string]string) (r report) {
	const declaration = `public [^(=;{]*?(\w+)\(`
	// What a view inherits is Android's, not the engine's.
	inherited := []string{"EbitenView.setOnApplyWindowInsetsListener/1"}
	host = code(host)
	for _, class := range slices.Sorted(maps.Keys(classes)) {
		declared, receivers := calls(code(classes[class]), declaration), []string{class}
		for _, variable := range regexp.MustCompile(`\b`+class+` (\w+)\s*[;=,)]`).FindAllStringSubmatch(host, -1) {
			receivers = append(receivers, variable[1])
		}
		for _, call := range append(calls(host, `\b(?:`+strings.Join(receivers, "|")+`)\.(\w+)\(`), calls(host, `\bnew (`+class+`)\(`)...) {
			if name := class + "." + call; !slices.Contains(inherited, name) {
				r.expect(slices.Contains(declared, call), name, "is called by the Android host, and is not in the bindings")
			}
		}
	}
	for _, method := range calls(code(classes["Host"]), declaration) {
		r.expect(slices.Contains(calls(host, declaration), method), "Host."+method, "is missing from the Android host")
	}
	return r
}

// selectors returns the selector that follows each match of a pattern: back, or openFile:descriptor:.
func selectors(source, pattern string) (found []string) {
	for _, at := range regexp.MustCompile(pattern).FindAllStringIndex(source, -1) {
		text, _, _ := strings.Cut(outermost(source[at[1]:]), "{")
		labels := regexp.MustCompile(`\w+:`).FindAllString(text, -1)
		if labels == nil {
			labels = strings.Fields(text)
		}
		found = append(found, strings.Join(labels, ""))
	}
	return found
}

// checkObjC checks a host against the headers. The host keeps its MobileApp in a property called app,
// its view controller in one called game, and must adopt MobileHost.
func checkObjC(host, headers string) (r report) {
	const method, unknown = `(?m)^- \([^)]*\)`, "is used by the iOS host, and is not in the bindings"
	host, headers = code(host), code(headers)
	declared := func(opening string) []string {
		_, rest, _ := strings.Cut(headers, opening)
		body, _, _ := strings.Cut(rest, "@end")
		return selectors(body, method)
	}
	for _, name := range regexp.MustCompile(`\bMobile[A-Z]\w+`).FindAllString(host, -1) {
		r.expect(regexp.MustCompile(`\b`+name+`\b`).MatchString(headers), name, unknown)
	}
	const function = `\b(Mobile\w+)\(`
	for _, call := range calls(host, function) {
		r.expect(slices.Contains(calls(headers, function), call), call, unknown)
	}
	for _, object := range [][2]string{{"app", "MobileApp"}, {"game", "MobileEbitenViewController"}} {
		for _, selector := range selectors(host, `\[[\w.]*\b`+object[0]+` `) {
			r.expect(slices.Contains(declared("@interface "+object[1]+" "), selector), object[1]+"."+selector, unknown)
		}
	}
	for _, selector := range declared("@protocol MobileHost ") {
		r.expect(slices.Contains(selectors(host, method), selector), "MobileHost."+selector, "is missing from the iOS host")
	}
	return r
}
