package readertest

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
)

// Camera says how carelessly a screen is photographed.
type Camera struct {
	Turn, Tilt float64 // degrees: about the line of sight, and away from it
	Shadow     float64 // the share of light lost from one side of the board to the other
	Glare      float64 // how far a lamp's reflection pulls colours toward white
}

// Photographed returns a photo of the shot on a desk. The seed picks the direction
// of the tilt and of the shadow, the lamp's place, a colour cast and the sensor's noise.
func (s Shot) Photographed(cam Camera, seed uint64) Shot {
	const (
		viewDistance = 2.5 // board widths
		frame        = 1.6 // the photo's side, in board widths
		noise        = 10  // levels from lowest to highest
	)
	rng := rand.New(rand.NewPCG(seed, 2))
	screen, board := s.Cropped(s.Image.Bounds()).Image.(*image.RGBA), s.Board()
	width := float64(board.Dx())
	middle := complex(float64(board.Min.X)+width/2, float64(board.Min.Y)+width/2)
	direction := func(radians float64) complex128 { return complex(math.Cos(radians), math.Sin(radians)) }
	axis, shadow := direction(2*math.Pi*rng.Float64()), direction(2*math.Pi*rng.Float64())
	turned := axis * direction(cam.Turn*math.Pi/180)
	sin, cos := math.Sincos(cam.Tilt * math.Pi / 180)
	lamp := complex(rng.Float64()-.5, rng.Float64()-.5)
	cast := [3]float64{.8 + rng.Float64()/6, .8 + rng.Float64()/6, .8 + rng.Float64()/6}

	// Places are complex numbers, in board widths from the middle. The screen leans back about the real axis.
	photo := image.NewRGBA(image.Rect(0, 0, int(frame*width), int(frame*width)))
	for y := range photo.Rect.Dy() {
		for x := range photo.Rect.Dx() {
			at := complex((float64(x)+.5)/width-frame/2, (float64(y)+.5)/width-frame/2)
			seen := at * complex(real(turned), -imag(turned))
			up := imag(seen) / (cos - imag(seen)*sin/viewDistance)
			c := interpolate(screen, middle+complex(real(seen)*(1+up*sin/viewDistance)*width, up*width)*axis)
			fromLamp := at - lamp
			glare := cam.Glare * math.Exp(-14*(real(fromLamp)*real(fromLamp)+imag(fromLamp)*imag(fromLamp)))
			light := 1 - cam.Shadow*real(at*shadow)
			expose := func(level uint8, cast float64) uint8 {
				return uint8(max(0, min(255, float64(level)*cast*light*(1-glare)+255*glare+noise*rng.Float64())))
			}
			photo.SetRGBA(x, y, color.RGBA{expose(c.R, cast[0]), expose(c.G, cast[1]), expose(c.B, cast[2]), 255})
		}
	}
	return Shot{photo, s.Size, func(col, row float64) (x, y float64) {
		p := complex(col/float64(s.Size)-.5, row/float64(s.Size)-.5) / axis
		depth := 1 + imag(p)*sin/viewDistance
		at := complex(real(p)/depth, imag(p)*cos/depth) * turned
		return (real(at) + frame/2) * width, (imag(at) + frame/2) * width
	}}.Compressed(85)
}

func interpolate(screen *image.RGBA, at complex128) color.RGBA {
	desk := color.RGBA{96, 70, 48, 255}
	x, y := math.Floor(real(at)-.5), math.Floor(imag(at)-.5)
	left, top := int(x), int(y)
	if !image.Rect(left, top, left+2, top+2).In(screen.Rect) {
		return desk
	}
	row := func(top int) color.RGBA {
		return mix(screen.RGBAAt(left, top), screen.RGBAAt(left+1, top), real(at)-.5-x)
	}
	return mix(row(top), row(top+1), imag(at)-.5-y)
}
