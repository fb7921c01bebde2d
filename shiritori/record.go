package shiritori

import (
	"errors"
	"strings"
)

// A Record is the moves of a match as plain data, to store as JSON or in any other way. Later releases will go on
// reading its JSON. The words, the rules and whether any word plays belong to the [Game] that resumes it.
type Record struct {
	Start    Kana   // the kana given to StartAt, or "" if any word could open
	Words    []Word // in the order played
	Resigned bool   `json:",omitzero"` // whether the next player then gave up
}

// Record returns the match so far, for [Game.Resume].
func (g Game) Record() Record { return Record{Start: g.start, Words: g.Played(), Resigned: g.resigned} }

// Resume replays r from the beginning, in a game that is set up as g is. What g has played does not matter.
// If its list or rules refuse one of r's words, g comes back as it was, and the error wraps a [*WordError].
// A word that a [Dictionary] has since lost still stands.
func (g Game) Resume(r Record) (Game, error) {
	if len(r.Words) > maxWords {
		return g, errTooManyWords
	}
	resumed, err := g.restarted().StartAt(r.Start)
	if err != nil {
		return g, err
	}
	for i, w := range r.Words {
		if resumed, err = resumed.replay(w); err != nil {
			return g, failAt(i, err)
		}
	}
	if r.Resigned {
		return resumed.Resign(), nil
	}
	return resumed, nil
}

// replay plays a stored word. Some records hold a listed name with its note or second reading joined on, as in
// キュウコンアローラノスガタ. The match went on from that reading, so it stands.
func (g Game) replay(w Word) (Game, error) {
	if g.dictionary != nil && w.hasReading() {
		next, err := g.WithDictionary(nil).Open().PlayWord(w)
		next.dictionary, next.open = g.dictionary, g.open
		return next, err
	}
	next, err := g.PlayWord(w)
	if !errors.Is(err, ErrUnknownWord) {
		return next, err
	}
	w, unreadable := w.filled()
	if unreadable != nil || g.list == nil {
		return g, err
	}
	for _, place := range g.list.matchSpelling(w.Name) {
		if e := g.list.entries[place]; e.Name == w.Name && strings.Contains(w.Reading, e.Reading) && g.refusal(w, false) == nil {
			return g.after(w), nil
		}
	}
	return g, err
}
