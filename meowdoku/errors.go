package meowdoku

import "github.com/asobi/asobi/internal/phrase"

const packageName = "meowdoku"

// refuse returns the error that an entry words.
func refuse(entry phrase.Text, facts phrase.Facts) error { return refuseAs(nil, entry, facts) }

// refuseAs is refuse for an error in which errors.Is finds kind.
func refuseAs(kind error, entry phrase.Text, facts phrase.Facts) error {
	return &phrase.Error{Package: packageName, Says: entry.With(facts), Kind: kind}
}

// A wordedError is an error type of this package. What it says serves both Error and [Language.Message].
type wordedError interface{ says() phrase.Phrase }

func errorText(e wordedError) string { return phrase.ErrorText(packageName, e.says()) }

// A misuseError is a fault of the program, which no player can put right, so its detail is in English alone.
type misuseError string

const errZeroBoard = misuseError("the Board is the zero value: make one with ParseBoard, NewBoard, Read or Generate")

func (e misuseError) Error() string { return errorText(e) }

func (e misuseError) says() phrase.Phrase {
	return misuse.With(phrase.Facts{"detail": phrase.Plain(e)})
}

var (
	misuse = phrase.Text{
		En: "{detail}",
		Ja: "プログラムの不具合のため、続けられませんでした（{detail}）",
	}
	badSize = phrase.Text{
		En: "a board has {least} to {most} rows, not {got}",
		Ja: "盤面の大きさは{least}〜{most}行ですが、この盤面は{got}行です",
	}
	badRowLength = phrase.Text{
		En: "row {row} has {got} {got|cell|cells}, and a board of {size} rows needs {size}",
		Ja: "{row}行目にはマスが{size}個必要ですが、{got}個になっています",
	}
	badStars = phrase.Text{
		En: "a board has 1 to {most} stars, not {got}",
		Ja: "星の数は1〜{most}なので、{got}にはできません",
	}
	tooManyRegions = phrase.Text{
		En: "the board has {got} regions, and the most is {most}",
		Ja: "エリアは{most}個までですが、この盤面には{got}個あります",
	}
	noSuchRegion = phrase.Text{
		En: "cannot paint region {got}: regions are numbered 0 to {last}",
		Ja: "エリアの番号は0〜{last}なので、{got}では塗れません",
	}
	offBoard = phrase.Text{
		En: "{cell} is off the {size}×{size} board",
		Ja: "{cell}は、{size}×{size}の盤面の外です",
	}
	notACell = phrase.Text{
		En: "{text} is not a cell: write its row and column, such as 1,2",
		Ja: "{text}はマスの位置として読めないので、1,2のように行と列を書いてください",
	}
)
