package numeron

import (
	"errors"

	"github.com/asobi/asobi/internal/enum"
)

// nameRefusal makes a refusal of an enum's error.
func nameRefusal(err error) error {
	if e, ok := errors.AsType[*enum.Error](err); ok {
		return &refusal{reason: unknownName, text: e.Value, names: e.Names, detail: cause(e)}
	}
	return err
}

func marshalName[T ~int](names enum.Names[T], value T) ([]byte, error) {
	text, err := names.Marshal(value)
	return text, nameRefusal(err)
}

func unmarshalName[T ~int](names enum.Names[T], value *T, text []byte) error {
	if value == nil {
		return nilTarget(value)
	}
	return nameRefusal(names.Unmarshal(value, text))
}
