package shiritori

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/asobi/asobi/internal/enum"
	"github.com/asobi/asobi/internal/interrupt"
	"github.com/asobi/asobi/shiritori/internal/geography"
	"github.com/asobi/asobi/shiritori/internal/multigraph"
)

// An Outcome is what a word brings its player, with best play on both sides. It prints and marshals as its name.
type Outcome int

const (
	Unknown = Outcome(geography.Unknown) // no proof was found
	Wins    = Outcome(geography.Win)     // proven
	Loses   = Outcome(geography.Loss)    // proven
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
	Replies int     // the words of the list that the opponent then has
}

func (a Advice) endsInN() bool { return standing{a.Outcome, a.Replies} == endingInN }

// rankBudget is the steps that Rank spends on single moves, after it has searched as Master does.
const rankBudget = 5 * masterBudget

// Rank returns advice on every candidate, best first: [Language.Hint] words a hint from it, and to review a move,
// look it up.
//
// Words that win come first, then the unknown, then those that lose, and last those that end in ン. Among equals,
// the word that leaves the fewest replies comes first, and then the one that the list gave first. Rank stops after a fixed
// number of steps, within a fraction of a second. That proves every move on a list of about 150 words, and few on a long one.
//
// In a game that is open, has a dictionary or is Lenient, all that is known is that a word which ends in ン loses.
// A game that is over, or has no list, has no advice.
func Rank(ctx context.Context, g Game) ([]Advice, error) {
	if ctx == nil {
		return nil, nilError("context")
	}
	if err := ctx.Err(); err != nil || g.list == nil || g.Status() != Playing {
		return nil, err
	}
	p := player{Game: g, ctx: ctx}
	var outcomes map[multigraph.Edge]geography.Outcome
	if g.isClosed() && !g.rules.Lenient {
		var err error
		if outcomes, err = geography.SolveEach(ctx, p.safeGraph(), g.starts(), masterBudget, rankBudget); err != nil {
			return nil, err
		}
	}
	// A million words fall into few standings, and to sort only those leaves no long step that cannot be stopped.
	equals, count := map[standing][]int32{}, 0
	homophones := map[string]int{}
	for place := range p.known(p.familiarCandidates()) {
		s := endingInN
		if !g.list.entries[place].loses {
			s = standing{Outcome(outcomes[g.list.edge(place)]), g.countReplies(place, homophones)}
		}
		equals[s], count = append(equals[s], int32(place)), count+1
	}
	advice := make([]Advice, 0, count)
	for _, s := range slices.SortedFunc(maps.Keys(equals), standing.compare) {
		for places := range slices.Chunk(equals[s], wordsPerLook) {
			if len(places) == wordsPerLook && interrupt.Check(ctx) != nil {
				break
			}
			for _, place := range places {
				advice = append(advice, Advice{g.list.entries[place].Word, s.outcome, s.replies})
			}
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return advice, nil
}

// A standing is all that decides where a word is ranked.
type standing struct {
	outcome Outcome
	replies int
}

// endingInN is the only way to lose and leave no reply.
var endingInN = standing{Loses, 0}

func (s standing) class() int {
	if s == endingInN {
		return math.MaxInt
	}
	return slices.Index([]Outcome{Wins, Unknown, Loses}, s.outcome)
}

func (s standing) compare(other standing) int {
	return cmp.Or(cmp.Compare(s.class(), other.class()), cmp.Compare(s.replies, other.replies))
}

// familiarCandidates yields the places of the candidates in the order that the list was given in.
func (p player) familiarCandidates() iter.Seq[int] {
	isCandidate := make([]bool, len(p.list.ranked))
	for place := range p.known(p.candidates()) {
		isCandidate[p.list.entries[place].rank] = true
	}
	return func(yield func(int) bool) {
		for rank, place := range p.list.ranked {
			if isCandidate[rank] && !yield(int(place)) {
				return
			}
		}
	}
}

// countReplies returns the candidates after the word at a place, which are neither it nor any with its reading.
// It keeps how many words have each reading in homophones.
func (g Game) countReplies(place int, homophones map[string]int) int {
	e, replies := &g.list.entries[place], g.list.countAfter(place, g.usedPlaces)
	for head := range g.list.headsAfter(e) {
		switch {
		case head != int(e.head):
		case e.homophone == 0 && !e.repeat:
			replies--
		default:
			if homophones[e.Reading] == 0 {
				homophones[e.Reading] = len(g.list.withReading(e.Reading))
			}
			replies -= homophones[e.Reading]
		}
	}
	return replies
}
