package meowdoku

import (
	"context"
	"math/rand/v2"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/meowdoku/internal/generator"
	"github.com/asobi/asobi/meowdoku/internal/ladder"
)

// GenerateOptions says which puzzle to make.
type GenerateOptions struct {
	Size       int        // from 4 to 16; there is no default
	Difficulty Difficulty // Any takes the first puzzle found, which is Easy, Medium or Hard
	Seed       uint64     // picks the puzzle; any value will do
}

// Generate makes a puzzle with connected regions and exactly one solution, whose
// [Grade] is the difficulty asked for. Its [Explain] never needs [Contradiction]
// or [Reveal], and at most one of its regions is a single cell.
//
// Every difficulty exists from 5×5 up. No 4×4 puzzle is Hard or Expert, and asking
// for one is an error. If ctx ends first, Generate returns its error.
//
// The same options give the same board on every machine, but not in every
// release. To keep a puzzle, store the board's text and not its seed.
func Generate(ctx context.Context, o GenerateOptions) (Board, error) {
	if ctx == nil {
		return Board{}, misuseError("Generate needs a context, and got nil")
	}
	if err := o.check(); err != nil {
		return Board{}, err
	}
	floor, ceiling := LastCell, hardestTechnique[Hard]
	if o.Difficulty != Any {
		ceiling = min(hardestTechnique[o.Difficulty], TwoUnits)
	}
	if o.Difficulty > Easy {
		floor = hardestTechnique[o.Difficulty-1] + 1
	}
	stream := uint64(o.Size)<<8 | uint64(o.Difficulty) // or one seed's Easy and Hard puzzles would share their cats
	rng := rand.New(rand.NewPCG(o.Seed, stream))
	regions, err := generator.Generate(ctx, o.Size, ladder.Technique(floor), ladder.Technique(ceiling), rng)
	if err != nil {
		return Board{}, err
	}
	return numberRegions(o.Size, regions)
}

func (o GenerateOptions) check() error {
	switch err := difficultyNames.Check(o.Difficulty); {
	case err != nil:
		return err
	case o.Size < MinSize || o.Size > generator.MaxSize:
		return refuse(noSuchSize, phrase.Facts{"least": phrase.Int(MinSize), "most": phrase.Int(generator.MaxSize), "got": phrase.Int(o.Size)})
	case o.Size == MinSize && o.Difficulty > Medium:
		return refuse(noSuchGrade, phrase.Facts{"size": phrase.Int(o.Size), "grade": gradeNames[o.Difficulty]})
	}
	return nil
}

var (
	noSuchSize = phrase.Text{
		En: "a new puzzle has {least} to {most} rows, not {got}",
		Ja: "作れる問題の大きさは{least}〜{most}なので、{got}では作れません",
	}
	noSuchGrade = phrase.Text{
		En: "no {size}×{size} puzzle is {grade}, so choose an easier grade or a larger size",
		Ja: "{size}×{size}には「{grade}」の問題がないので、難易度を下げるか、盤面を大きくしてください",
	}
)
