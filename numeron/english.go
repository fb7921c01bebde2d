package numeron

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/internal/typed"
	"github.com/asobi/asobi/numeron/internal/cluetext"
)

type english struct{}

func (en english) move(e event) string {
	who, s, own, other := "Your opponent", "s", "their", "your"
	if e.mine {
		who, s, own, other = "You", "", "your", "their"
	}
	uses := fmt.Sprintf("%s use%s %v", who, s, e.item)
	newSecret := ""
	if e.secret != "" {
		newSecret = fmt.Sprintf(" Your number is now %s.", e.secret)
	}
	switch c := e.clue.(type) {
	case Call:
		return fmt.Sprintf("%s call%s %s: %d Eat, %d Bite.", who, s, c.Number, c.Eat, c.Bite)
	case Double:
		return fmt.Sprintf("%s pick%s %s %s card: it is %d.", who, s, other, en.ordinal(c.Position), c.Digit)
	case Target:
		if c.Found {
			return fmt.Sprintf("%s on %d: it is %s %s card.", uses, c.Digit, other, en.ordinal(c.Position))
		}
		return fmt.Sprintf("%s on %d: it is not in %s number.", uses, c.Digit, other)
	case HighLow:
		return fmt.Sprintf("%s: %s cards are %s (low is 0 to 4, high is 5 to 9).", uses, other, en.halves(c))
	case Slash:
		return fmt.Sprintf("%s: %s largest digit minus %[2]s smallest is %d.", uses, other, int(c))
	case Shuffle:
		if e.mine {
			return uses + "." + newSecret
		}
		return uses + ": their cards may now be in any order."
	case Change:
		return fmt.Sprintf("%s: %s %s card is swapped for another %s.%s", uses, own, en.ordinal(c.Position), en.half(c.High), newSecret)
	}
	if e.item == doubleItem {
		return fmt.Sprintf("%s: two calls this turn, at the price of showing one of %s cards.", uses, own)
	}
	return fmt.Sprintf("%s leave%s %s cards as they are.", who, s, own)
}

func (english) ordinal(position int) string {
	if names := []string{"1st", "2nd", "3rd"}; 0 <= position && position < len(names) {
		return names[position]
	}
	return fmt.Sprintf("%dth", position+1)
}

func (english) half(high bool) string {
	if high {
		return "high one (5 to 9)"
	}
	return "low one (0 to 4)"
}

func (english) halves(h HighLow) string {
	return strings.TrimSuffix(strings.NewReplacer("H", "high, ", "L", "low, ").Replace(string(h)), ", ")
}

func (english) outcome(won bool) string {
	if won {
		return "You found their number. You win!"
	}
	return "Your opponent found your number. You lose."
}

func (english) waiting() string { return "It is your opponent's move." }

func (english) reveal(secret Number) string { return fmt.Sprintf("Their number was %s.", secret) }

func (en english) prompt(v View) string {
	offers := en.list(v.usable().words(byItem{
		doubleItem: `"double"`, targetItem: `"target" with a digit`, highLowItem: `"highlow"`, slashItem: `"slash"`,
		shuffleItem: `"shuffle"`, changeItem: `"change"`,
	}), "or")
	switch {
	case v.Stage == Defend:
		return fmt.Sprintf(`Your opponent is about to attack your %s. Type "pass", or defend with %s and your new number.`, cmp.Or(v.Secret, "number"), offers)
	case v.Stage == Show:
		return fmt.Sprintf("Which of their cards do you want to see? Type 1 to %d, counting from the left.", v.Known.Digits())
	case offers != "":
		return fmt.Sprintf("Call a %d-digit number, or first use an item: %s.", v.Known.Digits(), offers)
	case v.Calls == 2:
		return fmt.Sprintf("Call a %d-digit number, the first of two.", v.Known.Digits())
	}
	return fmt.Sprintf("Call a %d-digit number.", v.Known.Digits())
}

func (english) list(words []string, conjunction string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
	}
	return strings.Join(words, "")
}

