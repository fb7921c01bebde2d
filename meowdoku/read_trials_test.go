package meowdoku_test

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/asobi/asobi/meowdoku"
	"github.com/asobi/asobi/meowdoku/internal/reader/readertest"
)

// An outcome is how well a picture was read. A higher one is better.
type outcome int

const (
	wrongInSilence outcome = iota
	flagged                // wrong, but an error, a doubt or Solve shows it
	exact                  // right, with doubts
	sure                   // right, with none
)

func (o outcome) String() string {
	return [...]string{"wrong in silence", "flagged", "exact", "sure"}[o]
}

func outcomeOf(scene readertest.Scene, shot readertest.Shot) outcome {
	r, err := meowdoku.Read(shot.Image)
	if err != nil {
		return flagged
	}
	if !cmp.Equal(inReadingOrder(scene.Regions), r.Board.Regions()) {
		if _, err := meowdoku.Solve(r.Board); err == nil && r.Doubtful == nil {
			return wrongInSilence
		}
		return flagged
	}
	result, want := sure, sceneMarks(scene)
	if r.Doubtful != nil || r.DoubtfulMarks != nil {
		result = exact
	}
	for i := range shot.Size * shot.Size {
		if cell := (meowdoku.Cell{Row: i / shot.Size, Col: i % shot.Size}); r.Marks[cell] != want[cell] {
			if result = flagged; !slices.Contains(r.DoubtfulMarks, cell) {
				return wrongInSilence
			}
		}
	}
	return result
}

func inReadingOrder(regions [][]int) [][]int {
	var order []int
	return readertest.Grid(len(regions), func(row, col int) int {
		if !slices.Contains(order, regions[row][col]) {
			order = append(order, regions[row][col])
		}
		return slices.Index(order, regions[row][col])
	})
}

func TestReadBoardsWithNoColors(t *testing.T) {
	for name, picture := range map[string]func(readertest.Scene) readertest.Shot{
		"screenshot": readertest.Scene.Draw,
		"JPEG":       func(s readertest.Scene) readertest.Shot { return s.Draw().Compressed(50) },
		"photo": func(s readertest.Scene) readertest.Shot {
			return s.Draw().Photographed(readertest.Camera{Turn: 10, Tilt: 25, Shadow: .4}, s.Seed)
		},
	} {
		for i, style := range readertest.Colorless {
			if testing.Short() && i > 0 {
				break
			}
			t.Run(name+"/"+style.Name, func(t *testing.T) {
				t.Parallel()
				scene := readertest.Phone(10-i, style, uint64(i)).Played(3)
				if r := readScene(t, scene, picture(scene)); r.Doubtful != nil || r.DoubtfulMarks != nil {
					t.Errorf("doubts: %v, and on marks %v", r.Doubtful, r.DoubtfulMarks)
				}
			})
		}
	}
}

func TestReadEverySize(t *testing.T) {
	for size := meowdoku.MinSize; size <= meowdoku.MaxSize; size++ {
		if testing.Short() && size < meowdoku.MaxSize {
			continue
		}
		for _, style := range []readertest.Style{readertest.Styles[size%len(readertest.Styles)], readertest.Print} {
			t.Run(fmt.Sprintf("%s/%d", style.Name, size), func(t *testing.T) {
				t.Parallel()
				scene := readertest.Phone(size, style, uint64(size)).Played(2)
				scene.BoardWidth, scene.Screen = 28*size, image.Pt(28*size+40, 28*size+40)
				if got := outcomeOf(scene, scene.Draw()); got != sure {
					t.Errorf("the reading is %v", got)
				}
			})
		}
	}
}

