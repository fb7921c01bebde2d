package shiritori

import (
	"context"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"

	"github.com/asobi/asobi/internal/enum"
	"github.com/asobi/asobi/internal/interrupt"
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

// ClassicRandomness is the Randomness at which [Classic] does not always play the same word.
const ClassicRandomness = 0.34

// A CPU is a computer player. For an opponent whom a person enjoys, set Level to [Beginner], [Casual] or [Expert].
// The zero CPU plays at level [Classic], and never strays.
type CPU struct {
	Level Level

	// Randomness is the chance, from 0 to 1, that the CPU strays from its level's choice and picks any
	// candidate. Even then it avoids words that end in ン while it can.
	Randomness float64

	// Seed and the words played decide the draws, so the same CPU in the same game makes the same choice.
	// Another seed is another opponent of the same strength. As JSON it is a string, which JavaScript cannot round.
	Seed uint64 `json:",string"`

	// Vocabulary is the share of the list that the CPU knows, from 0 to 1, where 0 means all of it.
	//
	// Whether it knows a word depends on Seed and the word's reading alone, so that stays the same all match,
	// and a larger Vocabulary only adds words.
	Vocabulary float64 `json:",omitzero"`
}

// Choose returns the word that c would play in g, to pass to [Game.PlayWord].
// It answers within a fraction of a second on any list.
//
// If it can think of no word it gives [ErrGiveUp], and has lost. A game without a list gives [ErrNoWordList],
// and one that is over [ErrGameOver].
func (c CPU) Choose(ctx context.Context, g Game) (Word, error) {
	if err := c.check(ctx, g); err != nil {
		return Word{}, err
	}
	place, ok := player{g, c, ctx}.move()
	if err := ctx.Err(); err != nil {
		return Word{}, err
	}
	if !ok {
		return Word{}, ErrGiveUp
	}
	return g.list.entries[place].Word, nil
}

func (p player) move() (place int, ok bool) {
	random := rand.New(rand.NewPCG(p.cpu.Seed, p.digest()))
	switch {
	case random.Float64() < p.cpu.Randomness:
		return draw(random, p.keptCandidates(math.MaxInt))
	case p.cpu.Level == Classic:
		return p.classicMove()
	case p.cpu.Level == Master:
		return p.masterMove(random)
	}
	return p.humanMove(tempers[p.cpu.Level], random)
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
//
// Once ctx has ended it sees no more words, and whatever it returns is void: its user must then look at ctx.
type player struct {
	Game
	cpu CPU
	ctx context.Context
}

// wordsPerLook is how many words a player goes through between looks at its context: well under a millisecond's work.
const wordsPerLook = 4096

// known yields those of places whose words the CPU knows.
func (p player) known(places iter.Seq[int]) iter.Seq[int] {
	return func(yield func(int) bool) {
		seen := 0
		for place := range places {
			if seen++; seen%wordsPerLook == 0 && interrupt.Check(p.ctx) != nil {
				return
			}
			if p.cpu.knows(&p.list.entries[place]) && !yield(place) {
				return
			}
		}
	}
}

func (c CPU) knows(e *entry) bool {
	return c.Vocabulary == 0 || rarity(c.Seed, e.Reading) < c.Vocabulary
}

// rarity is a number from 0 to 1 that a seed draws for a reading.
func rarity(seed uint64, reading string) float64 {
	var source rand.PCG // FNV alone leaves words that end alike too close together
	source.Seed(seed, hash(seed, reading))
	return float64(source.Uint64()>>11) / (1 << 53)
}

// draw picks one of choices, if there is one, in the same way on 32 and 64 bits.
func draw[T any](random *rand.Rand, choices []T) (choice T, ok bool) {
	if len(choices) == 0 {
		return choice, false
	}
	return choices[random.Uint64N(uint64(len(choices)))], true
}