func (en english) secretPrompt(r Rules) string {
	return fmt.Sprintf("Choose your secret number: %s.", en.numbers(r))
}

// numbers describes the legal numbers.
func (english) numbers(r Rules) string {
	text := fmt.Sprintf("%d different digits from %s", r.Digits, cmp.Or(r.Cards, "0 to 9"))
	if r.Repeats {
		text = fmt.Sprintf("%d digits from %s, which may repeat", r.Digits, cmp.Or(r.Cards, "0 to 9"))
	}
	if r.NoLeadingZero {
		text += ", not starting with 0"
	}
	return text
}

func (en english) instructions(r Rules, items Items) []string {
	lines := []string{
		fmt.Sprintf("Each player hides a number: %s. Take turns to call a guess, and be the first to call the other's.", en.numbers(r)),
		"Each call is answered with Eat, the digits in the right place, and Bite, the digits that belong in another place.",
	}
	if items != (Items{}) {
		lines = append(lines, "Each item works once, and you can use one before each attack, yours or theirs:")
	}
	return append(lines, items.words(byItem{
		doubleItem:  "- Double (attack): call twice in a row, but show the card of yours that your opponent picks.",
		targetItem:  "- Target (attack): ask whether their number has a digit, and where.",
		highLowItem: "- HighLow (attack): learn which of their cards are low (0 to 4) and which are high (5 to 9).",
		slashItem:   "- Slash (attack): learn their largest digit minus their smallest.",
		shuffleItem: "- Shuffle (defence): put your cards in any order, even the same one.",
		changeItem:  "- Change (defence): swap one card, low for low or high for high. They learn its place, and whether it is low or high.",
	})...)
}

func (en english) status(v View) []string {
	items := func(items Items) string {
		return cmp.Or(en.list(items.words(itemNames), "and"), "no items")
	}
	possible := func(c Calculator) string {
		if c.Count() == 1 {
			return "just 1 possibility"
		}
		return fmt.Sprintf("%d possibilities", c.Count())
	}
	return []string{
		fmt.Sprintf("Your number%s has %s for your opponent. You hold %s.", en.aside(v.Secret), possible(v.Exposed), items(v.Items)),
		fmt.Sprintf("Their number has %s for you. They hold %s.", possible(v.Known), items(v.TheirItems)),
	}
}

func (english) aside(secret Number) string {
	if secret == "" {
		return ""
	}
	return fmt.Sprintf(", %s,", secret)
}

func (english) outlook(percent int) string {
	return fmt.Sprintf("Your chance to win is about %d%%.", percent)
}

func (english) levels() [Beginner + 1]string {
	return [...]string{Expert: "Expert", Casual: "Casual", Beginner: "Beginner"}
}

