// Package readertest draws make-believe screenshots of the game, in several styles,
// and damages them as real ones are damaged. It gives the reader's tests pictures with known answers.
package readertest

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"slices"
)

// Scene is a board on a screen. Cells are points, with X for the column.
type Scene struct {
	Regions       [][]int
	Style         Style
	Palette       []color.RGBA // by region; nil takes colours from the seed
	Cats, Crosses []image.Point
	Signs         map[image.Point]Sign // drawn in place of the style's, or where there is no mark
	Hovered       []image.Point
	Striped       []image.Point
	Stripes       Stripes
	Lit           []image.Point // if any, the rest of the board is dimmed
	Screen        image.Point   // zero means the board alone, with no margin
	BoardWidth    int
	Seed          uint64
}

// Stripes lie over a cell and under its mark.
type Stripes struct {
	Ink    color.RGBA
	Period float64 // cells
	Share  float64 // of the cell that they cover
	Angle  float64 // degrees
}

// RedStripes are how LinkedIn's Queens shows a unit with two crowns. It turns the crowns to the same ink.
var RedStripes = Stripes{Ink: red, Period: .2, Share: .3, Angle: 45}

// Shot is a picture, and where its board lies.
type Shot struct {
	Image image.Image
	Size  int
	// Locate takes a place on the board, in cells from its top left corner, to the picture.
	Locate func(col, row float64) (x, y float64)
}

// Draw returns the scene's screenshot.
func (s Scene) Draw() Shot {
	rng := rand.New(rand.NewPCG(s.Seed, 0))
	size := len(s.Regions)
	if s.Palette == nil {
		s.Palette = Palette(size, s.Style, s.Seed)
	}
	board := image.Rect(0, 0, s.BoardWidth, s.BoardWidth)
	img := image.NewRGBA(board)
	if s.Screen != (image.Point{}) {
		img = image.NewRGBA(image.Rectangle{Max: s.Screen})
		board = board.Add(s.Screen.Sub(board.Max).Div(2))
		s.drawSurroundings(img, board, rng)
	}
	pitch := float64(s.BoardWidth) / float64(size)
	cells := s.cells(rng)
	for y := board.Min.Y; y < board.Max.Y; y++ {
		for x := board.Min.X; x < board.Max.X; x++ {
			col, u := math.Modf((float64(x-board.Min.X) + .5) / pitch)
			row, v := math.Modf((float64(y-board.Min.Y) + .5) / pitch)
			img.SetRGBA(x, y, s.Style.shade(&cells[int(row)*size+int(col)], u-.5, v-.5, pitch))
		}
	}
	return Shot{img, size, func(col, row float64) (x, y float64) {
		return float64(board.Min.X) + col*pitch, float64(board.Min.Y) + row*pitch
	}}
}

// A cell is all that is needed to shade its pixels.
type cell struct {
	color   color.RGBA
	light   float64
	sign    Sign
	stripes Stripes
	borders [4]float64 // their widths in cells, left, right, top and bottom; 0 within a region
}

func (s Scene) cells(rng *rand.Rand) (cells []cell) {
	for row, regions := range s.Regions {
		for col, region := range regions {
			at := image.Pt(col, row)
			c := cell{color: s.Palette[region], light: 1, sign: s.signAt(at)}
			if slices.Contains(s.Striped, at) {
				c.stripes = s.Stripes
			}
			if slices.Contains(s.Hovered, at) {
				c.color = mix(c.color, black, .22)
			}
			if len(s.Lit) > 0 && !slices.Contains(s.Lit, at) {
				c.light = .38
			}
			for i, step := range steps {
				if next := at.Add(step); !next.In(image.Rect(0, 0, len(regions), len(regions))) || s.Regions[next.Y][next.X] != region {
					c.borders[i] = s.Style.BorderWidth * (1 - s.Style.Unevenness*rng.Float64())
				}
			}
			cells = append(cells, c)
		}
	}
	return cells
}

func (s Scene) signAt(at image.Point) Sign {
	sign, special := s.Signs[at]
	switch {
	case special:
	case slices.Contains(s.Cats, at):
		sign = s.Style.Cat
	case slices.Contains(s.Crosses, at):
		sign = s.Style.Cross
	}
	sign.ink = cmp.Or(sign.ink, s.Style.Ink)
	return sign
}

// drawSurroundings fills the screen with what might distract a reader: buttons in line with the board, and text.
func (s Scene) drawSurroundings(img *image.RGBA, board image.Rectangle, rng *rand.Rand) {
	fill := func(r image.Rectangle, c color.RGBA) { draw.Draw(img, r, image.NewUniform(c), image.Point{}, draw.Src) }
	unit := max(2, board.Dx()/40)
	ink := mix(s.Style.Page, color.RGBA{255 - s.Style.Page.R, 255 - s.Style.Page.G, 255 - s.Style.Page.B, 255}, .8)
	fill(img.Rect, s.Style.Page)
	for y := img.Rect.Min.Y + unit; y < img.Rect.Max.Y; y += 3 * unit {
		for x := board.Min.X; x < board.Max.X; x += unit {
			if rng.IntN(5) > 0 {
				fill(image.Rect(x, y+rng.IntN(unit), x+1+rng.IntN(unit-1), y+3*unit/2), ink)
			}
		}
	}
	fill(board.Inset(-7*unit), s.Style.Page)
	for i := range 3 {
		for _, top := range []int{board.Min.Y - 6*unit, board.Max.Y + 2*unit} {
			button := image.Rect(board.Min.X+i*(board.Dx()+unit)/3, top, board.Min.X+(i+1)*(board.Dx()+unit)/3-unit, top+4*unit)
			fill(button, ink)
			fill(button.Inset(1), mix(s.Style.Page, s.Palette[i], .3))
		}
	}
	if s.Style.Rounding > 0 {
		fill(board.Inset(-unit), s.Style.Line)
	}
}

// Palette returns seeded colours that suit a style, any two of them easy to tell apart.
func Palette(count int, style Style, seed uint64) (palette []color.RGBA) {
	if style.Paper.A > 0 {
		return slices.Repeat([]color.RGBA{style.Paper}, count)
	}
	minDistance := 40.0
	if count > 17 { // or a style's range may have no room for them all
		minDistance = 30
	}
	rng := rand.New(rand.NewPCG(seed, 1))
	level := func() uint8 { return style.Darkest + uint8(rng.IntN(int(style.Lightest-style.Darkest)+1)) }
	for len(palette) < count {
		c := color.RGBA{level(), level(), level(), 255}
		if distance(c, style.Line) > 2*minDistance && !slices.ContainsFunc(palette, func(old color.RGBA) bool { return distance(old, c) < minDistance }) {
			palette = append(palette, c)
		}
	}
	return palette
}
