// Package layers_test guards the directions in which the project's packages may import each other.
package layers_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "homeward/"

// under reports whether a package is one of the given folders or lies below one.
func under(pkg string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(pkg+"/", folder+"/") })
}

// family returns the first two parts of a path, such as world/road for world/road/solve.
func family(pkg string) string {
	parts := strings.Split(pkg, "/")
	return path.Join(parts[:min(len(parts), 2)]...)
}

func isSharedRules(pkg string) bool {
	return pkg == "world" || under(pkg, "pathfind", "world/grid", "world/gen", "world/mapfile")
}

func isData(pkg string) bool {
	return pkg == "assets" || pkg == "assets/sheet" || pkg == "assets/tomlfile"
}

// objection says why a package, named by its folder, may not have an import; or nothing, if it may.
// Each layer is held to its own rule, so nothing forbidden arrives by a detour either.
func objection(pkg, imported string) string {
	if target, own := strings.CutPrefix(imported, module); own {
		return ownObjection(pkg, target)
	}
	if pkg == "assets" && imported == "syscall/js" {
		return "" // the web page hands over the content
	}
	worldly := under(imported, "github.com/hajimehoshi", "github.com/ebitengine", "time", "math/rand", "crypto/rand", "hash/maphash", "os", "net", "syscall")
	if worldly && (under(pkg, "world", "pathfind") || isData(pkg)) {
		return "rules and data know no engine, clock, system or global random source"
	}
	return ""
}

func ownObjection(pkg, target string) string {
	unless := func(allowed bool, why string) string {
		if allowed {
			return ""
		}
		return why
	}
	switch {
	case under(pkg, "tools"):
		return ""
	case under(pkg, "assets/models"):
		return unless(under(target, "assets", "world/grid"), "models need only geometry")
	case under(target, "tools", "assets/models"):
		return "the game links neither tools nor models"
	case under(pkg, "pathfind", "assets"):
		return unless(family(target) == family(pkg), "the search and the data stand alone")
	case under(pkg, "world/workshop") && under(target, "world/road"):
		return "" // it edits road levels
	case under(pkg, "world/journey"):
		return unless(under(target, "world", "pathfind") || isData(target), "rules know nothing of pictures")
	case under(pkg, "world"):
		return unless(isSharedRules(target) || isData(target) || family(target) == family(pkg), "rules import only shared rules and their own")
	case under(pkg, "game"):
		return unless(under(target, "game", "world/grid") || isData(target), "the shell knows no scene and no rules")
	case under(pkg, "scenes/journey", "scenes/workshop") && under(target, "scenes/farm", "scenes/frontier", "scenes/road", "scenes/cave"):
		return "" // these two host other scenes
	case under(pkg, "scenes") && pkg != "scenes":
		return unless(under(target, "game", "world", "pathfind", "assets", "scenes/mapview", "scenes/menu", "scenes/saves", family(pkg)), "only the Journey and the Workshop import other scenes")
	case pkg == "scenes", pkg == ".", under(pkg, "platform"):
		return ""
	default:
		return "this folder has no place among the layers yet"
	}
}

// The sources are parsed, not built, so that the files of every platform count.
func TestImportsRunOneWay(t *testing.T) {
	project, checked := os.DirFS("../.."), 0
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "testdata"):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("../..", name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if why := objection(path.Dir(name), imported); why != "" {
				t.Errorf("%s imports %s: %s", name, imported, why)
			}
			checked++
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Errorf("checked %d imports: %v", checked, err)
	}
}

func TestTheRulesObjectToEachWrongTurn(t *testing.T) {
	for _, wrong := range [][2]string{
		{"world/farm", "github.com/hajimehoshi/ebiten/v2"},
		{"pathfind", "time"},
		{"world", "math/rand/v2"},
		{"pathfind", "homeward/world/grid"},
		{"world/farm", "homeward/game/gfx"},
		{"world/road/solve", "homeward/world/farm"},
		{"world/gen", "homeward/world/road"},
		{"game/ui", "homeward/scenes/menu"},
		{"game", "homeward/world/farm"},
		{"scenes/farm", "homeward/scenes/road"},
		{"scenes/farm", "homeward/scenes/journey"},
		{"scenes/menu", "homeward/scenes/title"},
		{"scenes/road", "homeward/assets/models/pix"},
		{".", "homeward/tools/pilot"},
		{"helpers", "homeward/game"},
	} {
		if objection(wrong[0], wrong[1]) == "" {
			t.Errorf("%s may import %s", wrong[0], wrong[1])
		}
	}
}