func TestReadTheLargerOfTwoBoards(t *testing.T) {
	type placed struct {
		size, width int
		style       readertest.Style
		at          image.Point
	}
	for name, tc := range map[string]struct{ large, small placed }{
		"the small one has larger cells": {placed{12, 420, readertest.Bordered, image.Pt(20, 20)}, placed{5, 300, readertest.Tiles, image.Pt(480, 200)}},
		"the small one has more cells":   {placed{5, 420, readertest.Hairlines, image.Pt(380, 60)}, placed{12, 300, readertest.Bordered, image.Pt(20, 20)}},
		"the large one is dashed":        {placed{9, 420, readertest.Dashed, image.Pt(380, 60)}, placed{6, 300, readertest.Tiles, image.Pt(20, 20)}},
		"both span the picture":          {placed{12, 500, readertest.Bordered, image.Pt(500, 10)}, placed{5, 450, readertest.Bordered, image.Pt(10, 30)}},
	} {
		t.Run(name, func(t *testing.T) {
			page := image.NewRGBA(image.Rect(0, 0, 1020, 520))
			draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
			var scene readertest.Scene
			for _, p := range []placed{tc.small, tc.large} {
				scene = readertest.Phone(p.size, p.style, 1)
				scene.Screen, scene.BoardWidth = image.Point{}, p.width
				board := scene.Draw().Image
				draw.Draw(page, board.Bounds().Add(p.at), board, image.Point{}, draw.Src)
			}
			if got := outcomeOf(scene, readertest.Shot{Image: page, Size: tc.large.size}); got != sure {
				t.Errorf("the reading of the large board is %v", got)
			}
		})
	}
}

func TestReadTwoCrownsAmongRedStripes(t *testing.T) {
	for name, inUnit := range map[string]func(row, col, region int) bool{
		"row":    func(row, _, _ int) bool { return row == 5 },
		"column": func(_, col, _ int) bool { return col == 5 },
		"region": func(_, _, region int) bool { return region == 3 },
	} {
		t.Run(name, func(t *testing.T) {
			scene := readertest.Phone(7, readertest.Bordered, 3)
			for row, regions := range scene.Regions {
				for col, region := range regions {
					if inUnit(row, col, region) {
						scene.Striped = append(scene.Striped, image.Pt(col, row))
					}
				}
			}
			first, last, crown := scene.Striped[0], scene.Striped[len(scene.Striped)-1], readertest.Crown.In(readertest.RedStripes.Ink)
			scene.Stripes, scene.Signs = readertest.RedStripes, map[image.Point]readertest.Sign{first: crown, last: crown}
			scene.Cats, scene.Crosses = []image.Point{first, last}, []image.Point{scene.Striped[2], {6, 0}}
			// With no crown clear of the stripes to compare them with, both are guesses.
			r := readScene(t, scene, scene.Draw())
			if r.Doubtful != nil || !slices.Contains(r.DoubtfulMarks, meowdoku.Cell{Row: first.Y, Col: first.X}) {
				t.Errorf("doubts: %v, and on marks %v", r.Doubtful, r.DoubtfulMarks)
			}
		})
	}
}

func TestReadLeavesOutWhatAHintDraws(t *testing.T) {
	scene := readertest.Phone(7, readertest.Tiles, 2).Played(3)
	scene.Lit = []image.Point{{1, 5}, {2, 5}, {3, 5}}
	scene.Signs = map[image.Point]readertest.Sign{{1, 5}: readertest.BroadCross.Hollow(.04), {3, 5}: readertest.Crown.Hollow(.04)}
	got := readScene(t, scene, scene.Draw()).DoubtfulMarks
	if diff := cmp.Diff([]meowdoku.Cell{{Row: 5, Col: 1}, {Row: 5, Col: 2}, {Row: 5, Col: 3}}, got); diff != "" {
		t.Errorf("DoubtfulMarks (-want +got):\n%s", diff)
	}
}

func TestReadRefusesOtherGames(t *testing.T) {
	for _, game := range readertest.OtherGames {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(2) {
				if r, err := meowdoku.Read(game.Scene(seed).Draw().Image); !errors.Is(err, meowdoku.ErrNoBoard) {
					t.Errorf("seed %d gives %v and\n%v\nwant ErrNoBoard", seed, err, r.Board)
				}
				if testing.Short() {
					break
				}
			}
		})
	}
}

