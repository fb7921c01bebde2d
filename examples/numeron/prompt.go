package main

import (
	"errors"
	"strconv"
	"strings"

	"github.com/asobi/asobi/numeron"
)

// errBack abandons an entry.
var errBack = errors.New("back")

// ask repeats a prompt until accept takes the line.
func (c *console) ask(prompt string, accept func(line string) error) error {
	for {
		line, err := c.read(prompt)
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
		c.show(c.language.Message(err))
	}
}

// choose asks for one of some words in either language, or the start of just one.
func (c *console) choose(prompt string, words ...string) (word string, err error) {
	names := make([]string, len(words))
	for i, w := range words {
		names[i] = c.word(w)
	}
	list := strings.Join(names, c.word(", "))
	err = c.ask(c.word("%s (%s)", prompt, list), func(line string) error {
		matches := 0
		for _, w := range words {
			if strings.HasPrefix(w, line) || strings.HasPrefix(japanese[w], line) {
				word, matches = w, matches+1
			}
		}
		if matches != 1 {
			return errors.New(c.word("Type one of %s.", list))
		}
		return nil
	})
	return word, err
}

func (c *console) askNumber(prompt string, least, most int) (n int, err error) {
	err = c.ask(c.word("%s (%d to %d)", prompt, least, most), func(line string) (err error) {
		if n, err = strconv.Atoi(line); err != nil || n < least || n > most {
			return errors.New(c.word("Type a number from %d to %d.", least, most))
		}
		return nil
	})
	return n, err
}

// askPosition asks for a card as a player counts them, and returns it as the package does.
func (c *console) askPosition(prompt string) (int, error) {
	card, err := c.askNumber(c.word("%s, from the left", prompt), 1, c.game.Digits())
	return card - 1, err
}

// askClue asks for the rest of a clue's text, and enters the clue.
func (c *console) askClue(prompt, start string) error {
	return c.ask(prompt, func(line string) error {
		clue, err := c.parseClue(start + " " + line)
		if err != nil {
			return err
		}
		return c.enter(clue)
	})
}

// parseClue reads one line, and leaves its number out of any error. A comment gives a nil clue.
func (c *console) parseClue(line string) (numeron.Clue, error) {
	clues, err := c.game.Rules().ParseClues(line)
	if bad, ok := errors.AsType[*numeron.LineError](err); ok {
		return nil, bad.Err
	}
	if len(clues) == 0 {
		return nil, err
	}
	return clues[0], nil
}
