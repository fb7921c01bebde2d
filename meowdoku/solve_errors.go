package meowdoku

import "github.com/asobi/asobi/internal/phrase"

// ErrNoSolution means that the cats cannot all be placed.
var ErrNoSolution = refuse(phrase.Text{
	En: "the board has no solution, so check that each cell is in the right region",
	Ja: "この盤面には答えがないので、エリアの分け方が合っているか確かめてください",
}, nil)

var errWrongGivens = refuseAs(ErrNoSolution, phrase.Text{
	En: "the board has no solution that fits the marks, so take some back",
	Ja: "今のネコと×に合う答えはないので、いくつか戻してみてください",
}, nil)

// ErrTooHard means that the search reached its limit, about a second of work,
// without an answer. The limit is in steps, so it is the same on every machine.
var ErrTooHard = refuse(phrase.Text{
	En: "the board is too hard to work out in a reasonable time",
	Ja: "この盤面は難しすぎて、時間内に答えを調べきれませんでした",
}, nil)

// A RegionCountError means that a board of size N does not have N regions.
type RegionCountError struct{ Got, Want int }

func (e *RegionCountError) Error() string { return errorText(e) }

func (e *RegionCountError) says() phrase.Phrase {
	if e == nil {
		return phrase.Text{En: "the board has the wrong number of regions", Ja: "エリアの数が合っていません"}
	}
	return phrase.Text{
		En: "the board has {got} {got|region|regions}, and a {want}×{want} puzzle needs {want}",
		Ja: "{want}×{want}の盤面にはエリアが{want}個必要ですが、{got}個になっているので、エリアの分け方が合っているか確かめてください",
	}.With(phrase.Facts{"got": phrase.Int(e.Got), "want": phrase.Int(e.Want)})
}

// An AmbiguousError means that a board has more than one solution, and holds two of them.
type AmbiguousError struct{ First, Second Solution }

func (e *AmbiguousError) Error() string { return errorText(e) }

func (e *AmbiguousError) says() phrase.Phrase {
	return phrase.Text{
		En: "the board has more than one solution, so check its regions, or choose a cat yourself",
		Ja: "この盤面は答えが1通りに決まらないので、エリアの分け方を確かめるか、自分でネコを1匹置いてみてください",
	}
}

// A StarsError means that a board is no proper puzzle with the number of stars that it has, and is one
// with another: pass Want to [Board.WithStars]. Text that states no number gives a board one star.
type StarsError struct {
	Got, Want int
	Err       error // what is wrong with Got stars: [ErrNoSolution] or an [*AmbiguousError]
}

func (e *StarsError) Error() string { return errorText(e) }

// Unwrap returns e.Err.
func (e *StarsError) Unwrap() error {
	if e == nil {
		return nil
	}
	return e.Err
}

func (e *StarsError) says() phrase.Phrase {
	if e == nil {
		return phrase.Text{En: "the board has the wrong number of stars", Ja: "星の数が合っていません"}
	}
	return phrase.Text{
		En: "the board has exactly one solution with {want} {want|star|stars} in each row, column and region, but not with {got}, so set the number of stars to {want}",
		Ja: "この盤面は、星（行・列・エリアごとのネコの数）が{got}つでは解けませんが、{want}つなら答えが1通りに決まるので、星の数を{want}にしてください",
	}.With(phrase.Facts{"got": phrase.Int(e.Got), "want": phrase.Int(e.Want)})
}
