package meowdoku

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/internal/stored"
	"github.com/asobi/asobi/meowdoku/internal/generator"
	"github.com/asobi/asobi/meowdoku/internal/ladder"
)

// GenerateOptions says which puzzle to make. In JSON the Seed is a string, which
// survives stores that keep numbers as JavaScript does. A bare number is read too.
type GenerateOptions struct {
	Size       int        // there is no default
	Difficulty Difficulty // Any takes the first puzzle found, which is Easy, Medium or Hard
	Seed       uint64     `json:",string"`   // picks the puzzle; any value will do
	Stars      int        `json:",omitzero"` // cats in each row, column and region; 0 means 1
}

// UnmarshalJSON reads options that may leave fields out. An unknown, doubled or null field is an error.
func (o *GenerateOptions) UnmarshalJSON(data []byte) error {
	type fields GenerateOptions
	return stored.Settings(packageName, data, (*fields)(o))
}

// generatedSizes is what Generate makes, by number of stars. A smaller board with several stars has two
// solutions at most whatever its regions, and a larger one, or an Easy one past mostEasy, takes seconds to find.
var generatedSizes = [...]struct{ least, most, mostEasy int }{
	1: {MinSize, generator.MaxSize, generator.MaxSize},
	2: {9, 12, 10},
	3: {13, 15, 0},
}

// Generate makes a puzzle with connected regions and exactly one solution, whose
// [Grade] is the difficulty asked for. Its [Explain] never needs [Contradiction]
// or [Reveal], and at most one of its regions is as small as a region can be: with one
// star, a single cell. It makes these, and to ask for another is an error:
//
//	Stars  Size      Difficulty
//	1      4         Easy, Medium
//	1      5 to 16   all
//	2      9, 10     all
//	2      11, 12    Medium, Hard, Expert
//	3      13 to 15  Medium, Hard, Expert
//
// If the options are good and ctx ends first, Generate returns its error.
//
// The same options give the same board on every machine, but not in every
// release. To keep a puzzle, store the board's text and not its seed.
func Generate(ctx context.Context, o GenerateOptions) (Board, error) {
	if ctx == nil {
		return Board{}, misuseError("Generate needs a context, and got nil")
	}
	o.Stars = cmp.Or(o.Stars, 1)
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
	stream := uint64(o.Stars-1)<<16 | uint64(o.Size)<<8 | uint64(o.Difficulty) // or one seed's Easy and Hard puzzles would share their cats
	rng := rand.New(rand.NewPCG(o.Seed, stream))
	regions, err := generator.Generate(ctx, o.Size, o.Stars, ladder.Technique(floor), ladder.Technique(ceiling), rng)
	if err != nil {
		return Board{}, err
	}
	return starredBoard(o.Size, o.Stars, regions)
}

func (o GenerateOptions) check() error {
	if err := difficultyNames.Check(o.Difficulty); err != nil {
		return err
	}
	if o.Stars < 1 || o.Stars >= len(generatedSizes) {
		return refuse(noSuchStars, phrase.Facts{"most": phrase.Int(len(generatedSizes) - 1), "got": phrase.Int(o.Stars)})
	}
	sizes := generatedSizes[o.Stars]
	facts := phrase.Facts{
		"stars": phrase.Int(o.Stars), "size": phrase.Int(o.Size), "grade": gradeNames[o.Difficulty],
		"least": phrase.Int(sizes.least), "most": phrase.Int(sizes.most),
	}
	switch offered := sizes.least <= o.Size && o.Size <= sizes.most; {
	case !offered && o.Stars == 1:
		return refuse(noSuchSize, facts)
	case !offered:
		return refuse(noSuchSizeForStars, facts)
	case o.Size == MinSize && o.Difficulty > Medium:
		return refuse(noSuchGrade, facts)
	case o.Size > sizes.mostEasy && o.Difficulty == Easy:
		return refuse(tooEasy, facts)
	}
	return nil
}

var (
	noSuchStars = phrase.Text{
		En: "a new puzzle has 1 to {most} stars, not {got}",
		Ja: "作れる問題の星の数は1〜{most}なので、{got}では作れません",
	}
	noSuchSize = phrase.Text{
		En: "a new puzzle has {least} to {most} rows, not {size}",
		Ja: "作れる問題の大きさは{least}〜{most}なので、{size}では作れません",
	}
	noSuchSizeForStars = phrase.Text{
		En: "a new puzzle with {stars} stars has {least} to {most} rows, not {size}",
		Ja: "星{stars}つで作れる問題の大きさは{least}〜{most}なので、{size}では作れません",
	}
	tooEasy = phrase.Text{
		En: "a new {size}×{size} puzzle with {stars} stars cannot be {grade}, so choose a harder grade or fewer stars",
		Ja: "星{stars}つの{size}×{size}では「{grade}」の問題を作れないので、難易度を上げるか、星を減らしてください",
	}
	noSuchGrade = phrase.Text{
		En: "no {size}×{size} puzzle is {grade}, so choose an easier grade or a larger size",
		Ja: "{size}×{size}には「{grade}」の問題がないので、難易度を下げるか、盤面を大きくしてください",
	}
)
