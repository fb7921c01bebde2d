package shiritori

import (
	"context"
	"errors"
	"io"
	"math"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/asobi/asobi/shiritori/internal/spelling"
)

func errorOf[T any](_ T, err error) error { return err }

// endless is a file that never ends.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestMisuse(t *testing.T) {
	ctx, g, noContext := t.Context(), pokemonGame(), context.Context(nil)
	long, tooMany := strings.Repeat("ア", spelling.MaxLength+1), make([]Word, maxWords+1)
	full := Game{last: &turn{tail: "ア", number: maxWords}}
	for _, tc := range []struct {
		err     error
		is      error // nil if there is no sentinel
		message string
	}{
		{errorOf(Solve(ctx, Game{})), ErrNoWordList, "open game"},
		{errorOf(Longest(ctx, Game{})), ErrNoWordList, "open game"},
		{errorOf(CPU{}.Choose(ctx, Game{})), ErrNoWordList, "open game"},
		{errorOf(CPU{}.Choose(ctx, must(g.Play("プリン")))), ErrGameOver, "over"},
		{errorOf(Solve(noContext, g)), nil, "context is nil"},
		{errorOf(Longest(noContext, g)), nil, "context is nil"},
		{errorOf(CPU{}.Choose(noContext, g)), nil, "context is nil"},
		{errorOf(CPU{Level: 9}.Choose(ctx, g)), nil, "unknown Level 9"},
		{errorOf(CPU{Randomness: math.NaN()}.Choose(ctx, g)), nil, "Randomness is NaN"},
		{errorOf(CPU{Randomness: -0.1}.Choose(ctx, g)), nil, "from 0 to 1"},
		{errorOf(CPU{Randomness: 34}.Choose(ctx, g)), nil, "from 0 to 1"},
		{errorOf(Status(-1).MarshalText()), nil, "unknown Status -1"},
		{new(Level).UnmarshalText([]byte("wizard")), nil, "Classic, Master"},
		{(*Status)(nil).UnmarshalText([]byte("Playing")), nil, "nil"},
		{errorOf(ReadWords(nil)), nil, "reader is nil"},
		{errorOf(ReadWords((*strings.Reader)(nil))), nil, "reader is nil"},
		{errorOf(Rank(noContext, g)), nil, "context is nil"},
		{errorOf(Solve(ctx, g.Open())), errors.ErrUnsupported, "outside the list"},
		{errorOf(Longest(ctx, must(NewGame(list("ねこ"), Rules{Lenient: true})))), errors.ErrUnsupported, "lenient"},
		{errorOf(CPU{Vocabulary: 15}.Choose(ctx, g)), nil, "Vocabulary is 15"},
		{errorOf(CPU{Vocabulary: -1}.Choose(ctx, g)), nil, "Vocabulary is -1"},
		{errorOf(NewGame(list("ねこ"), Rules{MinLength: -1})), nil, "MinLength is -1"},
		{errorOf(g.Resign().StartAt("ア")), nil, "ア"},
		{errorOf(g.Resign().Play("ピカチュウ ライチュウ")), ErrGameOver, "over"},
		{errorOf(full.Resign().Play("アメ")), ErrGameOver, "over"},
		{errorOf(ReadWords(readerFunc(nil))), nil, "reader is nil"},
		{errorOf(CPU{Vocabulary: math.NaN()}.Choose(ctx, g)), nil, "Vocabulary is NaN"},
		{errorOf(NewGame(list("ねこ"), Rules{MinLength: 4, MaxLength: 3})), nil, "MinLength is 4 and MaxLength 3"},
		{errorOf(NewOpenGame(Rules{MaxLength: -1}).Play("ねこ")), nil, "MaxLength -1"},
		{errorOf(Outcome(3).MarshalText()), nil, "unknown Outcome 3"},
		{(*ColumnError)(nil), nil, "nil"},
		{errorOf(ReadWords(iotest.ErrReader(io.ErrClosedPipe))), io.ErrClosedPipe, "reading the word list"},
		{&WordError{}, nil, `""`},
		{(*WordError)(nil), nil, "nil"},
		{(*LineError)(nil), nil, "nil"},

		{errorOf(Head(long)), ErrTooLarge, "longer than 500 characters"},
		{errorOf(g.Play(long)), ErrTooLarge, "longer than 500 characters"},
		{errorOf(g.StartAt(Kana(long))), ErrTooLarge, "longer than 500 characters"},
		{errorOf(NewGame([]Word{{long, "ア"}}, Rules{})), ErrTooLarge, "longer than 500 characters"},
		{errorOf(NewGame(tooMany, Rules{})), ErrTooLarge, "more than 1000000 words"},
		{errorOf(g.Resume(Record{Words: tooMany})), ErrTooLarge, "more than 1000000 words"},
		{errorOf(full.Play("アメ")), ErrTooLarge, "more than 1000000 words"},
		{errorOf(ReadWords(endless{})), ErrTooLarge, "more than 64 MB"},
	} {
		if tc.err == nil || tc.is != nil && !errors.Is(tc.err, tc.is) || errors.Is(tc.err, ErrUsed) {
			t.Errorf("got %v, want %v saying %q", tc.err, tc.is, tc.message)
			continue
		}
		text := tc.err.Error()
		if Japanese.Message(tc.err) == text && !strings.Contains(text, "nil *") && text != `shiritori: "" cannot be played: <nil>` {
			t.Errorf("%q has no wording for a player", text)
		}
		if !strings.Contains(text, tc.message) || strings.LastIndex(text, "shiritori: ") != 0 || len(text) > 200 {
			t.Errorf("got %q, want a short message that starts with the package's name and says %q", text, tc.message)
		}
	}
	if _, err := Head(long[len("ア"):]); err != nil {
		t.Errorf("a word at the limit gave %v", err)
	}
}
