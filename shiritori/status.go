package shiritori

import "github.com/asobi/asobi/internal/enum"

// A Status says whether a game goes on, or how it ended. It prints and marshals as its name.
type Status int

const (
	Playing    Status = iota // the next player has a word to play
	EndedOnN                 // the last word ended in ン, so its player lost
	NoWordLeft               // no unused word can follow, so the next player lost
	Resigned                 // the next player gave up
)

var statusNames = enum.Names[Status]{Package: pkg, Type: "Status", Values: []string{"Playing", "EndedOnN", "NoWordLeft", "Resigned"}}

// String returns the name of the constant.
func (s Status) String() string { return statusNames.String(s) }

// MarshalText returns the name of the constant.
func (s Status) MarshalText() ([]byte, error) { return statusNames.Marshal(s) }

// UnmarshalText reads a name in either letter case.
func (s *Status) UnmarshalText(text []byte) error { return statusNames.Unmarshal(s, text) }

// A Player is one of the two who take turns. It prints and marshals as its name.
type Player int

const (
	First  Player = iota // says the first word
	Second               // answers it
)

var playerNames = enum.Names[Player]{Package: pkg, Type: "Player", Values: []string{"First", "Second"}}

// String returns the name of the constant.
func (p Player) String() string { return playerNames.String(p) }

// MarshalText returns the name of the constant.
func (p Player) MarshalText() ([]byte, error) { return playerNames.Marshal(p) }

// UnmarshalText reads a name in either letter case.
func (p *Player) UnmarshalText(text []byte) error { return playerNames.Unmarshal(p, text) }

// Status says whether the game goes on. A player who has only words that end in ン is still [Playing].
func (g Game) Status() Status {
	switch {
	case g.resigned:
		return Resigned
	case g.last != nil && g.rules.loses(g.last.tail):
		return EndedOnN
	case g.isClosed() && !g.hasCandidates():
		return NoWordLeft
	}
	return Playing
}

// Resign returns the game after the player to move gives up. One that is over stays as it is.
func (g Game) Resign() Game {
	g.resigned = g.resigned || g.Status() == Playing
	return g
}

// ToMove returns whose turn it is, or would be if the game were not over.
func (g Game) ToMove() Player { return Player(g.length() % 2) }

// Winner returns who has won, once the game is over.
func (g Game) Winner() (winner Player, over bool) {
	switch g.Status() {
	case Playing:
		return First, false
	case EndedOnN:
		return g.ToMove(), true
	}
	return Second - g.ToMove(), true
}
