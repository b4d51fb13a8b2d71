package frontier

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"homeward/assets"
	"homeward/assets/tomlfile"
)

// constants returns the values of this package's string constants, by the name of their type.
func constants(t *testing.T) map[string][]string {
	paths, err := filepath.Glob("*.go")
	same(t, "listing", err, nil)
	values := map[string][]string{}
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		same(t, "parsing", err, nil)
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
				kind, named := spec.Type.(*ast.Ident)
				if literal, ok := spec.Values[0].(*ast.BasicLit); ok && named && len(literal.Value) > 2 {
					values[kind.Name] = append(values[kind.Name], literal.Value[1:len(literal.Value)-1])
				}
			}
		}
	}
	return values
}

func TestEveryIDHasItsWords(t *testing.T) {
	r, named := standard(t), constants(t)
	sections := map[string][]string{
		"terrain": ids(r.Terrains), "resource": ids(r.Resources), "unit": ids(r.Units), "building": ids(r.Buildings), "project": ids(r.Endless),
		"improvement": ids(r.Improvements), "tech": ids(r.Techs), "reward": ids(r.Rewards), "shape": ids(r.Shapes), "size": ids(r.Sizes), "name": r.City.Names,
		"about": slices.Concat(ids(r.Units), ids(r.Projects), ids(r.Improvements), named["Way"]),
		"way":   named["Way"], "control": named["Control"], "why": named["Refusal"], "modifier": named["Cause"], "source": named["Source"],
		"alert": named["AlertKind"], "victory": named["Victory"],
	}
	sections["side"] = []string{"wild", "free"}
	for side := range MaxSeats {
		sections["side"] = append(sections["side"], strconv.Itoa(side))
	}
	for _, language := range []string{"en", "ko"} {
		var texts map[string]map[string]string
		err := tomlfile.Read(assets.Files, "text/"+language+"/frontier-rules.toml", &texts)
		same(t, "reading", err, nil)
		for section, ids := range sections {
			same(t, section+" has ids", len(ids) > 0, true)
			for _, id := range ids {
				if texts["frontier."+section][id] == "" {
					t.Errorf("%s lacks frontier.%s.%s", language, section, id)
				}
			}
		}
	}
}
