package numeron

import (
	"context"

	"github.com/asobi/asobi/numeron/internal/codebreak"
	"github.com/asobi/asobi/numeron/internal/openings"
)

// Analyzer chooses calls. The zero value is the strongest player that answers at once.
//
// Every [Mode] works under any [Rules], and advises legal calls only.
// Every possibility counts as equally likely, and no later item is foreseen. A call that can neither win
// nor split the possibilities is never advised. Ties go to a candidate, which is a call that may be the secret,
// and then to the lowest number. [Auto] may miss a tie where it follows its book, or has no time for a proof.
type Analyzer struct {
	Mode           Mode
	CandidatesOnly bool // make only calls that may be the secret
}

// Advice is a call that an [Analyzer] has scored.
type Advice struct {
	Number    Number
	Score     float64 // finite, and lower is better; each [Mode] says what it measures
	Candidate bool    // whether Number may be the secret
	Exact     bool    `json:",omitzero"` // Score is exact, not an estimate. Only [Auto] ever estimates
}

// autoSteps is Auto's budget for one answer: a few hundredths of a second, which a person takes for no wait.
const autoSteps = 2_500_000

// Best returns the call to make next. As a method value it is a [Strategy].
// If ctx ends first, the error is ctx.Err().
func (a Analyzer) Best(ctx context.Context, c Calculator) (Number, error) {
	if err := a.check(ctx); err != nil {
		return "", err
	}
	call, err := a.best(ctx, c)
	if err != nil {
		return "", err
	}
	return numberOf(call), nil
}

func (a Analyzer) best(ctx context.Context, c Calculator) (code, error) {
	switch a.Mode {
	case Auto:
		if call, ok := a.bookCall(c); ok {
			return call, nil
		}
		return a.problem(c).Plan(ctx, autoSteps)
	case Optimal:
		return a.problem(c).Optimal(ctx)
	}
	return a.problem(c).Best(ctx, oneStepRules[a.Mode])
}

// Rank returns every call worth making, in order of Score. The first is the one that [Analyzer.Best] returns.
// Under [Optimal] it proves the score of each, which takes far longer than Best.
func (a Analyzer) Rank(ctx context.Context, c Calculator) ([]Advice, error) {
	if err := a.check(ctx); err != nil {
		return nil, err
	}
	ranked, err := a.rank(ctx, c)
	if err != nil {
		return nil, err
	}
	advice := make([]Advice, len(ranked))
	for i, r := range ranked {
		advice[i] = Advice{Number: numberOf(r.Call), Score: r.Score, Candidate: r.Candidate, Exact: !r.Estimated}
	}
	return advice, nil
}

func (a Analyzer) rank(ctx context.Context, c Calculator) ([]codebreak.Scored, error) {
	switch a.Mode {
	case Auto:
		best, err := a.best(ctx, c)
		if err != nil {
			return nil, err
		}
		return a.problem(c).RankPlanned(ctx, autoSteps, best)
	case Optimal:
		return a.problem(c).RankOptimal(ctx)
	}
	return a.problem(c).Rank(ctx, oneStepRules[a.Mode])
}

func (a Analyzer) check(ctx context.Context) error {
	if err := modeNames.Check(a.Mode); err != nil {
		return nameRefusal(err)
	}
	return checkContext(ctx)
}

func (a Analyzer) problem(c Calculator) codebreak.Problem {
	return codebreak.Problem{Set: c.set(), Variant: c.variant, CandidatesOnly: a.CandidatesOnly}
}

// bookCall consults the opening book, which knows only standard games without items, and uses calls that cannot win.
func (a Analyzer) bookCall(c Calculator) (code, bool) {
	if a.CandidatesOnly || c.space() != standard(c.Digits()) || c.Count() < openings.FewestSecrets {
		return 0, false
	}
	line := make([]openings.Turn, c.turns())
	for t := c.last; t != nil; t = t.previous {
		call, ok := t.clue.(Call)
		if !ok {
			return 0, false
		}
		line[t.index].Call, line[t.index].Answer = call.encode()
	}
	return openings.Next(c.Digits(), line)
}
