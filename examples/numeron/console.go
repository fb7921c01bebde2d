package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/asobi/asobi/numeron"
)

// longestList is the most possibilities that think prints.
const longestList = 30

// console is the assistant: it is told what happens in a game played elsewhere, and advises.
type console struct {
	*terminal
	game     numeron.Calculator
	analyzer numeron.Analyzer
	random   numeron.Strategy
}

// run takes actions until finish, or the end of the input.
func (c *console) run(ctx context.Context) error {
	c.say(assistantTitle, c.game.Digits(), c.game.Count())
	c.say(help)
	for {
		action, err := c.read("\n" + c.word(askAction))
		switch action {
		case "item", "i", "0":
			err = c.anyItem()
		case "question", "q", "1":
			err = c.question()
		case "think", "t", "2":
			err = c.think(ctx)
		case "finish", "f", "3":
			return nil
		case "undo", "u":
			c.undo()
		case "review", "r":
			c.show("")
			err = c.review(ctx, c.game)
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

// enterLine takes a whole clue, or an item's name, and then asks for the rest.
func (c *console) enterLine(line string) error {
	clue, err := c.parseClue(line)
	if clue != nil {
		return c.enter(clue)
	}
	for _, item := range items {
		if line == item.en || line == item.ja {
			return c.item(item)
		}
	}
	if err != nil && (strings.ContainsAny(line, "0123456789") || slices.ContainsFunc(items, func(item text) bool { return item.starts(line) })) {
		return err // it was meant for a clue
	}
	c.say(notAnAction)
	return nil
}

// parseClue reads one line, and leaves its number out of any error. A line that holds no move gives a nil clue.
func (c *console) parseClue(line string) (numeron.Clue, error) {
	game, err := c.game.Rules().ParseLog(line)
	if bad, ok := errors.AsType[*numeron.LineError](err); ok {
		return nil, bad.Err
	}
	if clues := game.History(); len(clues) > 0 {
		return clues[0], nil
	}
	return nil, err
}

// askClue asks for the rest of a clue's text, and enters the clue.
func (c *console) askClue(prompt text, start string) error {
	return c.ask(c.word(prompt), func(line string) error {
		clue, err := c.parseClue(start + " " + line)
		if err != nil {
			return err
		}
		return c.enter(clue)
	})
}

func (c *console) question() error {
	var call numeron.Number
	err := c.ask(c.word(askCall), func(line string) (err error) {
		if clue, _ := c.parseClue(line); clue != nil {
			return c.enter(clue) // it came with its answer
		}
		call, err = c.game.Rules().ParseNumber(line)
		return err
	})
	if err != nil || call == "" {
		return err
	}
	return c.askClue(askAnswer, string(call))
}

// checkItems returns an error if the rules have no items.
func (c *console) checkItems() error {
	_, err := c.game.Partition(numeron.Shuffle{})
	return err
}

func (c *console) anyItem() error {
	if err := c.checkItems(); err != nil {
		return err
	}
	item, err := c.choose(askItem, items...)
	if err != nil {
		return err
	}
	return c.item(item)
}

// item asks for the use of an item.
func (c *console) item(item text) error {
	if err := c.checkItems(); err != nil {
		return err
	}
	switch item {
	case double:
		c.say(whoseDouble)
		card, err := c.askNumber(askShown, 1, c.game.Digits())
		if err != nil {
			return err
		}
		return c.askClue(askDigit, fmt.Sprint("double ", card))
	case target:
		return c.target()
	case highLow:
		return c.askClue(askHalves, item.en)
	case slash:
		return c.askClue(askSpread, item.en)
	case change:
		card, err := c.askNumber(askChanged, 1, c.game.Digits())
		if err != nil {
			return err
		}
		half, err := c.choose(askHalf, low, high)
		if err != nil {
			return err
		}
		return c.enter(numeron.Change{Position: card - 1, High: half == high})
	}
	return c.enter(numeron.Shuffle{})
}

func (c *console) target() error {
	digit, err := c.askNumber(askTarget, 0, 9)
	if err != nil {
		return err
	}
	found, err := c.choose(askFound, no, yes)
	if err != nil {
		return err
	}
	if found == no {
		return c.enter(numeron.Target{Digit: digit})
	}
	card, err := c.askNumber(askWhere, 1, c.game.Digits())
	if err != nil {
		return err
	}
	return c.enter(numeron.Target{Digit: digit, Found: true, Position: card - 1})
}

// enter applies a clue. A contradiction is reported with its suspects, and leaves the game as it was.
func (c *console) enter(clue numeron.Clue) error {
	game, err := c.game.Apply(clue)
	if errors.Is(err, numeron.ErrContradiction) {
		c.show(c.language.Suspects(c.game, clue))
		c.say(notEntered)
		return nil
	}
	if err != nil {
		return err
	}
	c.game = game
	if call, ok := clue.(numeron.Call); ok && call.Eat == game.Digits() {
		c.say(youWin, call.Number)
	} else {
		c.say(possibilities, game.Count())
	}
	return nil
}

func (c *console) undo() {
	history := c.game.History()
	if len(history) == 0 {
		c.say(nothingToUndo)
		return
	}
	c.game = c.game.Undo()
	c.say(tookBack, c.language.Clue(history[len(history)-1]))
	c.say(possibilities, c.game.Count())
}

func (c *console) think(ctx context.Context) error {
	c.say(possibilities, c.game.Count())
	if c.game.Count() <= longestList {
		c.show("  " + strings.Trim(fmt.Sprint(c.game.Possibilities()), "[]"))
	}
	if err := c.advise(ctx); err != nil {
		return err
	}
	random, err := c.random(ctx, c.game)
	if err != nil {
		return err
	}
	c.say(randomCall, random)
	if chances := c.game.Chances(); chances[0].Probability > chances[len(chances)-1].Probability {
		c.say(likeliest, chances[0].Number, 100*chances[0].Probability)
	}
	for _, item := range c.game.RankItems() {
		// A Double clue comes from the opponent's item, so it is nothing that the player can ask for.
		if _, isDouble := item.Question.(numeron.Double); !isDouble && item.ExpectedCount < float64(c.game.Count()) {
			c.say(bestItem, c.describeQuestion(item.Question), item.ExpectedCount)
			break
		}
	}
	return nil
}

func (c *console) advise(ctx context.Context) error {
	if c.analyzer.Mode == numeron.Optimal { // to score every call would take far longer
		best, err := c.analyzer.Best(ctx, c.game)
		if err == nil {
			c.say(bestCall, best)
		}
		return err
	}
	ranked, err := c.analyzer.Rank(ctx, c.game)
	if err == nil {
		c.say(bestCall, ranked[0].Number)
		c.show("  " + c.language.Advice(ranked[0]))
	}
	return err
}

func (c *console) describeQuestion(question numeron.Clue) string {
	switch question := question.(type) {
	case numeron.Target:
		return c.word(targetOn, question.Digit)
	case numeron.HighLow:
		return c.word(highLow)
	}
	return c.word(slash)
}
