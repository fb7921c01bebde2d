package imagefile

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// plain hides all but the methods of image.Image.
type plain struct{ image.Image }

func TestTurnShowsTheStoredPixels(t *testing.T) {
	stored := image.NewGray(image.Rect(5, -1, 8, 1))
	copy(stored.Pix, "abcdef")
	for orientation, want := range []string{2: "cbafed", 3: "fedcba", 4: "defabc", 5: "adbecf", 6: "daebfc", 7: "fcebda", 8: "cfbead"} {
		if want == "" {
			continue
		}
		for _, img := range []image.Image{stored, plain{stored}} {
			turned := Turn(img, orientation)
			upright := image.NewGray(turned.Bounds())
			draw.Draw(upright, upright.Rect, turned, image.Point{}, draw.Src)
			if diff := cmp.Diff(want, string(upright.Pix)); diff != "" || turned.At(0, 0) != (color.Gray{want[0]}) {
				t.Errorf("orientation %d (-want +got):\n%s", orientation, diff)
			}
		}
	}
}