func (en english) refusal(r *refusal) string {
	text := typed.Excerpt(r.text)
	switch r.reason {
	case digitsOutOfRange:
		return fmt.Sprintf("A game has 3, 4 or 5 digits, not %d.", r.value)
	case cardNotADigit:
		return fmt.Sprintf("The cards cannot include %q: list each digit, such as 123456.", r.char)
	case cardListedTwice:
		return fmt.Sprintf("The cards list %c twice: list each digit once.", r.char)
	case tooFewCards:
		return fmt.Sprintf("The cards %s are not enough for a %d-digit number.", text, r.digits)
	case notADigit:
		return fmt.Sprintf("%q is not a digit: use only 0 to 9.", r.char)
	case lengthOutOfRange, wrongLength:
		length := "3, 4 or 5"
		if r.digits != 0 {
			length = fmt.Sprint(r.digits)
		}
		if text == "" {
			return fmt.Sprintf("Type a number of %s digits.", length)
		}
		return fmt.Sprintf("The number needs %s digits, and %q has %d.", length, text, len(r.text))
	case repeatedDigit:
		return fmt.Sprintf("%s has more than one %c, and the digits must all differ.", text, r.char)
	case notACard:
		return fmt.Sprintf("%s has the digit %c, and this game uses only %s.", text, r.char, r.cards)
	case leadingZero:
		return fmt.Sprintf("%s starts with 0, which this game does not allow.", text)
	case impossibleResult:
		return fmt.Sprintf("%d Eat, %d Bite cannot happen with %d digits.", r.result.Eat, r.result.Bite, r.digits)
	case impossibleSlash:
		return fmt.Sprintf("With %d digits, Slash gives %d to 9, not %d.", r.digits, r.digits-1, r.value)
	case impossibleClue:
		return "No number in this game could give that answer."
	case positionOutOfRange:
		return fmt.Sprintf("Pick a card from 1 to %d, counting from the left.", r.digits)
	case digitOutOfRange:
		return fmt.Sprintf("Pick a digit from 0 to 9, not %d.", r.value)
	case digitNotInPlay:
		return fmt.Sprintf("This game has no %d: it uses only %s.", r.value, r.cards)
	case notHighOrLow:
		return fmt.Sprintf("Write H (5 to 9) or L (0 to 4) for each card, not %q.", r.char)
	case wrongHighLowLength:
		return fmt.Sprintf("Write H or L for each of the %d cards: %q has %d.", r.digits, text, utf8.RuneCountInString(r.text))
	case itemWithRepeats:
		return "A game that allows repeated digits has no items."
	case noSpareCard:
		return fmt.Sprintf("Your %s card cannot be changed, since no other card of its half, low or high, can take its place.", en.ordinal(r.value))
	case matchOver:
		return "The match is already over."
	case notMyMove:
		return "It is not your move yet."
	case wrongStage:
		return [...]string{
			Defend:  "Your opponent attacks next, so you can only pass, Shuffle or Change.",
			Attack:  "It is your attack, so call a number or use an attacking item.",
			Show:    "First pick the card that your opponent must show, by its place from the left.",
			Calling: "You have used an item this turn, so now call a number.",
		}[r.stage]
	case itemNotHeld:
		return fmt.Sprintf("You have no %v left.", r.item)
	case noTargetDigit:
		return `Target needs one digit to ask about, such as "target 5".`
	case noNewSecret:
		return fmt.Sprintf("%v needs your whole new number after it.", r.item)
	case strayNewSecret:
		return "Only Shuffle and Change can alter your number."
	case notAShuffle:
		return fmt.Sprintf("Shuffle only reorders your cards, and %s has different ones.", text)
	case notAChange:
		return fmt.Sprintf("Change cannot make %s: it swaps just one card, low (0 to 4) for low or high (5 to 9) for high.", text)
	case viewNoSecret:
		return "Enter your own number first."
	case viewRulesDiffer:
		return "The two players' records have different rules, or numbers of different lengths."
	case viewSecretRuledOut:
		return fmt.Sprintf("Your number, %s, does not fit the answers that you have given.", text)
	case viewCalls:
		return fmt.Sprintf("The calls left cannot be %d now: there are 2 just after a Double, and otherwise 1.", r.value)
	case viewNoDefence:
		return "The defender has neither Shuffle nor Change, so the turn starts with the attack."
	case viewDoubleUnused:
		return "A Double is under way, yet the attacker has not spent one."
	case textTooLong:
		return "That text is too long to read."
	case tooManyClues:
		return fmt.Sprintf("A game can hold at most %d clues.", MaxClues)
	case unreadableLine:
		problem := en.problem(r.problem)
		return strings.ToUpper(problem[:1]) + problem[1:] + "."
	case otherRules:
		return "That is not a rule of this game."
	case notAMove:
		return fmt.Sprintf("%q is not a move: type %s.", text, [...]string{
			Defend: `"pass", or an item's name and your new number`, Attack: "a number, or an item's name",
			Show: "the card's place from the left, as a digit", Calling: "a number"}[r.stage])
	case unknownName:
		if r.names != nil {
			return fmt.Sprintf("%q is not a choice here: pick %s.", text, en.list(r.names, "or"))
		}
	case notOneClue:
		return fmt.Sprintf("Give exactly one clue here, not %d.", r.value)
	case otherKindOfClue:
		return fmt.Sprintf("%q is another kind of clue than the one needed here.", text)
	case badJSON, falseAnswer:
		return "The saved data is damaged, and cannot be read."
	case noMatch:
		return "No match has been started."
	case negativeMaxCalls:
		return fmt.Sprintf("The limit on calls cannot be %d.", r.value)
	case mixedSecrets:
		return fmt.Sprintf("The numbers must all have %d digits, and %s does not.", r.digits, text)
	}
	return "The program made a mistake, through no fault of yours."
}

