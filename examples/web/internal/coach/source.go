package coach

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"slices"
	"sync"

	"github.com/asobi/asobi/meowdoku"
	"golang.org/x/image/draw"
)

// A source is what came with a puzzle, and no move changes.
type source struct {
	Colors  []color.RGBA // one for each region that the board has or lacks
	Picture []byte       // the board as a screenshot showed it, as JPEG; nil if there was none
}

// regionsOf returns how many colours a board needs: its regions' numbers may have gaps.
func regionsOf(b meowdoku.Board) int {
	return max(b.Size(), slices.Max(slices.Concat(b.Regions()...))+1)
}

func newGame(b meowdoku.Board, err error) (game, error) {
	if err != nil {
		return game{}, err
	}
	return game{source: &source{Colors: meowdoku.Palette(regionsOf(b))}}.on(b), nil
}

// A kind is a new puzzle's size and number of stars, as one number for a menu: 210 is 10×10 with two.
type kind int

const usualKind kind = 108

func (k kind) options() meowdoku.GenerateOptions {
	return meowdoku.GenerateOptions{Stars: int(k) / 100, Size: int(k) % 100}
}

// kinds lists what Generate makes. It checks its options before its context, so asking costs nothing.
var kinds = sync.OnceValue(func() (offered []kind) {
	ended, end := context.WithCancel(context.Background())
	end()
	for stars := 1; stars <= meowdoku.MaxStars; stars++ {
		for size := meowdoku.MinSize; size <= meowdoku.MaxSize; size++ {
			k := kind(100*stars + size)
			if _, err := meowdoku.Generate(ended, k.options()); errors.Is(err, context.Canceled) {
				offered = append(offered, k)
			}
		}
	}
	return offered
})

func generatedGame(s Settings, seed uint64) (game, error) {
	o := cmp.Or(s.Kind, usualKind).options()
	o.Difficulty, o.Seed = s.Grade, seed
	return newGame(meowdoku.Generate(context.Background(), o))
}

func gameInFile(file []byte) (game, error) {
	img, err := meowdoku.Decode(bytes.NewReader(file))
	if err != nil {
		return game{}, err
	}
	return gameInPicture(img)
}

// sampleGame draws a board, and reads it like any other picture.
func sampleGame() (game, error) {
	board, err := meowdoku.ParseBoard("AAABBBBC AAABBCCC AADDDCCE AADFGCEE HADFGEEE HDDFFEEE HHDDDDED HHHDDDDD")
	if err != nil {
		return game{}, err
	}
	img, err := meowdoku.Render(board, meowdoku.RenderOptions{})
	if err != nil {
		return game{}, err
	}
	return gameInPicture(img)
}

func gameInPicture(img image.Image) (game, error) {
	reading, err := meowdoku.Read(img)
	if err != nil {
		return game{}, err
	}
	return gameAsRead(reading, img)
}

func gameAsRead(r meowdoku.Reading, img image.Image) (game, error) {
	var box image.Rectangle
	for _, p := range r.Corners {
		box = box.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
	}
	var picture bytes.Buffer
	err := jpeg.Encode(&picture, squared(img, box), &jpeg.Options{Quality: 85})
	return game{
		source: &source{withSpares(r.Colors, r.Board.Size()), picture.Bytes()},
		marks:  r.Marks, doubtfulColors: r.Doubtful, doubtfulMarks: r.DoubtfulMarks,
	}.on(r.Board), err
}

// original returns the Picture as the page draws it.
func (s *source) original() (*image.RGBA, error) {
	img, err := meowdoku.Decode(bytes.NewReader(s.Picture))
	if err != nil {
		return nil, err
	}
	return squared(img, img.Bounds()), nil
}

// squared returns a part of a picture, scaled to a square.
func squared(img image.Image, part image.Rectangle) *image.RGBA {
	const side = 720
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(square, square.Rect, image.White, image.Point{}, draw.Src) // as Read sees what is transparent
	draw.ApproxBiLinear.Scale(square, square.Rect, img, part.Intersect(img.Bounds()), draw.Over, nil)
	return square
}

// withSpares adds colours until there are n, so that the player can paint a region that was missed.
// Each is the one of the palette that stands out most.
func withSpares(colors []color.RGBA, n int) []color.RGBA {
	standsOut := func(c color.RGBA) int {
		least := 3 * 255
		for _, used := range colors {
			apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
			least = min(least, apart(c.R, used.R)+apart(c.G, used.G)+apart(c.B, used.B))
		}
		return least
	}
	for len(colors) < n {
		colors = append(colors, slices.MaxFunc(meowdoku.Palette(n), func(a, b color.RGBA) int { return standsOut(a) - standsOut(b) }))
	}
	return colors
}
