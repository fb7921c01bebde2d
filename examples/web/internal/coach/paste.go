package coach

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/asobi/asobi/meowdoku"
)

// fragmentFor returns the end of the page's own link to a board, such as #board=1-AABB-ACCB-DCCB-DDDB.
// The number is its stars. Unlike a puzz.link address, it can hold a region that is in pieces.
func fragmentFor(b meowdoku.Board) string {
	lines := strings.Split(b.String(), "\n")
	return fmt.Sprintf("#board=%d-%s", b.Stars(), strings.Join(lines[len(lines)-b.Size():], "-"))
}

var (
	ownLink    = regexp.MustCompile(`#board=(\d?)-?([A-Z-]*)`)
	puzzleLink = regexp.MustCompile(`.*(puzz\.link|pzv\.jp)/p.*`) // its whole line
)

// gameInText opens a link or a board's text. A clipboard can hold anything, so only a puzzle site's
// link gets the parser's own complaint, and a grid that merely parses must also look like a puzzle.
func gameInText(text string) (game, error) {
	if parts := ownLink.FindStringSubmatch(text); parts != nil {
		var board meowdoku.Board
		if board.UnmarshalText([]byte(strings.ReplaceAll(parts[2], "-", "\n"))) != nil || board.Size() == 0 {
			return game{}, brokenLink
		}
		stars, _ := strconv.Atoi(parts[1])
		return newGame(board.WithStars(stars))
	}
	board, err := meowdoku.ParseBoard(text)
	switch link := puzzleLink.FindString(text); {
	case link != "" && (err != nil || !looksLikePuzzle(board)): // a message may go on below its link
		return newGame(meowdoku.ParseBoard(link))
	case link != "":
		return newGame(board, nil)
	case err != nil || !looksLikePuzzle(board):
		return game{}, notAPuzzle
	}
	g, err := newGame(board, nil)
	if board.Stars() == 1 { // as when the text states no number
		g = g.withFittingStars()
	}
	return g, err
}

// looksLikePuzzle tells a board from a Sudoku, or from words that happen to make a square.
// It has a region for each row, give or take one slip. Each is in one piece, or at least two have
// cells side by side: in a Sudoku only the blanks do.
func looksLikePuzzle(b meowdoku.Board) bool {
	joined := map[int]bool{}
	for _, c := range cellsOf(b) {
		region := b.Region(c)
		if region == b.Region(meowdoku.Cell{Row: c.Row, Col: c.Col + 1}) || region == b.Region(meowdoku.Cell{Row: c.Row + 1, Col: c.Col}) {
			joined[region] = true
		}
	}
	extra := b.RegionCount() - b.Size()
	return extra >= -1 && extra <= 1 && (len(joined) >= 2 || b.Link() != "")
}