// problem is a clause, which an error's own text uses too.
func (english) problem(p cluetext.Problem) string {
	switch p {
	case cluetext.NotUTF8:
		return "the text is not UTF-8: save or decode it as UTF-8"
	case cluetext.BadCall:
		return `write a call and its answer, such as "123 0E1B"`
	case cluetext.MoreAfterAnswer:
		return "there is more after the answer: write one clue a line, and start a comment with #"
	case cluetext.LoneB:
		return `B alone may mean bites or bulls: give both counts, such as "0E1B"`
	case cluetext.UnevenDigits:
		return `write the call's digits together, with no line number before them, such as "123 0E1B"`
	case cluetext.SwappedColumns:
		return "the columns must be the number, Eat (hit, bull) and Bite (blow, cow), in that order; a title starts with #"
	case cluetext.BadDouble:
		return `write "double POSITION DIGIT", such as "double 1 7"`
	case cluetext.BadTarget:
		return `write "target DIGIT POSITION" or "target DIGIT no", such as "target 7 1"`
	case cluetext.BadHighLow:
		return `write "highlow" and then H or L for each digit, such as "highlow HLH"`
	case cluetext.BadSlash:
		return `write the largest digit minus the smallest, such as "slash 7"`
	case cluetext.BadShuffle:
		return `write "shuffle" alone`
	case cluetext.BadChange:
		return `write "change POSITION high" or "change POSITION low", such as "change 0 low"`
	case cluetext.BadSetting:
		return `write each rule on its own line, as "digits 4", "cards 123456", "no leading zero" or "repeats"; a title starts with #`
	case cluetext.LateSetting:
		return "the number of digits, and any other rule, comes before the clues"
	case cluetext.DigitsDiffer, cluetext.CardsDiffer:
		return "an earlier line says otherwise"
	}
	return `a clue is a call such as "123 0E1B", or starts with double, target, highlow, slash, shuffle or change; a title or comment starts with #`
}

func (english) kind(err error) string {
	switch err {
	case ErrContradiction:
		return "That does not fit the earlier clues, so one of the answers is wrong."
	case ErrLength:
		return "That has the wrong number of digits."
	case ErrRepeatedDigit:
		return "The digits must all differ."
	case ErrCard:
		return "That digit is not used in this game."
	case ErrLeadingZero:
		return "In this game a number cannot start with 0."
	case ErrImpossibleAnswer:
		return "No number could give that answer."
	case ErrNotAMove:
		return "That is not a move."
	case ErrNotNow:
		return "That move cannot be made now."
	case ErrNoItem:
		return "You do not hold that item."
	case ErrNewSecret:
		return "That move cannot make that new number."
	}
	return "That is not a value that can be used here."
}

func (english) contradiction(clue Clue) string {
	what := "That " + itemOf(clue).String()
	if call, ok := clue.(Call); ok {
		what = call.String()
	}
	return what + " does not fit the earlier clues, so one of the answers is wrong."
}

func (english) inLine(e *LineError, cause string) string {
	return fmt.Sprintf("Line %d, %q: %s", e.Line, typed.Excerpt(e.Text), cause)
}

func (english) textPositions(digits int) string {
	return fmt.Sprintf("In written clues the leftmost position is 0, so use 0 to %d.", digits-1)
}

func (english) damagedMatch(move int) string {
	if move == 0 {
		return "The saved match is damaged, and cannot be resumed."
	}
	return fmt.Sprintf("The saved match is damaged at move %d, and cannot be resumed.", move)
}

func (english) strategyFailed() string {
	return "The simulation stopped, because its strategy gave no legal call."
}
