package shiritori

import (
	"cmp"
	"context"
	"slices"

	"github.com/asobi/asobi/internal/enum"
	"github.com/asobi/asobi/shiritori/internal/geography"
)

// An Outcome is what a word brings its player, with best play on both sides. It prints and marshals as its name.
type Outcome int

const (
	Unknown Outcome = iota // no proof was found
	Wins                   // proven
	Loses                  // proven
)

var outcomeNames = enum.Names[Outcome]{Package: pkg, Type: "Outcome", Values: []string{"Unknown", "Wins", "Loses"}}

// String returns the name of the constant.
func (o Outcome) String() string { return outcomeNames.String(o) }

// MarshalText returns the name of the constant.
func (o Outcome) MarshalText() ([]byte, error) { return outcomeNames.Marshal(o) }

// UnmarshalText reads a name in either letter case.
func (o *Outcome) UnmarshalText(text []byte) error { return outcomeNames.Unmarshal(o, text) }

// Advice is what [Rank] knows of one candidate.
type Advice struct {
	Word    Word
	Outcome Outcome // for the player of Word
	Replies int     // the candidates that the opponent then has
}

func (a Advice) endsInN() bool { return a.Outcome == Loses && a.Replies == 0 }

// rankBudget is the steps that Rank spends on single moves, after it has searched as Master does.
const rankBudget = 5 * masterBudget

// Rank returns advice on every candidate, best first: for a hint, take the first, and to review a move, look it up.
//
// Words that win come first, then the unknown, then those that lose, and last those that end in ン.
// Among equals, the word that leaves the fewest replies comes first. Rank stops after a fixed number of steps,
// within a fraction of a second. That proves every move on a list of about 150 words, and few on a long one.
//
// A game that is over has no advice. One that is open or Lenient gives an error that wraps [errors.ErrUnsupported].
func Rank(ctx context.Context, g Game) ([]Advice, error) {
	if err := g.checkProof(ctx); err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil || g.Status() != Playing {
		return nil, err
	}
	outcomes, err := geography.SolveEach(ctx, player{Game: g}.safeGraph(), g.starts(), masterBudget, rankBudget)
	if err != nil {
		return nil, err
	}
	var wins, unknown, loses, endInN []Advice
	alike := map[string]int{}
	for place := range g.candidates() {
		e := &g.list.entries[place]
		replies := g.countAfter(place)
		if e.head == e.tail { // the word itself is no reply, nor is any with its reading
			if alike[e.Reading] == 0 {
				alike[e.Reading] = len(g.list.withReading(e.Reading))
			}
			replies -= alike[e.Reading]
		}
		switch outcome := outcomes[g.list.edge(place)]; {
		case e.loses:
			endInN = append(endInN, Advice{e.Word, Loses, 0})
		case outcome == geography.Win:
			wins = append(wins, Advice{e.Word, Wins, replies})
		case outcome == geography.Loss:
			loses = append(loses, Advice{e.Word, Loses, replies})
		default:
			unknown = append(unknown, Advice{e.Word, Unknown, replies})
		}
	}
	for _, equals := range [][]Advice{wins, unknown, loses} {
		slices.SortStableFunc(equals, func(a, b Advice) int { return cmp.Compare(a.Replies, b.Replies) })
	}
	return slices.Concat(wins, unknown, loses, endInN), nil
}
