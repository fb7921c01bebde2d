package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/asobi/asobi/numeron"
)

var modes = []numeron.Mode{
	numeron.Auto, numeron.Optimal, numeron.Entropy, numeron.ExpectedSize,
	numeron.MostParts, numeron.Minimax, numeron.OneHit, numeron.OneBite,
}

const barWidth = 40

// simulate plays every secret of a new game, with its progress on status.
func simulate(ctx context.Context, out, status io.Writer, s numeron.Simulator, game numeron.Calculator) error {
	s.Rules = game.Rules()
	shown := -1
	s.Progress = func(done, total int) {
		if percent := 100 * done / total; percent != shown {
			shown = percent
			fmt.Fprintf(status, "\r%3d%% of %d secrets", percent, total)
		}
	}
	report, err := s.Run(ctx, game.Possibilities())
	if shown >= 0 {
		fmt.Fprintln(status)
	}
	if err != nil {
		return err
	}
	stats := report.Stats()
	fmt.Fprintf(out, "%d solved, %d unsolved\n", stats.Solved, stats.Unsolved)
	fmt.Fprintf(out, "%d calls in all: mean %.3f, median %g, best %d, worst %d\n", stats.Total, stats.Mean, stats.Median, stats.Min, stats.Max)
	for calls := 1; calls <= stats.Max; calls++ {
		games, most := stats.Histogram[calls], slices.Max(stats.Histogram)
		fmt.Fprintf(out, "%2d %6d %s\n", calls, games, strings.Repeat("#", (barWidth*games+most-1)/most))
	}
	return nil
}

// printTable prints, as Markdown, how each mode does on every secret of each length.
func printTable(ctx context.Context, out io.Writer, candidatesOnly bool, lengths ...int) error {
	fmt.Fprint(out, "| Mode |")
	for _, digits := range lengths {
		fmt.Fprintf(out, " %d digits: mean | worst | time |", digits)
	}
	fmt.Fprintf(out, "\n|---|%s\n", strings.Repeat("--:|--:|--:|", len(lengths)))
	for _, mode := range modes {
		fmt.Fprintf(out, "| `%v` |", mode)
		for _, digits := range lengths {
			cells, err := measure(ctx, numeron.Analyzer{Mode: mode, CandidatesOnly: candidatesOnly}, digits)
			if err != nil {
				return err
			}
			fmt.Fprintf(out, " %s |", cells)
		}
		fmt.Fprintln(out)
	}
	return nil
}

func measure(ctx context.Context, analyzer numeron.Analyzer, digits int) (cells string, err error) {
	if analyzer.Mode == numeron.Optimal && digits == 5 {
		return "out of reach | |", nil
	}
	game, err := numeron.NewCalculator(digits)
	if err != nil {
		return "", err
	}
	start := time.Now()
	report, err := numeron.Simulator{Strategy: analyzer.Best}.Run(ctx, game.Possibilities())
	elapsed, stats := time.Since(start), report.Stats()
	return fmt.Sprintf("%.3f | %d | %.0f ms", stats.Mean, stats.Max, elapsed.Seconds()*1000), err
}
