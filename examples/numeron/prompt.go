package main

import (
	"errors"
	"strconv"
	"strings"
)

// errBack abandons an entry.
var errBack = errors.New("back")

// ask repeats a prompt until accept takes the line.
func (t *terminal) ask(prompt string, accept func(line string) error) error {
	for {
		line, err := t.read(prompt)
		if err != nil {
			return err
		}
		if line == "back" {
			return errBack
		}
		if line == "" {
			continue
		}
		if err = accept(line); err == nil {
			return nil
		}
		t.show(t.language.Message(err))
	}
}

// choose asks for one of some words in either language, or the start of just one.
func (t *terminal) choose(prompt text, words ...text) (word text, err error) {
	names := make([]string, len(words))
	for i, w := range words {
		names[i] = t.word(w)
	}
	list := strings.Join(names, t.word(comma))
	err = t.ask(t.word(withChoices, t.word(prompt), list), func(line string) error {
		matches := 0
		for _, w := range words {
			if strings.HasPrefix(w.en, line) || strings.HasPrefix(w.ja, line) {
				word, matches = w, matches+1
			}
		}
		if matches != 1 {
			return errors.New(t.word(typeOneOf, list))
		}
		return nil
	})
	return word, err
}

func (t *terminal) askNumber(prompt text, least, most int) (n int, err error) {
	err = t.ask(t.word(withRange, t.word(prompt), least, most), func(line string) (err error) {
		if n, err = strconv.Atoi(line); err != nil || n < least || n > most {
			return errors.New(t.word(typeANumber, least, most))
		}
		return nil
	})
	return n, err
}
