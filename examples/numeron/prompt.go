package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/asobi/asobi/numeron"
)

// errBack abandons an entry.
var errBack = errors.New("back")

// read prompts for a line, and returns it narrowed, trimmed and in lower case.
func (c *console) read(prompt string) (string, error) {
	fmt.Fprintf(c.out, "%s> ", prompt)
	if !c.in.Scan() {
		return "", cmp.Or(c.in.Err(), io.EOF)
	}
	line := strings.ToLower(strings.TrimSpace(strings.Map(narrow, strings.TrimPrefix(c.in.Text(), "\ufeff"))))
	if line == "back" {
		return "", errBack
	}
	return line, nil
}

// narrow turns the full-width characters of a Japanese keyboard into ASCII.
func narrow(r rune) rune {
	if '！' <= r && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

// ask repeats a prompt until accept takes the line.
func (c *console) ask(prompt string, accept func(line string) error) error {
	for {
		line, err := c.read(prompt)
		if err != nil {
			return err
		}
		if line == "" {
			continue
		}
		if err = accept(line); err == nil {
			return nil
		}
		c.say("Try again: %s.", strings.TrimPrefix(err.Error(), "numeron: "))
	}
}

// choose asks for one of some words, or the start of just one.
func (c *console) choose(prompt string, words ...string) (word string, err error) {
	list := strings.Join(words, ", ")
	err = c.ask(fmt.Sprintf("%s (%s)", prompt, list), func(line string) error {
		matches := 0
		for _, w := range words {
			if strings.HasPrefix(w, line) {
				word, matches = w, matches+1
			}
		}
		if matches != 1 {
			return fmt.Errorf("type one of %s", list)
		}
		return nil
	})
	return word, err
}

func (c *console) askNumber(prompt string, least, most int) (n int, err error) {
	err = c.ask(fmt.Sprintf("%s (%d to %d)", prompt, least, most), func(line string) (err error) {
		if n, err = strconv.Atoi(line); err != nil || n < least || n > most {
			return fmt.Errorf("type a number from %d to %d", least, most)
		}
		return nil
	})
	return n, err
}

// askPosition asks for a card as a player counts them, and returns it as the package does.
func (c *console) askPosition(prompt string) (int, error) {
	card, err := c.askNumber(prompt+", from the left", 1, c.game.Digits())
	return card - 1, err
}

// askClue asks for the rest of a clue's text, and enters the clue.
func (c *console) askClue(prompt, start string) error {
	return c.ask(prompt, func(line string) error {
		clues, err := numeron.ParseClues(fmt.Sprintf("digits %d\n%s %s", c.game.Digits(), start, line))
		if err == nil {
			err = c.enter(clues[0])
		}
		if bad, ok := errors.AsType[*numeron.LineError](err); ok {
			return bad.Err
		}
		return err
	})
}
