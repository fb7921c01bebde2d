package numeron

import (
	"fmt"

	"github.com/asobi/asobi/internal/enum"
	"github.com/asobi/asobi/internal/phrase"
)

// The errors of the Analyzer and the Simulator, until they have entries of their own.

type refusal struct {
	reason, text string
	value        int
	digits       legacyDigits
}

type legacyDigits struct{}

const noStrategy, negativeMaxCalls, mixedSecrets = "the Simulator has no Strategy", "MaxCalls is %d, and cannot be negative", "the secrets differ in length"

func (r *refusal) Error() string {
	if r.reason == negativeMaxCalls {
		return pkg + ": " + fmt.Sprintf(negativeMaxCalls, r.value)
	}
	return pkg + ": " + r.reason
}

func (r *refusal) Unwrap() error {
	if r.reason == mixedSecrets {
		return ErrLength
	}
	return ErrInvalid
}

type strategyError struct {
	calls []Call
	err   error
}

func (e *strategyError) Error() string {
	return fmt.Sprintf("%s: the strategy failed after the calls %v: %s", pkg, e.calls, causeOf(e.err).In(phrase.English))
}

func (e *strategyError) Unwrap() error { return e.err }

func nameRefusal(err error) error {
	if err == nil {
		return nil
	}
	return invalid(causeOf(err))
}

func marshalName(names enum.Names[Mode], m Mode) ([]byte, error) {
	names.Kind = ErrInvalid
	return names.Marshal(m)
}

func unmarshalName(names enum.Names[Mode], m *Mode, text []byte) error {
	if m == nil {
		return invalid(nilTarget)
	}
	names.Kind = ErrInvalid
	return names.Unmarshal(m, text)
}
