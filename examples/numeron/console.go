package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/asobi/asobi/numeron"
)

const help = `Actions:
  item      (0, i)  enter an item that was used
  question  (1, q)  enter a call that you made, and its answer
  think     (2, t)  show what is left, and what to do next
  finish    (3, f)  end the program
  undo      (u)     take back the last entry
  help      (h)     show this list
Type "back" at any question to return here.`

// longestList is the most possibilities that think prints.
const longestList = 30

type console struct {
	in             *bufio.Scanner
	out            io.Writer
	game           numeron.Calculator
	advise, random numeron.Strategy
}

func newConsole(in io.Reader, out io.Writer, game numeron.Calculator, advise, random numeron.Strategy) *console {
	return &console{in: bufio.NewScanner(in), out: out, game: game, advise: advise, random: random}
}

func (c *console) say(format string, args ...any) { fmt.Fprintf(c.out, format+"\n", args...) }

// run takes actions until finish, or the end of the input.
func (c *console) run(ctx context.Context) error {
	c.say("Numeron, %d digits: %d possibilities.\n%s", c.game.Digits(), c.game.Count(), help)
	for {
		action, err := c.read("\naction")
		switch action {
		case "item", "i", "0":
			err = c.item()
		case "question", "q", "1":
			err = c.question()
		case "think", "t", "2":
			err = c.think(ctx)
		case "finish", "f", "3":
			return nil
		case "undo", "u":
			c.undo()
		case "help", "h", "?":
			c.say(help)
		case "":
		default:
			c.say("%q is not an action. Type help for the list.", action)
		}
		if errors.Is(err, io.EOF) {
			c.say("")
			return nil
		}
		if err != nil && !errors.Is(err, errBack) {
			return err
		}
	}
}

func (c *console) question() error {
	var call numeron.Number
	err := c.ask("your call", func(line string) (err error) {
		if call, err = numeron.ParseNumber(line); err == nil {
			_, err = c.game.Partition(numeron.Call{Number: call}) // checks the length
		}
		return err
	})
	if err != nil {
		return err
	}
	return c.askClue("its answer, such as 0E1B", string(call))
}

func (c *console) item() error {
	item, err := c.choose("item", "double", "target", "highlow", "slash", "shuffle", "change")
	if err != nil {
		return err
	}
	switch item {
	case "double":
		position, err := c.askPosition("card shown")
		if err != nil {
			return err
		}
		return c.askClue("its digit", fmt.Sprint("double ", position))
	case "target":
		return c.target()
	case "highlow":
		return c.askClue("H or L for each card", item)
	case "slash":
		return c.askClue("largest digit minus smallest", item)
	case "change":
		position, err := c.askPosition("card changed")
		if err != nil {
			return err
		}
		half, err := c.choose("its half", "low", "high")
		if err != nil {
			return err
		}
		return c.enter(numeron.Change{Position: position, High: half == "high"})
	}
	return c.enter(numeron.Shuffle{})
}

func (c *console) target() error {
	digit, err := c.askNumber("digit asked for", 0, 9)
	if err != nil {
		return err
	}
	found, err := c.choose("was it there", "no", "yes")
	if err != nil {
		return err
	}
	clue := numeron.Target{Digit: digit, Found: found == "yes"}
	if clue.Found {
		if clue.Position, err = c.askPosition("its card"); err != nil {
			return err
		}
	}
	return c.enter(clue)
}

// enter applies a clue. A contradiction is reported with its suspects, and leaves the game as it was.
func (c *console) enter(clue numeron.Clue) error {
	game, err := c.game.Apply(clue)
	if errors.Is(err, numeron.ErrContradiction) {
		c.reportContradiction(clue)
		return nil
	}
	if err != nil {
		return err
	}
	c.game = game
	if call, ok := clue.(numeron.Call); ok && call.Eat == game.Digits() {
		c.say("You win: the secret is %s.", call.Number)
	} else {
		c.say("Possibilities: %d", game.Count())
	}
	return nil
}

func (c *console) reportContradiction(clue numeron.Clue) {
	c.say("Not entered: %s contradicts the earlier entries.", describe(clue))
	suspects := c.game.Suspects(clue)
	if len(suspects) == 0 {
		c.say("No one earlier entry explains that, so check this one.")
		return
	}
	c.say("If it is right, one of these is wrong (undo takes entries back):")
	history := c.game.History()
	for _, i := range suspects {
		c.say("  entry %d: %s", i+1, describe(history[i]))
	}
}

func (c *console) undo() {
	history := c.game.History()
	if len(history) == 0 {
		c.say("Nothing to undo.")
		return
	}
	c.game = c.game.Undo()
	c.say("Took back %s. Possibilities: %d", describe(history[len(history)-1]), c.game.Count())
}

func (c *console) think(ctx context.Context) error {
	c.say("Possibilities: %d", c.game.Count())
	if c.game.Count() <= longestList {
		c.say("  %s", strings.Trim(fmt.Sprint(c.game.Possibilities()), "[]"))
	}
	best, err := c.advise(ctx, c.game)
	if err != nil {
		return err
	}
	random, err := c.random(ctx, c.game)
	if err != nil {
		return err
	}
	c.say("Best call: %s\nA random possibility: %s", best, random)
	if item := c.game.RankItems()[0]; item.ExpectedCount < float64(c.game.Count()) {
		c.say("Best item: %s, which leaves %.1f on average", describeQuestion(item.Question), item.ExpectedCount)
	}
	return nil
}

// describe words a clue for a player, who counts cards from 1.
func describe(clue numeron.Clue) string {
	switch clue := clue.(type) {
	case numeron.Double:
		return fmt.Sprintf("double (card %d is %d)", clue.Position+1, clue.Digit)
	case numeron.Target:
		if clue.Found {
			return fmt.Sprintf("target (card %d is %d)", clue.Position+1, clue.Digit)
		}
		return fmt.Sprintf("target (no card is %d)", clue.Digit)
	case numeron.Change:
		if clue.High {
			return fmt.Sprintf("change (card %d, high)", clue.Position+1)
		}
		return fmt.Sprintf("change (card %d, low)", clue.Position+1)
	}
	return clue.String()
}

func describeQuestion(question numeron.Clue) string {
	switch question := question.(type) {
	case numeron.Double:
		return fmt.Sprintf("double on card %d", question.Position+1)
	case numeron.Target:
		return fmt.Sprintf("target on the digit %d", question.Digit)
	case numeron.HighLow:
		return "highlow"
	}
	return "slash"
}
