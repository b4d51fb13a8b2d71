package sheet_test

import (
	"bytes"
	"image"
	"reflect"
	"testing"

	"homeward/assets/sheet"
)

func TestIndexSurvivesWritingAndReading(t *testing.T) {
	body := sheet.Slice{Rect: image.Rect(1, 2, 11, 22), Pivot: image.Pt(5, -3)}
	want := sheet.Index{
		"a, b":       {{{sheet.Body: body, sheet.Glow: body}, {sheet.Body: body}}},
		"ground/sea": {{{}}, {{sheet.Body: body}}},
	}
	var file bytes.Buffer
	if err := want.Write(&file); err != nil {
		t.Fatal(err)
	}
	if got, err := sheet.Read(&file); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}
