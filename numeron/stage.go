package numeron

import (
	"github.com/asobi/asobi/internal/enum"
	"github.com/asobi/asobi/numeron/internal/duel"
)

// Player is one side of a [Match]. It marshals as its name.
type Player int

// The players.
const (
	First Player = iota // attacks first
	Second
)

// Other returns p's opponent.
func (p Player) Other() Player { return Second - p }

// Stage is a part of a turn, in which one player attacks and the other defends. It marshals as its name.
type Stage int

// The stages, with the moves that each allows.
const (
	// Defend is the defender's: a pass, or Shuffle{} or Change{Position} with the new secret.
	// It is skipped when the defender has neither item.
	Defend Stage = duel.Defend

	// Attack is the attacker's: a Call, which ends the turn, or one of Target{Digit}, HighLow(""), Slash(0) and Double{}.
	Attack Stage = duel.Attack

	// Show is the defender's, after a Double: Double{Position} picks which of the attacker's own cards is shown.
	Show Stage = duel.Show

	// Calling is the attacker's: a Call after an item, or two after a Double.
	Calling Stage = duel.Calling

	// Over allows no move.
	Over Stage = Calling + 1
)

func (s Stage) isDefenders() bool { return s == Defend || s == Show }

func (s Stage) allows(question Clue) bool {
	switch question.(type) {
	case nil, Shuffle, Change:
		return s == Defend
	case Call:
		return s == Attack || s == Calling
	case Double:
		return s == Attack || s == Show
	}
	return s == Attack
}

// refusal says that the stage, which is not Over, allows other moves.
func (s Stage) refusal() error { return refuse(ErrNotNow, stageWords[s].refusal, nil) }

var (
	playerNames = enum.Names[Player]{Package: pkg, Kind: ErrInvalid, Type: "Player", Values: []string{"First", "Second"}}
	stageNames  = enum.Names[Stage]{Package: pkg, Kind: ErrInvalid, Type: "Stage", Values: []string{"Defend", "Attack", "Show", "Calling", "Over"}}
)

// String returns the player's name, such as "First".
func (p Player) String() string { return playerNames.String(p) }

// MarshalText returns the player's name.
func (p Player) MarshalText() ([]byte, error) { return playerNames.Marshal(p) }

// UnmarshalText reads a player's name, in either letter case.
func (p *Player) UnmarshalText(text []byte) error { return playerNames.Unmarshal(p, text) }

// UnmarshalJSON reads a string of the name.
func (p *Player) UnmarshalJSON(data []byte) error { return openText(data, p) }

// String returns the stage's name, such as "Attack".
func (s Stage) String() string { return stageNames.String(s) }

// MarshalText returns the stage's name.
func (s Stage) MarshalText() ([]byte, error) { return stageNames.Marshal(s) }

// UnmarshalText reads a stage's name, in either letter case.
func (s *Stage) UnmarshalText(text []byte) error { return stageNames.Unmarshal(s, text) }

// UnmarshalJSON reads a string of the name.
func (s *Stage) UnmarshalJSON(data []byte) error { return openText(data, s) }
