package readertest

import (
	"bytes"
	"image"
	"image/color"
	"image/color/palette"
	"image/jpeg"

	"golang.org/x/image/draw"
)

// Compressed returns the shot after it was saved as a JPEG.
func (s Shot) Compressed(quality int) Shot {
	var file bytes.Buffer
	origin, locate := s.Image.Bounds().Min, s.Locate // a file always starts at zero
	s.Locate = func(col, row float64) (x, y float64) {
		x, y = locate(col, row)
		return x - float64(origin.X), y - float64(origin.Y)
	}
	err := jpeg.Encode(&file, s.Image, &jpeg.Options{Quality: quality})
	if err == nil {
		s.Image, err = jpeg.Decode(&file)
	}
	if err != nil {
		panic(err) // only a picture too large for the format can fail in memory
	}
	return s
}

// Dithered returns the shot in the 256 fixed colours of a GIF from Go's encoder.
func (s Shot) Dithered() Shot {
	board := s.Board() // the rest would only take time
	dithered := image.NewPaletted(board, palette.Plan9)
	draw.FloydSteinberg.Draw(dithered, board, s.Image, board.Min)
	s.Image = dithered
	return s
}

// Shrunk returns the shot as a thumbnail in which a cell is about so many pixels wide.
func (s Shot) Shrunk(pitch float64) Shot {
	from := s.Image.Bounds()
	scale := pitch * float64(s.Size) / float64(s.Board().Dx())
	small := image.NewRGBA(image.Rect(0, 0, int(scale*float64(from.Dx())), int(scale*float64(from.Dy()))))
	draw.BiLinear.Scale(small, small.Rect, s.Image, from, draw.Src, nil)
	return Shot{small, s.Size, func(col, row float64) (x, y float64) {
		x, y = s.Locate(col, row)
		return (x - float64(from.Min.X)) * float64(small.Rect.Dx()) / float64(from.Dx()), (y - float64(from.Min.Y)) * float64(small.Rect.Dy()) / float64(from.Dy())
	}}
}

// Curled returns the shot on paper that does not lie flat. Its lines bow by the given share of the board's width.
func (s Shot) Curled(bow float64) Shot {
	flat, board := s.Cropped(s.Image.Bounds()).Image.(*image.RGBA), s.Board()
	width, middle := float64(board.Dx()), float64(board.Min.X+board.Max.X)/2
	lift := func(x float64) float64 { return bow * width * (1 - 4*(x-middle)*(x-middle)/(width*width)) }
	curled := image.NewRGBA(flat.Rect)
	for y := flat.Rect.Min.Y; y < flat.Rect.Max.Y; y++ {
		for x := flat.Rect.Min.X; x < flat.Rect.Max.X; x++ {
			curled.SetRGBA(x, y, interpolate(flat, complex(float64(x)+.5, float64(y)+.5+lift(float64(x)))))
		}
	}
	s.Image = curled
	return s
}

// Scanned returns the shot in pure black and white, as a copier or a fax leaves it.
func (s Shot) Scanned() Shot {
	scan := image.NewPaletted(s.Image.Bounds(), color.Palette{black, white})
	draw.Draw(scan, scan.Rect, s.Image, scan.Rect.Min, draw.Src)
	s.Image = scan
	return s
}

// Cropped returns a part of the shot. It keeps its coordinates, so its bounds need not start at zero.
func (s Shot) Cropped(to image.Rectangle) Shot {
	part := image.NewRGBA(to.Intersect(s.Image.Bounds()))
	draw.Draw(part, part.Rect, s.Image, part.Rect.Min, draw.Src)
	s.Image = part
	return s
}

// Board returns where the board is in a shot that is not a photo.
func (s Shot) Board() image.Rectangle {
	left, top := s.Locate(0, 0)
	right, bottom := s.Locate(float64(s.Size), float64(s.Size))
	return image.Rect(int(left+.5), int(top+.5), int(right+.5), int(bottom+.5))
}
