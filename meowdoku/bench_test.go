package meowdoku_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/asobi/asobi/meowdoku"
)

// benchPuzzles times work on generated Hard puzzles, as many as keep the branch predictor from learning them.
func benchPuzzles(b *testing.B, work func(meowdoku.Board) error) {
	for _, size := range []int{10, 16} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			boards := make([]meowdoku.Board, 200)
			for seed := range boards {
				boards[seed] = generated(b, size, meowdoku.Hard, seed)
			}
			benchBoards(b, boards, work)
		})
	}
}

func benchBoards(b *testing.B, boards []meowdoku.Board, work func(meowdoku.Board) error) {
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if err := work(boards[i%len(boards)]); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	benchPuzzles(b, func(board meowdoku.Board) error { return errorOf(meowdoku.Solve(board)) })
}

func BenchmarkHint(b *testing.B) {
	benchPuzzles(b, func(board meowdoku.Board) error { return errorOf(meowdoku.Hint(board, nil)) })
}

func BenchmarkNextCat(b *testing.B) {
	benchPuzzles(b, func(board meowdoku.Board) error { return errorOf(meowdoku.NextCat(board, nil)) })
}

// BenchmarkMadeHard takes a minute to make its boards. It reports the slowest call of a whole game.
func BenchmarkMadeHard(b *testing.B) {
	hint := func(board meowdoku.Board, m meowdoku.Marks) ([]meowdoku.Step, error) {
		step, err := meowdoku.Hint(board, m)
		return []meowdoku.Step{step}, err
	}
	for _, size := range []int{12, 16, 20, 26} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			board := madeHard(b, size, 1)
			b.Run("Solve", func(b *testing.B) {
				for b.Loop() {
					solutionOf(b, board)
				}
			})
			b.Run("Hint", func(b *testing.B) { benchSlowestCall(b, board, hint) })
			b.Run("NextCat", func(b *testing.B) { benchSlowestCall(b, board, meowdoku.NextCat) })
			b.Run("Explain", func(b *testing.B) {
				for b.Loop() {
					if _, err := meowdoku.Explain(board); err != nil {
						b.Fatal(err)
					}
				}
			})
		})
	}
}

func benchSlowestCall(b *testing.B, board meowdoku.Board, advise func(meowdoku.Board, meowdoku.Marks) ([]meowdoku.Step, error)) {
	var slowest time.Duration
	reveals := 0
	for b.Loop() {
		for marks := (meowdoku.Marks{}); ; {
			start := time.Now()
			steps, err := advise(board, marks)
			if slowest = max(slowest, time.Since(start)); errors.Is(err, meowdoku.ErrSolved) {
				break
			} else if err != nil {
				b.Fatal(err)
			}
			for _, step := range steps {
				if marks = marks.After(step); step.Technique == meowdoku.Reveal {
					reveals++
				}
			}
		}
	}
	b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
	b.ReportMetric(float64(reveals)/float64(b.N), "reveals/op")
}

func BenchmarkExplain(b *testing.B) {
	benchPuzzles(b, func(board meowdoku.Board) error { return errorOf(meowdoku.Explain(board)) })
}

func BenchmarkGrade(b *testing.B) {
	benchPuzzles(b, func(board meowdoku.Board) error { return errorOf(meowdoku.Grade(board)) })
}

func BenchmarkRender(b *testing.B) {
	marks := meowdoku.Marks{cellOf(0, 0): meowdoku.Cat, cellOf(0, 1): meowdoku.Cross}
	benchPuzzles(b, func(board meowdoku.Board) error {
		return errorOf(meowdoku.Render(board, meowdoku.RenderOptions{Marks: marks}))
	})
}

func BenchmarkGenerate(b *testing.B) {
	for _, size := range []int{10, 16} {
		for d := meowdoku.Any; d <= meowdoku.Expert; d++ {
			b.Run(fmt.Sprintf("%d/%v", size, d), func(b *testing.B) {
				b.ReportAllocs()
				for seed := 0; b.Loop(); seed++ {
					generated(b, size, d, seed)
				}
			})
		}
	}
}

// BenchmarkStars times the sizes in which Star Battle is usually played.
func BenchmarkStars(b *testing.B) {
	for _, game := range []struct{ size, stars int }{{10, 2}, {14, 3}} {
		b.Run(fmt.Sprint(game.size), func(b *testing.B) {
			for d := meowdoku.Medium; d <= meowdoku.Expert; d++ {
				b.Run("Generate/"+d.String(), func(b *testing.B) {
					for seed := 0; b.Loop(); seed++ {
						generatedWithStars(b, game.size, game.stars, d, seed)
					}
				})
			}
			boards := make([]meowdoku.Board, 40)
			for seed := range boards {
				boards[seed] = generatedWithStars(b, game.size, game.stars, meowdoku.Hard, seed)
			}
			for _, call := range []struct {
				name string
				work func(meowdoku.Board) error
			}{
				{"Solve", func(board meowdoku.Board) error { return errorOf(meowdoku.Solve(board)) }},
				{"Hint", func(board meowdoku.Board) error { return errorOf(meowdoku.Hint(board, nil)) }},
				{"NextCat", func(board meowdoku.Board) error { return errorOf(meowdoku.NextCat(board, nil)) }},
				{"Explain", func(board meowdoku.Board) error { return errorOf(meowdoku.Explain(board)) }},
				{"Grade", func(board meowdoku.Board) error { return errorOf(meowdoku.Grade(board)) }},
			} {
				b.Run(call.name, func(b *testing.B) { benchBoards(b, boards, call.work) })
			}
		})
	}
}
