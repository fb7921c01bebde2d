package meowdoku

import "github.com/asobi/asobi/meowdoku/internal/gridtext"

// ParseBoard reads a board as people and programs write one.
//
//	AABB    a a b b    1,1,2,2    [[0, 0, 1, 1],    🟥🟥🟦🟦
//	ACCB    a c c b    1,3,3,2     [0, 2, 2, 1],    🟥🟩🟩🟦
//	DCCB    d c c b    4,3,3,2     [3, 2, 2, 1],    🟨🟩🟩🟦
//	DDDB    d d d b    4,4,4,2     [3, 3, 3, 1]]    🟨🟨🟨🟦
//
// A row is a line or a list in brackets, and its cells are its words, or the characters of its only
// word: each a letter, a whole number or a coloured emoji. The text ends with the board, so if its
// last row has N cells, the board is its last N rows. The last line may also hold a whole board: as
// N words ("AABB ACCB DCCB DDDB"), as one run of N² cells, or as a link to puzz.link or pzv.jp.
//
// A line that says only "stars 2", "2 stars" or 「星2つ」 gives the board's [Board.Stars], and one that says
// only "9" or "9x9" must be its size. Any other line above the board is a title, unless it may be data,
// which is an error: four rows of one width, or a row of N cells. Such a row is still a title, as HARD would be
// above, if the board has its N regions and the row would bring another. Start a line with # to have it skipped.
//
// Letter case, full-width forms, blank lines and quotes make no difference, and cells may be parted by spaces,
// tabs, commas, semicolons or bars. The text has at most 1 MiB of UTF-8, and 20,000 cells and words.
//
// As with [NewBoard], the regions are numbered from 0 in reading order, whatever
// their labels, so the letters in a hint may differ from those in the text.
// To keep the text's letters, use [Board.UnmarshalText].
func ParseBoard(text string) (Board, error) {
	grid, err := gridtext.Parse(text)
	if err != nil {
		return Board{}, err
	}
	return boardOf(grid)
}

func boardOf(grid gridtext.Grid) (Board, error) {
	if err := checkSize(grid.Size); err != nil {
		return Board{}, err
	}
	return starredBoard(grid.Size, grid.Stars, grid.Labels)
}

// Link returns the board's address on puzz.link, where anyone can play it, and which [ParseBoard] reads.
// A link holds borders alone, so it is "" for a board with a region in several pieces, and for the zero Board.
func (b Board) Link() string {
	link := gridtext.Link(b.size, b.Stars(), b.cells)
	if linked, err := ParseBoard(link); err != nil || !linked.Equal(b) {
		return ""
	}
	return link
}

// MarshalText returns the same text as [Board.String]. Later releases will read it.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads what [ParseBoard] reads. When every cell is a letter, A is
// region 0, B is region 1 and so on, so a stored board still fits its colours.
// Empty text gives the zero Board. On an error b stays as it was.
func (b *Board) UnmarshalText(text []byte) error {
	if b == nil {
		return misuseError("cannot unmarshal into a nil *Board")
	}
	if len(text) == 0 {
		*b = Board{}
		return nil
	}
	grid, err := gridtext.Parse(string(text))
	if err != nil {
		return err
	}
	board, err := boardOf(grid)
	if err != nil {
		return err
	}
	*b = board.keepingLetters(grid.Labels)
	return nil
}

// keepingLetters returns b with its regions numbered by their labels, if all are letters.
func (b Board) keepingLetters(labels []string) Board {
	cells := make([]byte, len(labels))
	for i, label := range labels {
		if label[0] < 'A' || label[0] > 'Z' {
			return b
		}
		cells[i] = label[0] - 'A'
	}
	b.cells = string(cells)
	return b
}
