package numeron_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	. "github.com/asobi/asobi/numeron"
)

// rulesOfThumb plays without mistakes, and without looking ahead. It defends when its own secret has few possibilities left,
// uses Double when the opponent's has, and otherwise asks with the item that tells most.
type rulesOfThumb struct {
	call Strategy
	few  int
	rng  *rand.Rand
}

// carefulPerson calls any number that fits the clues.
func carefulPerson(rng *rand.Rand) rulesOfThumb {
	return rulesOfThumb{RandomCandidate(rng.Uint64()), 3, rng}
}

// fixedPolicy calls for the most information.
func fixedPolicy(rng *rand.Rand) rulesOfThumb {
	return rulesOfThumb{Analyzer{Mode: Entropy}.Best, 2 + rng.IntN(4), rng}
}

func (p rulesOfThumb) move(ctx context.Context, m Match) Move {
	v := m.View(m.ToMove())
	switch {
	case v.Stage == Defend:
		return p.defend(m, v)
	case v.Stage == Attack && v.Items.Double && 1 < v.Known.Count() && v.Known.Count() <= p.few:
		return Move{Question: Double{}}
	}
	for _, item := range v.Known.RankItems() {
		_, double := item.Question.(Double)
		if _, _, err := m.Play(Move{Question: item.Question}); err == nil && (v.Stage == Show || !double && item.ExpectedCount < float64(v.Known.Count())) {
			return Move{Question: item.Question}
		}
	}
	return Move{Question: Call{Number: must(p.call(ctx, v.Known))}}
}

// defend takes the defence that leaves the opponent the most possibilities.
func (p rulesOfThumb) defend(m Match, v View) (best Move) {
	most := v.Exposed.Count()
	if most > p.few {
		return best
	}
	var moves []Move
	for _, order := range orders("", v.Secret) {
		moves = append(moves, Move{Question: Shuffle{}, Secret: order})
	}
	for at := range len(v.Secret) {
		for _, digit := range "0123456789" {
			moves = append(moves, Move{Question: Change{Position: at}, Secret: v.Secret[:at] + Number(digit) + v.Secret[at+1:]})
		}
	}
	for _, i := range p.rng.Perm(len(moves)) {
		if next, _, err := m.Play(moves[i]); err == nil && next.View(m.ToMove()).Exposed.Count() > most {
			best, most = moves[i], next.View(m.ToMove()).Exposed.Count()
		}
	}
	return best
}

// beats reports whether the CPU, in a seat, wins the standard match that a deal's number stands for.
func beats(tb testing.TB, level Level, seat Player, deal int, rival func(*rand.Rand) rulesOfThumb) bool {
	rng := rand.New(rand.NewPCG(uint64(deal), 12))
	var hands [2]Hand
	for p := range hands {
		hands[p] = Hand{Secret: must(CPU{Seed: rng.Uint64()}.Secret(Rules{})), Items: AllItems()}
	}
	cpu := CPU{Level: level, Seed: rng.Uint64()}
	opponent := rival(rng)
	for m := must(NewMatch(Rules{}, hands[First], hands[Second])); ; {
		switch {
		case m.Stage() == Over:
			return m.ToMove() == seat
		case m.ToMove() == seat:
			m = played(tb, m, cpu)
		default:
			next, _, err := m.Play(opponent.move(tb.Context(), m))
			m = must(next, err)
		}
	}
}

// winRate is the percentage that the CPU wins. It takes both seats of a deal, so that the luck of the cards cancels out.
func winRate(tb testing.TB, level Level, matches int, rival func(*rand.Rand) rulesOfThumb) (percent float64) {
	for i := range matches {
		if beats(tb, level, Player(i%2), i/2, rival) {
			percent += 100
		}
	}
	return percent / float64(matches)
}

func TestLevelsDifferInStrength(t *testing.T) {
	if testing.Short() {
		t.Skip("plays hundreds of matches")
	}
	for _, tt := range []struct {
		level       Level
		matches     int
		least, most float64
	}{{Expert, 60, 60, 100}, {Casual, 400, 38, 54}, {Beginner, 400, 8, 21}} {
		if got := winRate(t, tt.level, tt.matches, carefulPerson); got < tt.least || got > tt.most {
			t.Errorf("%v wins %.1f%% against a careful person, want %g to %g", tt.level, got, tt.least, tt.most)
		}
	}
}

// BenchmarkWinRate plays as many matches as -benchtime says, such as 2000x.
func BenchmarkWinRate(b *testing.B) {
	for _, level := range levels {
		b.Run(level.String()+"/careful", func(b *testing.B) { b.ReportMetric(winRate(b, level, b.N, carefulPerson), "%won") })
		b.Run(level.String()+"/fixed", func(b *testing.B) { b.ReportMetric(winRate(b, level, b.N, fixedPolicy), "%won") })
	}
}

// BenchmarkExpertMove times each move of whole matches between two Experts.
func BenchmarkExpertMove(b *testing.B) {
	for digits := 3; digits <= 5; digits++ {
		b.Run(fmt.Sprint(digits, "digits"), func(b *testing.B) {
			var slowest time.Duration
			rules, moves := Rules{Digits: digits}, 0
			for seed := uint64(2); b.Loop(); seed += 2 {
				hand := func(seed uint64) Hand { return Hand{Secret: must(CPU{Seed: seed}.Secret(rules)), Items: AllItems()} }
				for m := must(NewMatch(rules, hand(seed), hand(seed+1))); m.Stage() != Over; moves++ {
					start := time.Now()
					m = played(b, m, CPU{Seed: seed})
					slowest = max(slowest, time.Since(start))
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(moves), "ms/move")
			b.ReportMetric(slowest.Seconds()*1000, "ms/slowest")
		})
	}
}
