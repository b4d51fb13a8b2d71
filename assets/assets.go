//go:build !fetchedcontent

// Package assets embeds the game's content: sprite sheets, maps, levels, rules data and text.
// Each package that owns a kind of content parses and validates it.
package assets

import "embed"

// Files holds the content under the same paths as in this folder.
//
//go:embed sheets text music cave farm frontier road journey
var Files embed.FS
