package meowdoku_test

import (
	"fmt"
	"testing"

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
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if err := work(boards[i%len(boards)]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkSolve(b *testing.B) {
	benchPuzzles(b, func(board meowdoku.Board) error { return errorOf(meowdoku.Solve(board)) })
}

func BenchmarkHint(b *testing.B) {
	benchPuzzles(b, func(board meowdoku.Board) error { return errorOf(meowdoku.Hint(board, nil)) })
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
