package numeron

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/asobi/asobi/internal/interrupt"
	"github.com/asobi/asobi/internal/phrase"
	"github.com/asobi/asobi/numeron/internal/codespace"
)

// Strategy chooses the next call of a game. [Analyzer.Best] is one.
type Strategy func(ctx context.Context, c Calculator) (Number, error)

// RandomCandidate returns a strategy that calls one of the possibilities at random.
// Its draw depends only on the seed, the possibilities and the number of clues, so a game can be replayed.
func RandomCandidate(seed uint64) Strategy {
	return func(ctx context.Context, c Calculator) (Number, error) {
		if err := checkContext(ctx); err != nil {
			return "", err
		}
		set := c.set()
		draw := rand.New(rand.NewPCG(seed, codespace.Hash(set, c.turns()).Key))
		return numberOf(set[draw.IntN(len(set))]), nil
	}
}

// Simulator plays a strategy against many secrets, with calls alone.
type Simulator struct {
	Strategy Strategy
	First    Number                // optional: the opening call, made without asking Strategy
	MaxCalls int                   // a game not won in this many calls is unsolved; 0 means 20, and more than MaxClues means MaxClues
	Progress func(done, total int) // optional: called as games end
	Rules    Rules                 // with Digits 0, the secrets give the length
}

const defaultMaxCalls = 20

var (
	strategyMissing  = phrase.Text{En: "the Simulator has no Strategy", Ja: "シミュレーションに使う戦略が指定されていません"}
	maxCallsNegative = phrase.Text{En: "MaxCalls is {n}, and cannot be negative", Ja: "コール回数の上限を{n}にはできません"}
	secretsDiffer    = phrase.Text{
		En: "the secrets differ in length: {secret} follows one of {digits} digits",
		Ja: "{secret}だけ桁数が違うので、すべて{digits}桁にそろえてください",
	}
	badFirstCall    = phrase.Text{En: "{cause}, so it cannot be the first call", Ja: "最初のコールに指定できません。{cause}"}
	strategyStopped = phrase.Text{
		En: "the strategy failed after the calls [{calls}]: {cause}",
		Ja: "［{calls}］の次のコールが、戦略から得られませんでした。{cause}",
	}
)

// Run plays one game for each secret. The secrets must have one length and keep to the rules,
// and the strategy is told nothing of them: each game starts with every legal number possible.
//
// Games share their calls until their answers differ, so Run asks the strategy once for each distinct history.
// It calls Strategy and Progress from the caller's goroutine. If ctx ends first, the error is ctx.Err().
func (s Simulator) Run(ctx context.Context, secrets []Number) (Report, error) {
	if err := s.check(ctx); err != nil || len(secrets) == 0 {
		return Report{}, err
	}
	game, codes, err := s.encode(secrets)
	if err != nil {
		return Report{}, err
	}
	r := run{Simulator: s, ctx: ctx, games: make([]Game, len(secrets)), gamesOf: make(map[code][]int, len(secrets))}
	r.MaxCalls = min(cmp.Or(s.MaxCalls, defaultMaxCalls), MaxClues)
	for i, secret := range codes {
		r.games[i].Secret = secrets[i]
		r.gamesOf[secret] = append(r.gamesOf[secret], i)
	}
	slices.Sort(codes)
	if err := r.play(game.newCalculator(), slices.Compact(codes), nil); err != nil {
		return Report{}, err
	}
	return Report{Games: r.games}, nil
}

func (s Simulator) check(ctx context.Context) error {
	if s.Strategy == nil {
		return refuse(ErrInvalid, strategyMissing, nil)
	}
	if s.MaxCalls < 0 {
		return refuse(ErrInvalid, maxCallsNegative, facts{"n": phrase.Int(s.MaxCalls)})
	}
	return checkContext(ctx)
}

// encode checks the rules and the secrets, of which there is at least one.
func (s Simulator) encode(secrets []Number) (space, []code, error) {
	rules := s.Rules
	if rules.Digits == 0 {
		rules.Digits = min(max(len(secrets[0]), codespace.MinLen), codespace.MaxLen)
	}
	game, err := rules.space()
	if err != nil {
		return space{}, nil, err
	}
	codes := make([]code, len(secrets))
	for i, secret := range secrets {
		if codes[i], err = game.code(secret); err == nil {
			continue
		}
		if i > 0 && errors.Is(err, ErrLength) {
			err = refuse(ErrLength, secretsDiffer, facts{"secret": phrase.Quote(string(secret)), "digits": phrase.Int(rules.Digits)})
		}
		return space{}, nil, err
	}
	return game, codes, nil
}

// run is the state of one [Simulator.Run].
type run struct {
	Simulator
	ctx     context.Context
	games   []Game
	gamesOf map[code][]int // a secret may be listed twice
	done    int
}

// play finishes the games of the secrets that have all answered calls alike, which led to c.
func (r *run) play(c Calculator, secrets []code, calls []Call) error {
	if len(calls) == r.MaxCalls {
		r.finish(secrets, calls, false)
		return nil
	}
	number, call, err := r.choose(c, calls)
	if err != nil {
		return err
	}
	win := Call{Number: number, Eat: c.Digits()}
	if len(secrets) == 1 && secrets[0] == call {
		r.finish(secrets, append(calls, win), true)
		return nil
	}
	if !codespace.Splits(c.set(), call) { // nothing is learned, so no set is copied
		clue := win.answered(codespace.Judge(secrets[0], call))
		return r.play(c.after(clue, c.set()), secrets, append(calls, clue))
	}
	var playing, possible codespace.Parts
	playing.Split(secrets, call, make([]code, len(secrets)))
	possible.Split(c.set(), call, make([]code, c.Count()))
	for answer := range codespace.Answer(codespace.Answers) {
		part := playing.Of(answer)
		if len(part) == 0 {
			continue
		}
		if clue := win.answered(answer); clue == win {
			r.finish(part, append(calls, win), true)
		} else if err := r.play(c.after(clue, possible.Of(answer)), part, append(calls, clue)); err != nil {
			return err
		}
	}
	return nil
}

func (r *run) choose(c Calculator, calls []Call) (Number, code, error) {
	if err := interrupt.Check(r.ctx); err != nil {
		return "", 0, err
	}
	if len(calls) == 0 && r.First != "" {
		call, err := c.space().code(r.First)
		if err != nil {
			return "", 0, refuse(err, badFirstCall, facts{"cause": causeOf(err)})
		}
		return r.First, call, nil
	}
	var call code
	number, err := r.Strategy(r.ctx, c)
	if err == nil {
		call, err = c.space().code(number)
	}
	if err != nil && err != r.ctx.Err() {
		made := phrase.Commas(phrase.Each(calls, func(c Call) phrase.Phrase { return clueInFull(c) })...)
		err = refuse(err, strategyStopped, facts{"calls": made, "cause": causeOf(err)})
	}
	return number, call, err
}

// finish records the games that ended with these calls. Only unsolved games end with several secrets,
// and they share one record: a copy for each would take a gigabyte for a strategy that never wins.
func (r *run) finish(secrets []code, calls []Call, solved bool) {
	var record []Call
	for _, secret := range secrets {
		for _, i := range r.gamesOf[secret] {
			if record == nil || solved {
				record = slices.Clip(slices.Clone(calls))
			}
			r.games[i].Calls, r.games[i].Solved = record, solved
			if r.done++; r.Progress != nil {
				r.Progress(r.done, len(r.games))
			}
		}
	}
}
