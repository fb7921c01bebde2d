package picture

import (
	"fmt"
	"image"
	"image/color"
	"image/color/palette"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/asobi/asobi/meowdoku/internal/imagefile"
)

// plain hides an image's type, so that it is read through the interface.
type plain struct{ image.Image }

func TestFastPathsAgreeWithTheInterface(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	bounds, part := image.Rect(2, 4, 20, 24), image.Rect(5, 7, 16, 19)
	randomize := func(planes ...[]uint8) {
		for _, plane := range planes {
			for i := range plane {
				plane[i] = uint8(rng.Uint32())
			}
		}
	}
	rgba, nrgba, paletted, cmyk := image.NewRGBA(bounds), image.NewNRGBA(bounds), image.NewPaletted(bounds, palette.Plan9), image.NewCMYK(bounds)
	randomize(nrgba.Pix, paletted.Pix, cmyk.Pix)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			rgba.Set(x, y, nrgba.At(x, y))
		}
	}
	images := []image.Image{rgba.SubImage(part), nrgba.SubImage(part), paletted.SubImage(part), cmyk.SubImage(part)}
	for ratio := image.YCbCrSubsampleRatio444; ratio <= image.YCbCrSubsampleRatio410; ratio++ {
		img := image.NewYCbCr(bounds, ratio)
		randomize(img.Y, img.Cb, img.Cr)
		atZero := image.NewYCbCr(image.Rect(0, 0, 9, 7), ratio)
		randomize(atZero.Y, atZero.Cb, atZero.Cr)
		images = append(images, img.SubImage(part), atZero)
	}
	for i, img := range images {
		images = append(images, imagefile.Turn(img, 2+i%7))
	}
	pixels := func(img image.Image) (all []Color) {
		p := New(img)
		for i := range p.Width * p.Height {
			all = append(all, p.At(float64(i%p.Width), float64(i/p.Width)))
		}
		return all
	}
	for i, img := range images {
		t.Run(fmt.Sprintf("%d %T", i, img), func(t *testing.T) {
			if diff := cmp.Diff(pixels(plain{img}), pixels(img), cmpopts.EquateApprox(0, 1)); diff != "" {
				t.Errorf("(-interface +fast):\n%s", diff)
			}
		})
	}
}

func TestATurnedJPEGGivesItsOwnBrightness(t *testing.T) {
	whole := image.NewYCbCr(image.Rect(0, 0, 12, 10), image.YCbCrSubsampleRatio420)
	for i := range whole.Y {
		whole.Y[i] = uint8(i)
	}
	for orientation := 1; orientation <= 8; orientation++ {
		img := imagefile.Turn(whole.SubImage(image.Rect(2, 4, 9, 9)), orientation)
		p, corner := New(img), img.Bounds().Min
		var want, sampled []uint8
		for i := range p.Width * p.Height {
			x, y := i%p.Width, i/p.Width
			want, sampled = append(want, img.At(corner.X+x, corner.Y+y).(color.YCbCr).Y), append(sampled, uint8(p.LumaAt(float64(x), float64(y))))
		}
		if diff := cmp.Diff([][]uint8{want, want}, [][]uint8{sampled, p.Thumbnail(1).Pix}); diff != "" {
			t.Errorf("orientation %d (-want +got):\n%s", orientation, diff)
		}
	}
}

func TestAt(t *testing.T) {
	img := image.NewNRGBA(image.Rect(-3, 5, -1, 6))
	img.Set(-3, 5, color.NRGBA{10, 20, 30, 255})
	for _, tc := range []struct {
		name string
		x, y float64
		want Color
	}{
		{"first pixel", .9, .5, Color{10, 20, 30}},
		{"transparent", 1, 0, White},
		{"before the picture", -40, -40, Color{10, 20, 30}},
		{"past the picture", 40, 40, White},
	} {
		if diff := cmp.Diff(tc.want, New(img).At(tc.x, tc.y)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", tc.name, diff)
		}
	}
}

func TestThumbnailKeepsEveryThinLine(t *testing.T) {
	for line := range 3 {
		img := image.NewGray(image.Rect(0, 0, 6, 6))
		for i := range 6 {
			img.SetGray(line, i, color.Gray{90})
		}
		jpeg := image.NewYCbCr(img.Rect, image.YCbCrSubsampleRatio420)
		jpeg.Y = img.Pix
		for _, img := range []image.Image{img, jpeg} {
			if diff := cmp.Diff([]uint8{30, 0, 30, 0}, New(img).Thumbnail(3).Pix); diff != "" {
				t.Errorf("%T with a line in column %d (-want +got):\n%s", img, line, diff)
			}
		}
	}
}
