package shiritori

import (
	"context"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"

	"github.com/asobi/asobi/internal/enum"
	"github.com/asobi/asobi/internal/phrase"
)

// A Level is how a [CPU] chooses its words. It prints and marshals as its name.
type Level int

const (
	// Classic looks one word ahead. It keeps the candidates that do not end in ン, or all of them if
	// there are none. Among the first 60 it picks the first that leaves the opponent the fewest
	// candidates, counted before the word is removed.
	Classic Level = iota

	// Master searches for a fixed number of steps. It plays a proven win if it finds one,
	// and otherwise the word that is hardest to answer. Seed picks among words that are equally good.
	// It takes its opponent to know the same words as itself.
	Master

	// Beginner, Casual and Expert play as people do, on any list. They take its order for the order of familiarity,
	// think of the familiar words first, and tire as a match goes on, until they run dry or slip on ン.
	// Beginner leaves words that are easy to answer, and mostly loses to a child.
	Beginner
	// Casual is an even match for someone who knows a few hundred words.
	Casual
	// Expert knows far more, and is the only one of the three that hunts for hard endings such as ル.
	Expert
)

var levelNames = enum.Names[Level]{Package: pkg, Type: "Level", Values: []string{"Classic", "Master", "Beginner", "Casual", "Expert"}}

// String returns the name of the constant.
func (l Level) String() string { return levelNames.String(l) }

// MarshalText returns the name of the constant.
func (l Level) MarshalText() ([]byte, error) { return levelNames.Marshal(l) }

// UnmarshalText reads a name in either letter case.
func (l *Level) UnmarshalText(text []byte) error { return levelNames.Unmarshal(l, text) }

// ClassicRandomness is the Randomness at which [Classic] plays like a person, and not always the same word.
const ClassicRandomness = 0.34

// A CPU is a computer player. The zero CPU plays at level [Classic], and never strays.
type CPU struct {
	Level Level

	// Randomness is the chance, from 0 to 1, that the CPU strays from its level's choice and picks any
	// candidate. Even then it avoids words that end in ン while it can.
	Randomness float64

	// Seed and the words played decide the draws, so the same CPU in the same game makes the same choice.
	// Give each match a seed of its own.
	Seed uint64

	// Vocabulary is the share of the list that the CPU knows, from 0 to 1, where 0 means all of it. It is what makes
	// an opponent whom a person can beat: see the package's README for win rates.
	//
	// Whether it knows a word depends on Seed and the word's reading alone, so that stays the same all match,
	// and a larger Vocabulary only adds words.
	Vocabulary float64 `json:",omitzero"`
}

// Choose returns the word that c would play in g, to pass to [Game.PlayWord].
// It answers within a fraction of a second on any list.
//
// If it knows no word to play it gives [ErrGiveUp], and has lost. A game without a list gives [ErrNoWordList],
// and one that is over [ErrGameOver].
func (c CPU) Choose(ctx context.Context, g Game) (Word, error) {
	if err := c.check(ctx, g); err != nil {
		return Word{}, err
	}
	p := player{g, c}
	kept := p.keptCandidates(classicHorizon)
	if len(kept) == 0 {
		return Word{}, ErrGiveUp
	}
	var place int
	switch random := rand.New(rand.NewPCG(c.Seed, g.digest())); {
	case random.Float64() < c.Randomness:
		place = pick(random, p.keptCandidates(math.MaxInt))
	case c.Level == Classic:
		place = g.fewestReplies(kept)
	default:
		var err error
		if place, err = p.masterMove(ctx, random); err != nil {
			return Word{}, err
		}
	}
	return g.list.entries[place].Word, nil
}

var (
	badRandomness = phrase.Text{
		En: "the CPU's Randomness is {value}, and must be from 0 to 1",
		Ja: "CPUの気まぐれ度は0から1までの数にしてください（今は{value}です）",
	}
	badVocabulary = phrase.Text{
		En: "the CPU's Vocabulary is {value}, and must be from 0 to 1",
		Ja: "CPUが知っている言葉の割合は0から1までの数にしてください（今は{value}です）",
	}
)

func (c CPU) check(ctx context.Context, g Game) error {
	if err := levelNames.Check(c.Level); err != nil {
		return err
	}
	switch {
	case !(0 <= c.Randomness && c.Randomness <= 1):
		return fail(nil, badRandomness.With(phrase.Facts{"value": phrase.Plain(fmt.Sprint(c.Randomness))}))
	case !(0 <= c.Vocabulary && c.Vocabulary <= 1):
		return fail(nil, badVocabulary.With(phrase.Facts{"value": phrase.Plain(fmt.Sprint(c.Vocabulary))}))
	case ctx == nil:
		return nilError("context")
	case g.list == nil:
		return fail(ErrNoWordList, noListToSearch)
	case g.Status() != Playing:
		return ErrGameOver
	}
	return ctx.Err()
}

// A player is a game with a list, as a CPU sees it. With the zero CPU it sees every word.
type player struct {
	Game
	cpu CPU
}

// known yields those of places whose words the CPU knows.
func (p player) known(places iter.Seq[int]) iter.Seq[int] {
	if p.cpu.Vocabulary == 0 {
		return places
	}
	return func(yield func(int) bool) {
		var source rand.PCG // FNV alone leaves words that end alike too close together
		for place := range places {
			source.Seed(p.cpu.Seed, hash(p.cpu.Seed, p.list.entries[place].Reading))
			if rarity := float64(source.Uint64()>>11) / (1 << 53); rarity < p.cpu.Vocabulary && !yield(place) {
				return
			}
		}
	}
}

// pick draws one of choices, in the same way on 32 and 64 bits.
func pick[T any](random *rand.Rand, choices []T) T {
	return choices[random.Uint64N(uint64(len(choices)))]
}
