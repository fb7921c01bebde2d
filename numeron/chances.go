package numeron

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/asobi/asobi/internal/interrupt"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Chance is a possibility, and how likely it is to be the secret.
type Chance struct {
	Number      Number
	Probability float64
}

// Chances returns every possibility with its probability, the likeliest first and then in ascending order.
//
// It takes the first secret, and the outcome of each [Shuffle] and [Change], as drawn evenly from the legal ones.
// So all are equally likely until the cards move. After that, a number that could have come about
// in more ways is likelier.
func (c Calculator) Chances() []Chance {
	set := c.set()
	chances := make([]Chance, len(set))
	probabilities, _ := c.probabilities(context.Background()) // which never ends
	for i, probability := range probabilities {
		chances[i] = Chance{numberOf(set[i]), probability}
	}
	likeliestFirst := func(a, b Chance) int {
		return cmp.Or(cmp.Compare(b.Probability, a.Probability), cmp.Compare(a.Number, b.Number))
	}
	slices.SortFunc(chances, likeliestFirst)
	for i := 1; i < len(chances); i++ {
		if above := chances[i-1].Probability; chances[i].Probability > above*(1-roundingError) {
			chances[i].Probability = above
		}
	}
	slices.SortFunc(chances, likeliestFirst)
	return chances
}

// roundingError is the most, as a share, by which equal probabilities differ for being summed in another order.
const roundingError = 1e-12

// probabilities returns the probability of each secret in c.set(), by playing the game again from the start.
func (c Calculator) probabilities(ctx context.Context) ([]float64, error) {
	s := c.space()
	w := weighted{s.all(), slices.Repeat([]float64{1}, len(s.all()))}
	for _, clue := range c.History() {
		if err := interrupt.Check(ctx); err != nil {
			return nil, err
		}
		act, _ := s.effect(clue) // it applied before
		next := weighted{set: act(w.set)}
		next.weights = make([]float64, len(next.set))
		switch clue := clue.(type) {
		case Shuffle:
			w.shuffleInto(next)
		case Change:
			w.changeInto(next, clue, s)
		default:
			w.narrowInto(next)
		}
		w = next
		w.normalize() // at each turn, or a long game's weights would shrink to zero
	}
	if c.last == nil {
		w.normalize()
	}
	return w.weights, nil
}

// weighted is a set of secrets, each with a weight in proportion to its probability.
type weighted struct {
	set     []code
	weights []float64
}

func (w weighted) normalize() {
	var sum float64
	for _, weight := range w.weights {
		sum += weight
	}
	for i := range w.weights {
		w.weights[i] /= sum
	}
}

// narrowInto gives the secrets of a subset the weights that they have in w.
func (w weighted) narrowInto(next weighted) {
	from := 0
	for i, secret := range next.set {
		for w.set[from] != secret {
			from++
		}
		next.weights[i] = w.weights[from]
	}
}

// shuffleInto shares the weight of each hand among its legal orders.
func (w weighted) shuffleInto(next weighted) {
	var weight, orders [codespace.Hands]float64
	for i, secret := range w.set {
		weight[secret.Hand()] += w.weights[i]
	}
	for _, secret := range next.set {
		orders[secret.Hand()]++
	}
	for i, secret := range next.set {
		next.weights[i] = weight[secret.Hand()] / orders[secret.Hand()]
	}
}

// changeInto shares the weight of each secret among the numbers that it can be changed to.
func (w weighted) changeInto(next weighted, change Change, s space) {
	for i, secret := range w.set {
		spares := s.Spares(secret, change.Position) & change.half()
		for rest := spares; rest != 0; rest &= rest - 1 {
			to, _ := slices.BinarySearch(next.set, secret.With(change.Position, uint8(bits.TrailingZeros16(rest))))
			next.weights[to] += w.weights[i] / float64(bits.OnesCount16(spares))
		}
	}
}
