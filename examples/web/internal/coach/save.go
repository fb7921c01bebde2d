package coach

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/asobi/asobi/meowdoku"
)

// A savedVisit is a Coach as the browser stores it.
type savedVisit struct {
	Settings Settings
	Sources  []source
	Games    []savedGame // oldest first
	At       int
	Frame    int // of the hint on show, from 1
}

type savedGame struct {
	Source                        int
	Board                         meowdoku.Board
	Marks                         string          // one of markSigns for each cell, since a map would slow every tap
	DoubtfulColors, DoubtfulMarks []meowdoku.Cell `json:",omitempty"`
}

const markSigns = ".x@" // by Mark

// mostPictures keeps a saved visit well within the 5 MB that browsers allow.
// Older puzzles are saved without theirs.
const mostPictures = 4

// Save returns the visit as text for the "start" action: its history, its settings and the place in a hint.
func (c *Coach) Save() (string, error) {
	v := savedVisit{Settings: c.settings, At: c.history.at}
	if c.overlay.walk != nil {
		v.Frame = c.overlay.at + 1
	}
	indexes := map[*source]int{}
	for _, g := range c.history.games {
		if _, seen := indexes[g.source]; !seen {
			indexes[g.source] = len(v.Sources)
			v.Sources = append(v.Sources, *g.source)
		}
		size := g.board.Size()
		marks := bytes.Repeat([]byte{markSigns[meowdoku.Empty]}, size*size)
		for cell, mark := range g.marks {
			marks[cell.Row*size+cell.Col] = markSigns[mark]
		}
		v.Games = append(v.Games, savedGame{indexes[g.source], g.board, string(marks), g.doubtfulColors, g.doubtfulMarks})
	}
	for i := range len(v.Sources) - mostPictures {
		if i != indexes[c.game().source] {
			v.Sources[i].Picture = nil
		}
	}
	text, err := json.Marshal(v)
	return string(text), err
}

// restore takes up what Save gave. Anything else leaves c as it was, and gives false.
func (c *Coach) restore(text string) bool {
	var v savedVisit
	if json.Unmarshal([]byte(text), &v) != nil || v.At < 0 || v.At >= max(len(v.Games), 1) {
		return false
	}
	h := history{at: v.At}
	var g game
	for _, saved := range v.Games {
		if !saved.fits(v.Sources) {
			return false
		}
		g = g.on(saved.Board)
		g.source, g.marks, g.doubtfulColors, g.doubtfulMarks = &v.Sources[saved.Source], meowdoku.Marks{}, saved.DoubtfulColors, saved.DoubtfulMarks
		for i, cell := range cellsOf(g.board) {
			if mark := strings.IndexByte(markSigns, saved.Marks[i]); mark > 0 {
				g.marks[cell] = meowdoku.Mark(mark)
			}
		}
		h.games = append(h.games, g)
	}
	if !slices.Contains(kinds(), v.Settings.Kind) {
		v.Settings.Kind = 0
	}
	*c = Coach{settings: v.Settings, history: h, width: c.width}
	if v.Frame > 0 {
		c.next()
		c.overlay.at = max(min(v.Frame, len(c.overlay.walk))-1, 0)
	}
	return true
}

// fits reports whether a game's parts belong together, so that it can be drawn.
func (g savedGame) fits(sources []source) bool {
	size := g.Board.Size()
	if size == 0 || len(g.Marks) != size*size || strings.Trim(g.Marks, markSigns) != "" || g.Source < 0 || g.Source >= len(sources) {
		return false
	}
	for _, cell := range append(g.DoubtfulColors, g.DoubtfulMarks...) {
		if g.Board.Region(cell) < 0 {
			return false
		}
	}
	colors := len(sources[g.Source].Colors)
	return colors >= regionsOf(g.Board) && colors <= meowdoku.MaxSize
}
