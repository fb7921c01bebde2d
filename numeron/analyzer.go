package numeron

import (
	"context"
	"math"
	"slices"

	"github.com/asobi/asobi/numeron/internal/codebreak"
	"github.com/asobi/asobi/numeron/internal/codespace"
	"github.com/asobi/asobi/numeron/internal/openings"
)

// Analyzer chooses calls. The zero value is the strongest player that answers at once.
//
// Every [Mode] works under any [Rules], and advises legal calls only. [Auto] and [Optimal] weigh each possibility
// by [Calculator.Chances], and the other modes count them. No later item is foreseen. A call that can neither win
// nor split the possibilities is never advised. Ties go to a candidate, which is a call that may be the secret,
// and then to the lowest number. [Auto] may miss a tie where it follows its book, or has no time for a proof.
type Analyzer struct {
	Mode           Mode
	CandidatesOnly bool // make only calls that may be the secret
}

// UnmarshalJSON reads an Analyzer's settings. One that is left out keeps its value.
func (a *Analyzer) UnmarshalJSON(data []byte) error {
	type fields Analyzer
	return openSettings(data, (*fields)(a))
}

// Advice is a call that an [Analyzer] has scored. [Language.Advice] words it.
type Advice struct {
	Number    Number
	Score     float64 // finite, and lower is better; each [Mode] says what it measures
	Candidate bool    // whether Number may be the secret
	Exact     bool    `json:",omitzero"` // Score is exact, not an estimate. Only [Auto] ever estimates
	Mode      Mode    `json:",omitzero"` // which says what Score measures. [Optimal] measures as Auto does, and is given as Auto
}

// UnmarshalJSON reads what [json.Marshal] writes for an Advice.
func (a *Advice) UnmarshalJSON(data []byte) error {
	type fields Advice
	return openRecord(data, (*fields)(a))
}

// autoSteps is Auto's budget for one answer: a few hundredths of a second, which a person takes for no wait.
const autoSteps = 2_500_000

// Best returns the call to make next. As a method value it is a [Strategy].
// If ctx ends first, the error is ctx.Err().
func (a Analyzer) Best(ctx context.Context, c Calculator) (Number, error) {
	p, err := a.problem(ctx, c)
	if err != nil {
		return "", err
	}
	var call code
	switch a.Mode {
	case Auto:
		call, err = a.plan(ctx, c, p)
	case Optimal:
		call, err = p.Optimal(ctx)
	default:
		call, err = p.Best(ctx, oneStepRules[a.Mode])
	}
	if err != nil {
		return "", err
	}
	return numberOf(call), nil
}

// Rank returns every call worth making, in order of Score. The first is the one that [Analyzer.Best] returns.
// Under [Optimal] it proves the score of each, which takes far longer than Best.
func (a Analyzer) Rank(ctx context.Context, c Calculator) ([]Advice, error) {
	p, err := a.problem(ctx, c)
	if err != nil {
		return nil, err
	}
	var ranking codebreak.Ranking
	switch a.Mode {
	case Auto:
		ranking, err = p.RankWithin(ctx, autoSteps)
	case Optimal:
		ranking, err = p.RankOptimal(ctx)
	default:
		ranking, err = p.Rank(ctx, oneStepRules[a.Mode])
	}
	if err != nil {
		return nil, err
	}
	measure := a.Mode
	if measure == Optimal {
		measure = Auto
	}
	advice := make([]Advice, len(ranking.Calls))
	for i, call := range ranking.Calls {
		advice[i] = Advice{numberOf(call), ranking.Scores[i], codespace.Contains(p.Set, call), !ranking.Estimated, measure}
	}
	if a.Mode != Auto {
		return advice, nil
	}
	planned, err := a.plan(ctx, c, p)
	if err != nil {
		return nil, err
	}
	if entry, ok := a.lookUp(c); ok && ranking.Estimated {
		startAt(advice, float64(entry.Total)/float64(c.Count()))
	}
	putFirst(advice, slices.Index(ranking.Calls, planned))
	return advice, nil
}

// startAt shifts estimates so that the best is the mean which play is known to reach.
func startAt(advice []Advice, mean float64) {
	best := advice[0].Score
	for i := range advice {
		advice[i].Score = mean + (advice[i].Score - best)
	}
}

// putFirst moves the planned call to the front, since planning knows more than an estimate does.
func putFirst(advice []Advice, planned int) {
	if planned <= 0 {
		return
	}
	first := advice[planned]
	first.Exact = first.Exact && first.Score == advice[0].Score // a proven tie stays proven
	first.Score = math.Nextafter(advice[0].Score, 0)
	copy(advice[1:], advice[:planned])
	advice[0] = first
}

// problem checks the request, and returns the position as the engine takes it.
func (a Analyzer) problem(ctx context.Context, c Calculator) (p codebreak.Problem, err error) {
	if err := modeNames.Check(a.Mode); err != nil {
		return p, err
	}
	if err := checkContext(ctx); err != nil {
		return p, err
	}
	p = codebreak.Problem{Rules: c.packed(), Set: c.set(), CandidatesOnly: a.CandidatesOnly}
	if a.Mode == Auto || a.Mode == Optimal {
		p.Chances, err = c.unevenChances(ctx)
	}
	return p, err
}

// plan returns Auto's call.
func (a Analyzer) plan(ctx context.Context, c Calculator, p codebreak.Problem) (code, error) {
	if entry, ok := a.lookUp(c); ok {
		return entry.Call, nil
	}
	return p.Plan(ctx, autoSteps)
}

// lookUp consults the opening book, which knows only standard games without items, and uses calls that cannot win.
func (a Analyzer) lookUp(c Calculator) (openings.Entry, bool) {
	if a.CandidatesOnly || c.packed() != (codespace.Rules{Length: c.Digits()}) || c.Count() < openings.FewestSecrets {
		return openings.Entry{}, false
	}
	line := make([]openings.Turn, c.turns())
	for t := c.last; t != nil; t = t.previous {
		call, ok := t.clue.(Call)
		if !ok {
			return openings.Entry{}, false
		}
		line[t.index].Call, line[t.index].Answer = call.encode()
	}
	return openings.Next(c.Digits(), line)
}
