package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/asobi/asobi/numeron"
)

const help = `Type a call and its answer, such as 456 1E1B, or an action.
Actions:
  item      (0, i)  enter an item that was used
  question  (1, q)  enter a call that you made, and its answer
  think     (2, t)  show what is left, and what to do next
  finish    (3, f)  end the program, as quit does at any prompt
  undo      (u)     take back the last entry
  help      (h)     show this list
Type "back" at any question to return here.`

// longestList is the most possibilities that think prints.
const longestList = 30

// console is the assistant: it is told what happens in a game played elsewhere, and advises.
type console struct {
	*terminal
	game           numeron.Calculator
	advise, random numeron.Strategy
}

// run takes actions until finish, or the end of the input.
func (c *console) run(ctx context.Context) error {
	c.say("Numeron, %d digits: %d possibilities.\n%s", c.game.Digits(), c.game.Count(), c.word(help))
	for {
		action, err := c.read("\n" + c.word("action"))
		switch action {
		case "item", "i", "0":
			err = c.item("")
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
		case "", "back":
		default:
			err = c.enterLine(action)
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		if errors.Is(err, numeron.ErrInvalid) {
			c.show(c.language.Message(err))
		} else if err != nil && !errors.Is(err, errBack) {
			return err
		}
	}
}

var items = []string{"double", "target", "highlow", "slash", "shuffle", "change"}

// enterLine takes a whole clue, or an item's name. A clue that names a card is asked for piece by piece,
// since text counts cards from 0 and a player from 1.
func (c *console) enterLine(line string) error {
	clue, err := c.parseClue(line)
	switch clue := clue.(type) {
	case numeron.Call, numeron.HighLow, numeron.Slash, numeron.Shuffle:
		return c.enter(clue)
	case numeron.Target:
		if !clue.Found {
			return c.enter(clue)
		}
	}
	if err != nil && (startsWithDigit(line) || errors.Is(err, numeron.ErrImpossibleAnswer)) {
		return err
	}
	for _, item := range items {
		if strings.HasPrefix(line, item) || strings.HasPrefix(line, japanese[item]) {
			if item == "shuffle" { // has no question at which to go back
				return err
			}
			return c.item(item)
		}
	}
	c.say("%q is not an action. Type item to enter an item, or help for the list.", line)
	return nil
}

func startsWithDigit(line string) bool { return line != "" && '0' <= line[0] && line[0] <= '9' }

func (c *console) question() error {
	var call numeron.Number
	err := c.ask(c.word("your call"), func(line string) (err error) {
		if clue, _ := c.parseClue(line); clue != nil && startsWithDigit(line) {
			return c.enter(clue) // it came with its answer
		}
		call, err = c.game.Rules().ParseNumber(line)
		return err
	})
	if err != nil || call == "" {
		return err
	}
	return c.askClue(c.word("its answer, such as 0E1B"), string(call))
}

// item asks for the use of an item, and first which one if it is "".
func (c *console) item(item string) (err error) {
	if _, err := c.game.Partition(numeron.Shuffle{}); err != nil { // the rules have no items
		return err
	}
	if item == "" {
		if item, err = c.choose(c.word("item"), items...); err != nil {
			return err
		}
	}
	switch item {
	case "double":
		c.say("Enter the card that your opponent showed for their Double. Your own Double tells you nothing.")
		position, err := c.askPosition(c.word("card shown"))
		if err != nil {
			return err
		}
		return c.askClue(c.word("its digit"), fmt.Sprint("double ", position))
	case "target":
		return c.target()
	case "highlow":
		return c.askClue(c.word("H or L for each card"), item)
	case "slash":
		return c.askClue(c.word("largest digit minus smallest"), item)
	case "change":
		position, err := c.askPosition(c.word("card changed"))
		if err != nil {
			return err
		}
		half, err := c.choose(c.word("its half"), "low", "high")
		if err != nil {
			return err
		}
		return c.enter(numeron.Change{Position: position, High: half == "high"})
	}
	return c.enter(numeron.Shuffle{})
}

func (c *console) target() error {
	digit, err := c.askNumber(c.word("digit asked for"), 0, 9)
	if err != nil {
		return err
	}
	found, err := c.choose(c.word("was it there"), "no", "yes")
	if err != nil {
		return err
	}
	clue := numeron.Target{Digit: digit, Found: found == "yes"}
	if clue.Found {
		if clue.Position, err = c.askPosition(c.word("its card")); err != nil {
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
	c.say("Not entered: %s contradicts the earlier entries.", c.describe(clue))
	suspects := c.game.Suspects(clue)
	if len(suspects) == 0 {
		c.say("No one earlier entry explains that, so check this one.")
		return
	}
	c.say("If it is right, one of these is wrong (undo takes entries back):")
	history := c.game.History()
	for _, i := range suspects {
		c.say("  entry %d: %s", i+1, c.describe(history[i]))
	}
}

func (c *console) undo() {
	history := c.game.History()
	if len(history) == 0 {
		c.say("Nothing to undo.")
		return
	}
	c.game = c.game.Undo()
	c.say("Took back %s. Possibilities: %d", c.describe(history[len(history)-1]), c.game.Count())
}

func (c *console) think(ctx context.Context) error {
	c.say("Possibilities: %d", c.game.Count())
	if c.game.Count() <= longestList {
		c.show("  " + strings.Trim(fmt.Sprint(c.game.Possibilities()), "[]"))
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
	if chances := c.game.Chances(); chances[0].Probability > chances[len(chances)-1].Probability {
		c.say("Likeliest: %s, at %.1f%%", chances[0].Number, 100*chances[0].Probability)
	}
	for _, item := range c.game.RankItems() {
		// A Double clue comes from the opponent's item, so it is nothing that the player can ask for.
		if _, double := item.Question.(numeron.Double); !double && item.ExpectedCount < float64(c.game.Count()) {
			c.say("Best item: %s, which leaves %.1f on average", c.describeQuestion(item.Question), item.ExpectedCount)
			break
		}
	}
	return nil
}

// describe words a clue for a player, who counts cards from 1.
func (c *console) describe(clue numeron.Clue) string {
	switch clue := clue.(type) {
	case numeron.Double:
		return c.word("double (card %d is %d)", clue.Position+1, clue.Digit)
	case numeron.Target:
		if clue.Found {
			return c.word("target (card %d is %d)", clue.Position+1, clue.Digit)
		}
		return c.word("target (no card is %d)", clue.Digit)
	case numeron.Change:
		if clue.High {
			return c.word("change (card %d, high)", clue.Position+1)
		}
		return c.word("change (card %d, low)", clue.Position+1)
	case numeron.HighLow, numeron.Slash, numeron.Shuffle:
		item, answer, _ := strings.Cut(clue.String(), " ")
		return strings.TrimSpace(c.word(item) + " " + answer)
	}
	return clue.String()
}

func (c *console) describeQuestion(question numeron.Clue) string {
	switch question := question.(type) {
	case numeron.Target:
		return c.word("target on the digit %d", question.Digit)
	case numeron.HighLow:
		return c.word("highlow")
	}
	return c.word("slash")
}
