package coach

import "slices"

// A history is every game of a visit, oldest first, and the one that the player is at.
// Its methods return a changed copy.
type history struct {
	games []game
	at    int
}

// mostGames bounds what a long visit keeps and saves.
const mostGames = 200

// present returns the game on the page, which is zero until there is one.
func (h history) present() game {
	if len(h.games) == 0 {
		return game{}
	}
	return h.games[h.at]
}

// with moves on to g. That drops the moves which were undone, but never a whole puzzle:
// if one is among them, they all stay behind the present game, where Undo reaches them.
func (h history) with(g game) history {
	games := h.games
	if len(games) > 0 {
		present, undone := games[h.at:h.at+1], games[h.at+1:]
		if !slices.ContainsFunc(undone, func(later game) bool { return later.source != present[0].source }) {
			undone = nil
		}
		games = slices.Concat(games[:h.at], undone, present)
	}
	games = append(games, g)
	games = games[max(len(games)-mostGames, 0):]
	return history{games, len(games) - 1}
}

func (h history) canMove(by int) bool { return h.at+by >= 0 && h.at+by < len(h.games) }

// moved undoes with -1 and redoes with +1, if it can.
func (h history) moved(by int) history {
	if h.canMove(by) {
		h.at += by
	}
	return h
}

// reshaped reports whether the latest move changed the puzzle itself: a region, or the number of stars.
func (h history) reshaped() bool {
	before, now := h.moved(-1).present(), h.present()
	return !h.canMove(+1) && before.source == now.source && before.board != now.board
}

// leftPuzzle reports whether Undo has just gone back from one puzzle to another.
func (h history) leftPuzzle() bool { return h.moved(+1).present().source != h.present().source }
