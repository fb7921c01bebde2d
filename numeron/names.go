package numeron

import (
	"strings"

	"github.com/asobi/asobi/internal/enum"
)

func notNamed[T ~int](names enum.Names[T], text string) error {
	return &refusal{reason: unknownName, text: text, detail: strings.Join(names.Values, ", ")}
}

func checkName[T ~int](names enum.Names[T], value T) error {
	if names.Check(value) != nil {
		return notNamed(names, names.String(value))
	}
	return nil
}

func marshalName[T ~int](names enum.Names[T], value T) ([]byte, error) {
	if err := checkName(names, value); err != nil {
		return nil, err
	}
	return names.Marshal(value)
}

func unmarshalName[T ~int](names enum.Names[T], value *T, text []byte) error {
	if value == nil {
		return nilTarget(value)
	}
	if names.Unmarshal(value, text) != nil {
		return notNamed(names, string(text))
	}
	return nil
}
