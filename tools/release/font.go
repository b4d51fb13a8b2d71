package release

import (
	"bytes"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"golang.org/x/image/font/sfnt"
)

// The font's module names its glyphs' licences in its README.
const fontModule = "github.com/hajimehoshi/bitmapfont"

// openFontLicence must go with some of the glyphs, and their module has no copy of it.
//
//go:embed OFL.txt
var openFontLicence []byte

// fontNotice returns the copyright notices of the fonts under the Open Font License, from their
// sources in the module's folder, and then that licence.
func fontNotice(folder string) ([]byte, error) {
	var notice bytes.Buffer
	for _, font := range []struct{ name, file string }{
		{"Ark Pixel Font", "ark/ark-pixel-12px-monospaced-zh_cn.bdf"},
		{"Galmuri", "galmuri/GalmuriMono11.bdf"},
		{"Cubic 11", "cubic11/Cubic_11.ttf"},
	} {
		line, err := copyright(filepath.Join(folder, "internal", font.file))
		if err != nil {
			return nil, fmt.Errorf("the copyright of %s: %w", font.name, err)
		}
		fmt.Fprintf(&notice, "%s:\n%s\n\n", font.name, line)
	}
	notice.WriteString("Arabic glyphs:\nby MansourSorosoro (Eternal Dream Arabization)\n\n")
	return append(notice.Bytes(), openFontLicence...), nil
}

// copyright reads the notice in a BDF or TrueType file.
func copyright(file string) (string, error) {
	source, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	if property := regexp.MustCompile(`(?m)^COPYRIGHT "(.+)"`).FindSubmatch(source); property != nil {
		return string(property[1]), nil
	}
	font, err := sfnt.Parse(source)
	if err != nil {
		return "", err
	}
	return font.Name(nil, sfnt.NameIDCopyright)
}