func TestReadARingAsBrightAsItsCell(t *testing.T) {
	scene := readertest.Phone(5, readertest.Hairlines, 1).Played(1)
	scene.Palette = readertest.Palette(5, scene.Style, 1)
	scene.Palette[scene.Regions[0][scene.Cats[0].X]] = color.RGBA{60, 170, 90, 255}
	scene.Style.Cat = readertest.Disc(.25).Hollow(.06).In(color.RGBA{250, 75, 80, 255})
	readScene(t, scene, scene.Draw())
}

func TestReadTheColorUnderBroadStripes(t *testing.T) {
	for name, tc := range map[string]struct {
		ink     color.RGBA
		striped []image.Point
	}{
		"red over a whole region": {readertest.RedStripes.Ink, []image.Point{{0, 0}, {1, 0}}},
		"blue over a part of one": {color.RGBA{0, 90, 200, 255}, []image.Point{{0, 0}}},
	} {
		scene := readertest.Phone(6, readertest.Hairlines, 1)
		scene.Palette, scene.Stripes = readertest.Palette(6, scene.Style, 1), readertest.RedStripes
		scene.Stripes.Ink, scene.Stripes.Share, scene.Striped = tc.ink, .6, tc.striped
		r := readScene(t, scene, scene.Draw())
		if diff := cmp.Diff(scene.Palette, r.Colors, cmp.Comparer(func(a, b uint8) bool { return max(a, b)-min(a, b) <= 3 })); diff != "" || r.Doubtful != nil {
			t.Errorf("%s: doubts %v, and colours (-want +got):\n%s", name, r.Doubtful, diff)
		}
	}
}

func TestReadLargeDotsSideBySide(t *testing.T) {
	scene := readertest.Phone(6, readertest.Print, 1).Played(3)
	scene.Cats, scene.Style.Cross = nil, readertest.Disc(.185)
	if got := outcomeOf(scene, scene.Draw()); got != sure {
		t.Errorf("the reading is %v", got)
	}
}

// Each picture is one in which marks are easily lost or mistaken.
func TestReadIsNeverSureOfAWrongMark(t *testing.T) {
	for _, trial := range []string{"thumbnail", "few signs", "heavy JPEG", "round cats", "large cats", "dimmed thumbnail"} {
		t.Run(trial, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(12) {
				if outcomeOf(readertest.Trials[trial].Draw(seed)) == wrongInSilence {
					t.Errorf("seed %d is wrong in silence", seed)
				}
				if testing.Short() {
					break
				}
			}
		})
	}
}

func TestReadDoubtsEveryMarkInSmallCells(t *testing.T) {
	scene := readertest.Phone(7, readertest.Bordered, 1).Played(2)
	for pitch, want := range map[float64]int{20: 49, 30: 0} {
		if got := readScene(t, scene, scene.Draw().Shrunk(pitch)).DoubtfulMarks; len(got) != want {
			t.Errorf("cells of %v pixels give %d doubtful marks, want %d", pitch, len(got), want)
		}
	}
}

func TestReadRefusesABoardUnderADialog(t *testing.T) {
	shot := readertest.Phone(9, readertest.Hairlines, 1).Draw()
	draw.Draw(shot.Image.(draw.Image), shot.Board().Inset(90), image.White, image.Point{}, draw.Src)
	if r, err := meowdoku.Read(shot.Image); !errors.Is(err, meowdoku.ErrNoBoard) {
		t.Errorf("got %v and\n%v\nwant ErrNoBoard", err, r.Board)
	}
}

func TestReadDoubtsAMarkThatAHintHasLit(t *testing.T) {
	scene := readertest.Phone(7, readertest.Bordered, 2).Played(3)
	scene.Lit = scene.Crosses[:1]
	want := []meowdoku.Cell{{Row: scene.Lit[0].Y, Col: scene.Lit[0].X}}
	if diff := cmp.Diff(want, readScene(t, scene, scene.Draw()).DoubtfulMarks); diff != "" {
		t.Errorf("DoubtfulMarks (-want +got):\n%s", diff)
	}
}
