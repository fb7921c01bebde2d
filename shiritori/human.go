package shiritori

import (
	"cmp"
	"math"
	"math/rand/v2"
)

// A temper is what sets one of the human levels apart. The figures are fitted to the win rates in the README.
type temper struct {
	reach    float64 // the rank at which a word comes to mind half the time in the first reply, in horizons
	stamina  float64 // the replies after which the reach has halved
	kindness int     // the power of the familiar answers to a word by which it is favoured; negative to hunt
}

var tempers = map[Level]temper{
	Beginner: {reach: 0.6, stamina: 4, kindness: 4},
	Casual:   {reach: 0.7, stamina: 15, kindness: 0},
	Expert:   {reach: 2, stamina: 25, kindness: -1},
}

// freshReplies is for how many replies a player thinks on until any word comes: nobody gives up at once.
const freshReplies = 3

// horizon is how many words, from the top of the list, everyone is taken to know: 180 of the 1025 Pokémon, and
// 660 of 5,700 nouns. A longer list is mostly longer by its rare words, so it grows only as the power 3/4.
func (l *wordList) horizon() float64 {
	root := math.Sqrt(float64(len(l.ranked)))
	return root * math.Sqrt(root)
}

// humanMove draws one of the words that come to mind. If only words that end in ン do, it slips and says
// the most familiar. If none does, ok is false.
func (p player) humanMove(t temper, random *rand.Rand) (place int, ok bool) {
	replies, horizon := p.length()/2, p.list.horizon()
	reach := t.reach * horizon / (1 + power(float64(replies)/t.stamina, 2))
	answers := p.familiarAnswers(int(horizon))

	var drawn, slip, lastResort *entry
	var total float64
	for at := range p.known(p.candidates()) {
		e := &p.list.entries[at]
		rank := float64(e.rank)
		comesToMind := random.Float64() < 1/(1+power(rank/reach, 3))
		switch {
		case !comesToMind && replies < freshReplies && !e.loses:
			lastResort = moreFamiliar(lastResort, e)
		case !comesToMind:
		case e.loses:
			slip = moreFamiliar(slip, e)
		default:
			weight := power(1+answers(e), t.kindness) / (1 + rank/horizon)
			if total += weight; random.Float64() <= weight/total {
				drawn = e
			}
		}
	}
	if said := cmp.Or(drawn, lastResort, slip); said != nil {
		return int(p.list.ranked[said.rank]), true
	}
	return 0, false
}

// familiarAnswers returns a count of the unused words among the first so many that answer a word, and do not end in ン.
func (g Game) familiarAnswers(first int) func(*entry) float64 {
	byHead := make([]int, len(g.list.kanas))
	for _, place := range g.list.ranked[:min(first, len(g.list.ranked))] {
		if e := &g.list.entries[place]; !e.loses && !g.usedPlaces.Has(int(place)) {
			byHead[e.head]++
		}
	}
	return func(e *entry) (answers float64) {
		for head := range g.list.headsAfter(e) {
			answers += float64(byHead[head])
		}
		return answers
	}
}

func moreFamiliar(a, b *entry) *entry {
	if a != nil && a.rank < b.rank {
		return a
	}
	return b
}

// power is math.Pow for a small exponent, rounded alike on every machine.
func power(x float64, n int) float64 {
	if n < 0 {
		return 1 / power(x, -n)
	}
	product := 1.0
	for range n {
		product = float64(product * x) // the conversion keeps it from being fused with a sum
	}
	return product
}
