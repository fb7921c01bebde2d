package numeron

import (
	"cmp"
	"context"
	"slices"
)

// Part is one answer to a question, and how many possibilities would give it.
type Part struct {
	Answer Clue
	Count  int
}

// Partition returns each answer that a question can get now.
//
// The order is fixed: a [Call]'s answers by Eat+Bite and then Eat, a [Target] not found and then by position,
// low before high, and numbers ascending. For [Shuffle] and [Change] it counts the possibilities before the cards move.
func (c Calculator) Partition(question Clue) ([]Part, error) {
	q, err := c.space().ask(question)
	if err != nil {
		return nil, err
	}
	var counts [mostReplies]int
	for _, secret := range c.set() {
		if reply := q.replyOf(secret); reply != noReply {
			counts[reply]++
		}
	}
	var parts []Part
	for reply, count := range counts {
		if count > 0 {
			parts = append(parts, Part{Answer: q.clueOf(reply), Count: count})
		}
	}
	return parts, nil
}

// ItemAdvice is an item's question, and how many possibilities its answer leaves on average.
type ItemAdvice struct {
	Question      Clue // such as Target{Digit: 7}, Double{Position: 1}, HighLow("") or Slash(0)
	ExpectedCount float64
}

// RankItems returns every [Target], [Double], [HighLow] and [Slash] question, the one that tells most first.
// It weighs each answer by [Calculator.Chances]. Ties keep that order,
// and then go to the lowest digit or position.
// An item that would tell nothing has an ExpectedCount equal to [Calculator.Count].
// Only the cards in play have a Target, and a game with [Rules].Repeats has no items.
//
// Pass over the Doubles when you choose an item of your own: your Double shows your own card.
// A Double clue comes from the opponent's item, and its rank says which card to have them show.
func (c Calculator) RankItems() []ItemAdvice {
	var questions []Clue
	for digit := range 10 {
		questions = append(questions, Target{Digit: digit})
	}
	for position := range c.Digits() {
		questions = append(questions, Double{Position: position})
	}
	questions = append(questions, HighLow(""), Slash(0))

	chances, _ := c.unevenChances(context.Background()) // which never ends
	var advice []ItemAdvice
	for _, question := range questions {
		q, err := c.space().ask(question)
		if err != nil {
			continue // the rules do not have this item, or this card
		}
		count := c.expectedCount(q, chances)
		if tie := slices.IndexFunc(advice, func(a ItemAdvice) bool { return nearlyEqual(a.ExpectedCount, count) }); tie >= 0 {
			count = advice[tie].ExpectedCount
		}
		advice = append(advice, ItemAdvice{Question: question, ExpectedCount: count})
	}
	slices.SortStableFunc(advice, func(a, b ItemAdvice) int { return cmp.Compare(a.ExpectedCount, b.ExpectedCount) })
	return advice
}

// expectedCount returns how many possibilities the answer to q leaves on average. Chances of nil are even.
func (c Calculator) expectedCount(q question, chances []float64) float64 {
	var counts, weights [mostReplies]float64
	for i, secret := range c.set() {
		reply, weight := q.replyOf(secret), 1.0
		if chances != nil {
			weight = chances[i]
		}
		counts[reply]++
		weights[reply] += weight
	}
	var sum, whole float64
	for reply, count := range counts {
		if count == float64(c.Count()) {
			return count // with no rounding, for a caller to tell that nothing is learned
		}
		sum, whole = sum+float64(count*weights[reply]), whole+weights[reply]
	}
	return sum / whole
}
