package web_test

import (
	"bytes"
	"regexp"
	"testing"

	"homeward/platform/web"
)

func TestTheSiteHoldsWhatItNamesAndOnlyItsOwnProgram(t *testing.T) {
	for _, program := range [][]byte{[]byte("one"), []byte("two")} {
		site, err := web.Site(program, []byte("/* the runtime */"))
		if err != nil {
			t.Fatal(err)
		}
		page, own := site["index.html"], web.ProgramName(program)
		if !bytes.Contains(page, []byte(own)) || !bytes.Contains(page, []byte("/* the runtime */")) || own == web.ProgramName([]byte("three")) {
			t.Fatalf("the page lacks its runtime, or a name for its program alone:\n%s", page)
		}
		for _, named := range regexp.MustCompile(`"([\w-]+\.(?:png|json|js|html|wasm))"`).FindAllSubmatch(append(page, site["manifest.json"]...), -1) {
			if site[string(named[1])] == nil {
				t.Errorf("the site names %s, and lacks it", named[1])
			}
		}
	}
}
