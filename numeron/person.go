package numeron

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/asobi/asobi/internal/interrupt"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// person is a way to play as people do. The percentages set its strength, which the README gives.
type person struct {
	overlooks int // percent of the older answers that are not checked against a call
	forgets   int // percent of the moments for an item that go by unnoticed
	alarmedAt int // so few possibilities of its own secret make it defend
	boldAt    int // so few of the opponent's make it use Double
}

var (
	casual   = person{overlooks: 7, forgets: 1, alarmedAt: 4, boldAt: 4}
	beginner = person{overlooks: 70, forgets: 55, alarmedAt: 2, boldAt: 6}
)

func (p person) move(ctx context.Context, v View, rng *rand.Rand) (Move, error) {
	if v.Stage == Show {
		return Move{Question: Double{Position: leastKnownPosition(v.Known, rng)}}, nil
	}
	thinksOfItems := rng.IntN(100) >= p.forgets
	if v.Stage == Defend {
		if thinksOfItems && v.Exposed.Count() <= p.alarmedAt {
			return widestDefence(v, rng), nil
		}
		return Move{}, nil
	}
	if v.Stage == Attack && thinksOfItems && v.Known.Count() > 1 {
		if v.Items.Double && v.Known.Count() <= p.boldAt {
			return Move{Question: Double{}}, nil
		}
		if question := anyQuestion(v, rng); question != nil {
			return Move{Question: question}, nil
		}
	}
	numbers, err := p.plausible(ctx, v.Known, rng)
	if err != nil {
		return Move{}, err
	}
	return Move{Question: Call{Number: numberOf(pick(rng, numbers))}}, nil
}

// plausible returns the numbers that the person takes for possible. They fit every item, the latest answer,
// and any answer that settles which digits are in or out. None has been called since the cards last moved.
func (p person) plausible(ctx context.Context, known Calculator, rng *rand.Rand) ([]code, error) {
	s, history := known.space(), known.History()
	latest := -1
	for i, clue := range history {
		if itemOf(clue) == 0 {
			latest = i
		}
	}
	set := s.All()
	for i, clue := range history {
		if err := interrupt.Check(ctx); err != nil {
			return nil, err
		}
		call, _ := clue.(Call) // an item counts as sharing no digit
		if shared := call.Eat + call.Bite; i != latest && shared != 0 && shared != s.Length && rng.IntN(100) < p.overlooks {
			tried, _ := s.code(call.Number) // it applied before
			set = codespace.Filter(set, func(c code) bool { return c != tried })
			continue
		}
		act, _ := s.effect(clue) // it applied before
		set = act(set)
	}
	return set, nil
}

func leastKnownPosition(known Calculator, rng *rand.Rand) int {
	return slices.MaxFunc(rng.Perm(known.Digits()), func(a, b int) int { return len(known.DigitsAt(a)) - len(known.DigitsAt(b)) })
}

// anyQuestion returns the use of a Target, HighLow or Slash whose answer is in doubt, or nil.
func anyQuestion(v View, rng *rand.Rand) Clue {
	ranked := v.Known.RankItems()
	rng.Shuffle(len(ranked), func(i, j int) { ranked[i], ranked[j] = ranked[j], ranked[i] }) // to vary the choice among equals
	slices.SortStableFunc(ranked, func(a, b ItemAdvice) int { return cmp.Compare(a.ExpectedCount, b.ExpectedCount) })
	var telling []Clue
	for _, advice := range ranked {
		if i := itemOf(advice.Question); i != codespace.Double && v.Items.has(i) && advice.ExpectedCount < float64(v.Known.Count()) {
			telling = append(telling, advice.Question)
		}
	}
	if telling == nil {
		return nil
	}
	return pick(rng, telling[:min(len(telling), alikeQuestions)])
}

// alikeQuestions is how many of the most telling questions look as good to a person.
const alikeQuestions = 3

// widestDefence returns the Shuffle or Change that leaves the opponent the most possibilities,
// or a pass if none can move a card.
func widestDefence(v View, rng *rand.Rand) (widest Move) {
	s, most := v.Known.space(), 0
	questions := []Clue{Shuffle{}}
	for _, position := range rng.Perm(s.Length) {
		questions = append(questions, Change{Position: position})
	}
	for _, question := range questions {
		others := codespace.Filter(s.newSecrets(v.Secret, question), func(c code) bool { return numberOf(c) != v.Secret })
		if !v.Items.has(itemOf(question)) || len(others) == 0 {
			continue
		}
		clue, _ := s.answer(v.Secret, question) // it has an outcome
		if after, _ := v.Exposed.apply(clue); after.Count() > most {
			widest, most = Move{Question: question, Secret: numberOf(pick(rng, others))}, after.Count()
		}
	}
	return widest
}
