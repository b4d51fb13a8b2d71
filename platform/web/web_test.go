package web_test

import (
	"archive/zip"
	"bytes"
	"image/color"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"homeward/assets"
	"homeward/assets/sheet"
	"homeward/platform/web"
)

func TestTheSiteHoldsWhatItNamesAndSharesNoPartWithAnother(t *testing.T) {
	site, err := web.Site([]byte("program"), []byte("content"), []byte("/* the runtime */"))
	other, otherErr := web.Site([]byte("new program"), []byte("new content"), nil)
	if err != nil || otherErr != nil || !bytes.Contains(site["index.html"], []byte("/* the runtime */")) {
		t.Fatalf("%v, %v, or the page lacks its runtime", err, otherErr)
	}
	parts := 0
	for _, found := range regexp.MustCompile(`"([\w-]+\.(?:png|json|js|html|wasm|zip))"`).FindAllStringSubmatch(string(site["index.html"])+string(site["manifest.json"]), -1) {
		name := found[1]
		isPart, _ := path.Match(web.PartPattern, name)
		if isPart {
			parts++
		}
		if site[name] == nil || isPart && other[name] != nil {
			t.Errorf("%s is missing, or means something else in another version", name)
		}
	}
	if parts != 2 {
		t.Errorf("the page names %d parts, want the program and the content", parts)
	}
}

func TestTheArchiveHoldsAllThatIsEmbedded(t *testing.T) {
	content, err := web.Content()
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		t.Fatal(err)
	}
	err = fs.WalkDir(assets.Files, ".", func(name string, _ fs.DirEntry, err error) error {
		if base, isPicture := strings.CutSuffix(name, sheet.PictureSuffix); isPicture {
			compareSheets(t, archive, base)
			return err
		}
		want, _ := fs.ReadFile(assets.Files, name)
		got, _ := fs.ReadFile(archive, name)
		if _, missing := fs.Stat(archive, name); missing != nil || !bytes.Equal(got, want) {
			t.Errorf("%s differs: %v", name, missing)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func compareSheets(t *testing.T, archive fs.FS, base string) {
	t.Helper()
	want, wantErr := sheet.LoadPicture(assets.Files, base)
	got, err := sheet.LoadPicture(archive, base)
	if err != nil || wantErr != nil {
		t.Fatal(err, wantErr)
	}
	alike := func(a, b color.Color) bool { return color.RGBAModel.Convert(a) == color.RGBAModel.Convert(b) }
	if got.Rect != want.Rect || !bytes.Equal(got.Pix, want.Pix) || !slices.EqualFunc(got.Palette, want.Palette, alike) {
		t.Errorf("the picture of %s differs", base)
	}
}
