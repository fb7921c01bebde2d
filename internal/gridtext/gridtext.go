// Package gridtext reads a square grid of labels, as people type it and programs print it.
package gridtext

import (
	"errors"
	"strings"

	"github.com/asobi/asobi/internal/typed"
)

// Parse returns the grid's size and its labels in reading order.
func Parse(text string) (size int, labels []string, err error) {
	for _, line := range typed.Lines(text) {
		size++
		labels = append(labels, strings.Split(strings.ToUpper(line), "")...)
	}
	if len(labels) != size*size {
		return 0, nil, errors.New("the board is not square")
	}
	return size, labels, nil
}
