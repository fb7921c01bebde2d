package shiritori

import (
	"errors"
	"strings"
)

// A Record is a match as plain data, to store as JSON or in any other way. It leaves out the word
// list and the rules. Later releases will go on reading its JSON.
type Record struct {
	Start Kana   // the kana given to StartAt, or "" if any word could open
	Words []Word // in the order played
}

// Record returns the match so far, for [Game.Resume].
func (g Game) Record() Record { return Record{Start: g.start, Words: g.Played()} }

// Resume replays r from the beginning, on g's list and rules, and open if g is. What g has played does not matter.
// If they refuse one of r's words, g comes back as it was, and the error wraps a [*WordError].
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
	return resumed, nil
}

// replay plays a stored word. Some records hold a listed name with its note or second reading joined on, as in
// キュウコンアローラノスガタ. The match went on from that reading, so it stands.
func (g Game) replay(w Word) (Game, error) {
	next, err := g.PlayWord(w)
	if !errors.Is(err, ErrUnknownWord) {
		return next, err
	}
	w, _ = w.filled() // it could be read, to be found unknown
	for _, place := range g.list.matchSpelling(w.Name) {
		if e := g.list.entries[place]; e.Name == w.Name && strings.Contains(w.Reading, e.Reading) && g.refusal(w, false) == nil {
			return g.after(w), nil
		}
	}
	return g, err
}
