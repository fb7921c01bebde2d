package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/asobi/asobi/shiritori"
)

func play(ctx context.Context, game shiritori.Game, cpu shiritori.CPU, cpuToMove bool, in io.Reader, out io.Writer) error {
	fmt.Fprintln(out, "Type a word, ? to list the words that can follow, or quit.")
	lines := bufio.NewScanner(in)
	for ; game.Status() == shiritori.Playing; cpuToMove = !cpuToMove {
		if !cpuToMove {
			var played bool
			if game, played = askWord(game, lines, out); !played {
				return lines.Err()
			}
			continue
		}
		w, err := cpu.Choose(ctx, game)
		if err != nil {
			return err
		}
		if game, err = game.PlayWord(w); err != nil {
			return err
		}
		fmt.Fprintln(out, "CPU:", show(w))
	}
	fmt.Fprintln(out, ending(game, cpuToMove))
	return nil
}

// askWord asks until the player plays a word, and reports false if they leave instead.
func askWord(game shiritori.Game, lines *bufio.Scanner, out io.Writer) (shiritori.Game, bool) {
	candidates := game.Candidates()
	for {
		if game.Next() == "" {
			fmt.Fprintf(out, "Any of %s> ", countWords(len(candidates)))
		} else {
			fmt.Fprintf(out, "%s (%s)> ", game.Next(), countWords(len(candidates)))
		}
		if !lines.Scan() {
			fmt.Fprintln(out)
			return game, false
		}
		switch line := strings.TrimSpace(lines.Text()); strings.ToLower(line) {
		case "":
		case "quit", "ｑｕｉｔ":
			return game, false
		case "?", "？":
			listWords(candidates, game.Rules(), out)
		default:
			next, err := game.Play(line)
			if err == nil {
				return next, true
			}
			fmt.Fprintln(out, err)
		}
	}
}

func listWords(words []shiritori.Word, rules shiritori.Rules, out io.Writer) {
	for _, w := range words {
		mark := ""
		if tail, _ := rules.Tail(w.Reading); tail == "ン" { // a Game's words can always be read
			mark = "  × ends in ン"
		}
		fmt.Fprintf(out, "  %s%s\n", show(w), mark)
	}
}

func ending(game shiritori.Game, cpuToMove bool) string {
	reason, cpuWins := fmt.Sprintf("No unused word starts with %s.", game.Next()), !cpuToMove
	if game.Status() == shiritori.EndedOnN {
		reason, cpuWins = "That ends in ン.", cpuToMove
	}
	winner := "You win"
	if cpuWins {
		winner = "The CPU wins"
	}
	return fmt.Sprintf("%s %s after %s.", reason, winner, countWords(len(game.Played())))
}

// show adds the reading to a name that cannot be read without it.
func show(w shiritori.Word) string {
	name := w.Name
	if strings.ContainsFunc(name, unicode.IsControl) {
		name = strconv.Quote(name) // a word file must not steer the terminal
	}
	if _, err := shiritori.Head(name); err != nil {
		return fmt.Sprintf("%s (%s)", name, w.Reading)
	}
	return name
}

func countWords(n int) string {
	if n == 1 {
		return "1 word"
	}
	return fmt.Sprintf("%d words", n)
}
