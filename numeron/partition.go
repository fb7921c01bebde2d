package numeron

import (
	"cmp"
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
	var parts []Part
	for reply, count := range c.countReplies(q) {
		if count > 0 {
			parts = append(parts, Part{Answer: q.clueOf(reply), Count: count})
		}
	}
	return parts, nil
}

func (c Calculator) countReplies(q question) (counts [mostReplies]int) {
	for _, secret := range c.set() {
		if reply := q.replyOf(secret); reply != noReply {
			counts[reply]++
		}
	}
	return counts
}

// ItemAdvice is an item's question, and how many possibilities its answer leaves on average.
type ItemAdvice struct {
	Question      Clue // such as Target{Digit: 7}, Double{Position: 1}, HighLow("") or Slash(0)
	ExpectedCount float64
}

// RankItems returns every [Target], [Double], [HighLow] and [Slash] question, the one that tells most first.
// Ties keep that order, and then go to the lowest digit or position.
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

	var advice []ItemAdvice
	for _, question := range questions {
		q, err := c.space().ask(question)
		if err != nil {
			continue // the rules do not have this item, or this card
		}
		squares := 0
		for _, count := range c.countReplies(q) {
			squares += count * count
		}
		advice = append(advice, ItemAdvice{Question: question, ExpectedCount: float64(squares) / float64(c.Count())})
	}
	slices.SortStableFunc(advice, func(a, b ItemAdvice) int { return cmp.Compare(a.ExpectedCount, b.ExpectedCount) })
	return advice
}
