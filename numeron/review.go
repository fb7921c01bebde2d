package numeron

import (
	"context"
	"slices"

	"github.com/asobi/asobi/numeron/internal/codebreak"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Verdict is what [Review] finds of one call. [Language.Verdict] words it.
//
// Loss and Luck are in calls. Each compares means of the calls still needed with best play,
// over the possibilities as [Calculator.Chances] weighs them.
type Verdict struct {
	Call          Call
	Before, After int     // possibilities
	Candidate     bool    // the call could have been the secret
	Overlooked    Clue    `json:",omitzero"` // if it could not, the latest clue that had ruled it out
	Best          Number  // the call itself, if none was better
	BestIsProbe   bool    `json:",omitzero"` // Best could not have been the secret either: it is a call made only to learn
	Loss          float64 // the mean after choosing Call, less the same for Best; never negative
	Luck          float64 // the same mean for Call, less one, less the mean after its actual answer
	Exact         bool    // otherwise Best is the best call found, and Loss and Luck are estimates
}

// UnmarshalJSON reads what [json.Marshal] writes for a Verdict.
func (v *Verdict) UnmarshalJSON(data []byte) error {
	type plain Verdict
	type fields struct {
		plain
		Overlooked *anyClue `json:",omitzero"`
	}
	return openAs(data, v, func(f fields) Verdict {
		f.plain.Overlooked = orZero(f.Overlooked).clue
		return Verdict(f.plain)
	})
}

func (v Verdict) won() bool { return v.Call.Eat == len(v.Call.Number) }

// Review judges each [Call] in the history of a game, finished or not, under any [Rules].
// It judges a call by what was known when it was made, and foresees no later item.
//
// In a game that was won with no item, the mean that best play needs from the start,
// plus every Loss, less every Luck, is the number of calls made.
//
// A review takes a bounded number of steps, a few seconds' worth at most. It proves what they allow, and estimates the rest.
// With 3 digits all is proven, short of a contrived game that moves the cards again and again with little learned between.
// If ctx ends first, the error is ctx.Err().
func Review(ctx context.Context, c Calculator) ([]Verdict, error) {
	if err := checkContext(ctx); err != nil {
		return nil, err
	}
	history := c.History()
	r := reviewer{ctx: ctx, game: c.space().newCalculator(), chances: evenly(c.packed().All()), budget: newBudget(c.Digits(), len(history))}
	var verdicts []Verdict
	for _, clue := range history {
		if err := checkContext(ctx); err != nil {
			return nil, err
		}
		call, isCall := clue.(Call)
		if !isCall {
			r.advance(clue)
			continue
		}
		verdict, err := r.judge(call)
		if err != nil {
			return nil, err
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts, nil
}

// reviewer plays a game again from the start.
type reviewer struct {
	ctx     context.Context
	game    Calculator
	chances weighted
	study   *codebreak.Study // of game, once it is needed
	budget  budget
}

func (r *reviewer) advance(clue Clue) {
	before := r.game.Count()
	r.game, _ = r.game.apply(clue) // it applied before
	if movesCards(clue) || r.game.Count() < before {
		r.chances, r.study = r.chances.after(clue, r.game.set(), r.game.packed()), nil
	}
}

// judge returns the verdict on the next call, and advances past it.
func (r *reviewer) judge(call Call) (Verdict, error) {
	number, _ := call.encode()
	set := r.game.set()
	v := Verdict{Call: call, Before: len(set), Candidate: codespace.Contains(set, number), Best: call.Number}
	if !v.Candidate {
		v.Overlooked = r.game.ruledOut(number)
	}
	before, err := r.studied()
	if err != nil {
		return v, err
	}
	loss, steps, err := before.Loss(r.ctx, r.budget.next(), number)
	if r.budget.left -= steps; err != nil {
		return v, err
	}
	r.advance(call)
	after := &codebreak.Study{Proven: true} // a win needs no more calls
	if !v.won() {
		if after, err = r.studied(); err != nil {
			return v, err
		}
	}
	v.After, v.Loss, v.Luck = r.game.Count(), loss.Calls, before.Mean-after.Mean+(loss.Calls-1)
	v.Exact = loss.Proven && after.Proven
	best := number
	if v.Loss > 0 {
		best = before.Best
	}
	v.Best, v.BestIsProbe = numberOf(best), !codespace.Contains(set, best)
	return v, nil
}

// studied returns the study of the game as it stands.
func (r *reviewer) studied() (study *codebreak.Study, err error) {
	if r.study != nil {
		return r.study, nil
	}
	p := codebreak.Problem{Rules: r.game.packed(), Set: r.game.set(), Chances: r.chances.weights}
	if entry, ok := (Analyzer{}).lookUp(r.game); ok {
		r.study = p.Known(entry.Call, entry.Total, entry.Proven)
		return r.study, nil
	}
	var steps int64
	r.study, steps, err = p.Study(r.ctx, r.budget.next())
	r.budget.left -= steps
	return r.study, err
}

// ruledOut returns the latest clue that, with those after it, shows that a number is not the secret.
// A Shuffle or a Change serves in reverse too, as in [Calculator.Suspects].
func (c Calculator) ruledOut(number code) Clue {
	origins := []code{number}
	for _, clue := range slices.Backward(c.History()) {
		act, _ := c.space().effect(clue) // it applied before
		if origins = act(origins); len(origins) == 0 {
			return clue
		}
	}
	return nil
}

// budget shares a review's steps among its searches, of which there are up to two for each clue.
type budget struct {
	left  int64
	share int64 // one search may take what is left, over this
	least int64 // or this many, so that the last search of a long game still makes an estimate
}

const (
	reviewSteps = 100_000_000 // about two seconds
	proofSteps  = 180_000_000 // with 3 digits: enough for the dearest positions known, just after a Change and a Shuffle
)

func newBudget(digits, clues int) budget {
	b := budget{left: reviewSteps, share: 3, least: reviewSteps / 8 / int64(clues+1)}
	if digits == codespace.MinLen { // every proof is within reach, so none is cut short for the sake of a later one
		b.left, b.share = proofSteps, 1
	}
	b.left -= b.left * int64(clues) / (2 * MaxClues) // the longest game takes about half of its time to play again
	return b
}

func (b budget) next() int64 { return max(b.left/b.share, b.least) }
