package drawing

import (
	"image"
	"image/color"
	"image/draw"
)

var (
	paper = color.RGBA{255, 255, 255, 255}
	ink   = color.RGBA{58, 48, 62, 255}
	fur   = color.RGBA{255, 252, 246, 255}
	pink  = color.RGBA{247, 143, 160, 255}
	blush = color.RGBA{255, 211, 214, 255}
)

// A layer is one shape in one colour. A sprite is its layers, bottom first.
type layer struct {
	shape shape
	color color.Color
}

func sprite(cellSize int, layers []layer) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, cellSize, cellSize))
	for _, l := range layers {
		draw.DrawMask(img, img.Rect, image.NewUniform(l.color), image.Point{}, l.shape.mask(cellSize), image.Point{}, draw.Over)
	}
	return img
}

// cat is a pale face with a dark outline, so that it shows on any colour.
func cat() []layer {
	ear := triangle(point{0.07, -0.13}, point{0.22, -0.25}, point{0.235, -0.02})
	head := union(ellipse(point{0, 0.055}, 0.285, 0.225), ear.grown(0.025).mirrored())
	innerEar := triangle(point{0.15, -0.145}, point{0.203, -0.19}, point{0.208, -0.105})
	mouth := stroke(0.018, point{0, 0.1}, point{0, 0.128}, point{0.018, 0.15}, point{0.043, 0.154}, point{0.064, 0.138})
	whiskers := union(stroke(0.018, point{0.235, 0.075}, point{0.355, 0.055}), stroke(0.018, point{0.23, 0.125}, point{0.345, 0.15}))
	return []layer{
		{head.grown(0.028), ink},
		{head, fur},
		{innerEar.grown(0.012).mirrored(), pink},
		{ellipse(point{0.165, 0.125}, 0.045, 0.03).mirrored(), blush},
		{union(ellipse(point{0.115, 0.035}, 0.034, 0.043), mouth, whiskers).mirrored(), ink},
		{union(ellipse(point{0.125, 0.02}, 0.012, 0.012), ellipse(point{-0.105, 0.02}, 0.012, 0.012)), fur},
		{triangle(point{-0.018, 0.08}, point{0.018, 0.08}, point{0, 0.098}).grown(0.011), pink},
	}
}

// cross is small and faint, so that a board full of them still shows its cats.
func cross(c color.RGBA) []layer {
	const arm, opacity = 0.115, 165
	return []layer{{stroke(0.07, point{-arm, -arm}, point{arm, arm}, point{0, 0}, point{arm, -arm}, point{-arm, arm}), color.NRGBA{c.R, c.G, c.B, opacity}}}
}

// ring is dark with a pale lining, so that it shows on any colour.
func ring() []layer {
	return []layer{
		{roundedSquare(0.405, 0.125).outline(0.06), paper},
		{roundedSquare(0.445, 0.16).outline(0.055), ink},
	}
}
