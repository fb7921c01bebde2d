package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/asobi/asobi/numeron"
)

// terminal is a conversation with a player.
type terminal struct {
	in       *bufio.Scanner
	out      io.Writer
	language numeron.Language
}

// word formats one of the program's own texts in the player's language.
func (t *terminal) word(format text, args ...any) string {
	if t.language == numeron.Japanese {
		return fmt.Sprintf(format.ja, args...)
	}
	return fmt.Sprintf(format.en, args...)
}

func (t *terminal) say(format text, args ...any) { t.show(t.word(format, args...)) }

// show prints a text that is already in the player's language.
func (t *terminal) show(text string) { fmt.Fprintln(t.out, text) }

// read prompts for a line, and returns it narrowed, trimmed and in lower case. A command comes in English.
// The error is io.EOF when the player quits.
func (t *terminal) read(prompt string) (string, error) {
	fmt.Fprintf(t.out, "%s> ", prompt)
	if !t.in.Scan() {
		t.show("")
		return "", cmp.Or(t.in.Err(), io.EOF)
	}
	line := strings.ToLower(strings.TrimSpace(strings.Map(narrow, strings.TrimPrefix(t.in.Text(), "\ufeff"))))
	if line = cmp.Or(japaneseCommands[line], line); line == "quit" || line == "exit" {
		return "", io.EOF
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
