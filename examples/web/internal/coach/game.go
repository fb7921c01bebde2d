package coach

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"maps"
	"slices"

	"github.com/asobi/asobi/meowdoku"
	"golang.org/x/image/draw"
)

// A game is a board with the player's marks. Its methods return a changed copy, so undo is keeping the old one.
type game struct {
	board  meowdoku.Board
	marks  meowdoku.Marks
	colors []color.RGBA // one for each region that the board has or lacks
	fault  error        // why the board is not a proper puzzle

	original                      *image.RGBA // the board as the picture showed it, if there was one
	doubtfulColors, doubtfulMarks []meowdoku.Cell
}

func newGame(b meowdoku.Board, err error) (game, error) {
	return game{board: b, colors: meowdoku.Palette(max(b.Size(), b.RegionCount()))}, err
}

func gameInText(text string) (game, error) { return newGame(meowdoku.ParseBoard(text)) }

func generatedGame(o meowdoku.GenerateOptions) (game, error) {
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
	return gameAsRead(reading, img), nil
}

func gameAsRead(r meowdoku.Reading, img image.Image) game {
	return game{
		board: r.Board, marks: r.Marks, colors: withSpares(r.Colors, r.Board.Size()),
		original: cropped(img, r.Corners), doubtfulColors: r.Doubtful, doubtfulMarks: r.DoubtfulMarks,
	}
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

// cropped returns the upright box around the corners, as a square.
func cropped(img image.Image, corners [4]image.Point) *image.RGBA {
	const side = 720
	var box image.Rectangle
	for _, p := range corners {
		box = box.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
	}
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.ApproxBiLinear.Scale(square, square.Rect, img, box.Intersect(img.Bounds()), draw.Src, nil)
	return square
}

// checked returns g with its fault brought up to date. That can take a second, so it waits for a stroke's end.
func (g game) checked() game {
	_, g.fault = meowdoku.Solve(g.board)
	return g
}

func (g game) hasDoubts() bool { return len(g.doubtfulColors)+len(g.doubtfulMarks) > 0 }

func (g game) marked(mark meowdoku.Mark, cells ...meowdoku.Cell) game {
	marks := meowdoku.Marks{}
	maps.Copy(marks, g.marks)
	for _, c := range cells {
		if marks[c] = mark; mark == meowdoku.Empty {
			delete(marks, c)
		}
	}
	g.marks, g.doubtfulMarks = marks, without(g.doubtfulMarks, cells)
	return g
}

func (g game) painted(region int, cells ...meowdoku.Cell) game {
	if board, err := g.board.Paint(region, cells...); err == nil {
		g.board, g.doubtfulColors = board, without(g.doubtfulColors, cells)
	}
	return g
}

func without(cells, gone []meowdoku.Cell) []meowdoku.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c meowdoku.Cell) bool { return slices.Contains(gone, c) })
}

func (g game) looksLike(other game) bool {
	return g.board.Equal(other.board) && maps.Equal(g.marks, other.marks) &&
		len(g.doubtfulColors) == len(other.doubtfulColors) && len(g.doubtfulMarks) == len(other.doubtfulMarks)
}

// solved reports whether every cat is in place, which it tells without giving anything away.
func (g game) solved() bool {
	cats := 0
	for _, mark := range g.marks {
		if mark == meowdoku.Cat {
			cats++
		}
	}
	if cats != g.board.Size() {
		return false
	}
	_, err := meowdoku.NextCat(g.board, g.marks)
	return errors.Is(err, meowdoku.ErrSolved)
}
