package web_test

import (
	"bytes"
	"regexp"
	"testing"

	"homeward/platform/web"
)

func TestThePageNamesItsOwnProgram(t *testing.T) {
	address := func(program string) string {
		page, err := web.Page([]byte(program), []byte("/* the runtime */"))
		if err != nil {
			t.Fatal(err)
		}
		found := regexp.MustCompile(`url: "(homeward\.wasm\?v=[0-9a-f]+)", size: 3,`).FindSubmatch(page)
		if found == nil || !bytes.Contains(page, []byte("/* the runtime */")) {
			t.Fatalf("the page lacks its program or its runtime:\n%s", page)
		}
		return string(found[1])
	}
	if one, two := address("one"), address("two"); one == two {
		t.Errorf("two programs share the address %s", one)
	}
}
