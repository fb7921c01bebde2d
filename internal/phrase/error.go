package phrase

import "fmt"

// An Error is an error whose text is a phrase, so that one entry serves the log and the player.
type Error struct {
	Package string // whose error it is
	Says    Phrase
	Kind    error // what errors.Is finds in it, or nil
}

func (e *Error) Error() string { return ErrorText(e.Package, e.Says) }
func (e *Error) Unwrap() error { return e.Kind }

// ErrorText is the Error method of a package's own error types.
func ErrorText(pkg string, says Phrase) string { return pkg + ": " + say(says, English) }

// Of returns what the outermost error of a package in err says, however it was wrapped, or nil if there is none.
// It knows the package's [Error] values. For any other error it asks own, which may be nil, and
// returns nil for what is not the package's.
func Of(pkg string, err error, own func(error) Phrase) Phrase {
	if e, ok := err.(*Error); ok && e.Package == pkg {
		return e.Says
	}
	if own != nil && err != nil {
		if p := own(err); p != nil {
			return p
		}
	}
	switch e := err.(type) {
	case interface{ Unwrap() error }:
		return Of(pkg, e.Unwrap(), own)
	case interface{ Unwrap() []error }:
		for _, inner := range e.Unwrap() {
			if p := Of(pkg, inner, own); p != nil {
				return p
			}
		}
	}
	return nil
}

// Cause returns what any error says, to go inside another message: [Of] err, or else its own text, made [Harmless].
func Cause(pkg string, err error, own func(error) Phrase) Phrase {
	if p := Of(pkg, err, own); p != nil {
		return p
	}
	return Plain(Harmless(fmt.Sprint(err)))
}

// Message is a game's Language.Message: the sentence for [Of] err, "" for nil,
// and for an error from elsewhere its own text, made [Harmless].
func Message(pkg string, l Language, err error, own func(error) Phrase) string {
	if err == nil {
		return ""
	}
	if p := Of(pkg, err, own); p != nil {
		return Sentence(p).In(l)
	}
	return Harmless(err.Error())
}
