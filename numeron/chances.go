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

// UnmarshalJSON reads what [json.Marshal] writes for a Chance.
func (c *Chance) UnmarshalJSON(data []byte) error {
	type fields Chance
	return openRecord(data, (*fields)(c))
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
		if above := chances[i-1].Probability; nearlyEqual(chances[i].Probability, above) {
			chances[i].Probability = above
		}
	}
	slices.SortFunc(chances, likeliestFirst)
	return chances
}

// nearlyEqual reports whether two positive sums differ by no more than adding in another order can explain.
func nearlyEqual(a, b float64) bool { return min(a, b) > max(a, b)*(1-1e-12) }

// probabilities returns the probability of each secret in c.set(), by playing the game again from the start.
func (c Calculator) probabilities(ctx context.Context) ([]float64, error) {
	w := evenly(c.packed().All())
	for _, clue := range c.History() {
		if err := interrupt.Check(ctx); err != nil {
			return nil, err
		}
		act, _ := c.space().effect(clue) // it applied before
		w = w.after(clue, act(w.set), c.packed())
	}
	return w.weights, nil
}

// unevenChances is probabilities, but nil until a Shuffle or a Change has moved the cards, since all are even till then.
func (c Calculator) unevenChances(ctx context.Context) ([]float64, error) {
	for t := c.last; t != nil; t = t.previous {
		if movesCards(t.clue) {
			return c.probabilities(ctx)
		}
	}
	return nil, nil
}

// weighted is a set of secrets, each with its probability.
type weighted struct {
	set     []code
	weights []float64
}

func evenly(set []code) weighted {
	return weighted{set, slices.Repeat([]float64{1 / float64(len(set))}, len(set))}
}

// after returns the probabilities in the set that a clue leaves.
func (w weighted) after(clue Clue, set []code, r codespace.Rules) weighted {
	next := weighted{set, make([]float64, len(set))}
	switch clue := clue.(type) {
	case Shuffle:
		w.shuffleInto(next)
	case Change:
		w.changeInto(next, clue, r)
	default:
		w.narrowInto(next)
	}
	next.normalize()
	return next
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
func (w weighted) changeInto(next weighted, change Change, r codespace.Rules) {
	for i, secret := range w.set {
		spares := r.Spares(secret, change.Position) & change.half()
		for rest := spares; rest != 0; rest &= rest - 1 {
			to, _ := slices.BinarySearch(next.set, secret.With(change.Position, uint8(bits.TrailingZeros16(rest))))
			next.weights[to] += w.weights[i] / float64(bits.OnesCount16(spares))
		}
	}
}
