package shiritori

import (
	"context"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/asobi/asobi/shiritori/internal/fault"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

var english = phrasebook{
	sentence: func(clause string) string {
		_, size := utf8.DecodeRuneInString(clause)
		return strings.ToUpper(clause[:size]) + clause[size:] + "."
	},
	refusal: englishRefusal,
	reasons: map[error]string{
		ErrUnreadable:  "that word cannot be read, so type it in kana",
		ErrUnknownWord: "that word is not in the word list",
		ErrUsed:        "that word has been played already",
		ErrWrongHead:   "that word starts with the wrong kana",
		ErrLength:      "that word is too short or too long for these rules",
		ErrGameOver:    "the game is already over",
		ErrGiveUp:      "the CPU cannot think of a word, and gives up",
		ErrNoWordList:  "there is no word list",
		ErrNotUTF8:     "the file is not saved as UTF-8",
		ErrTooLarge:    "that is too large to take",

		context.Canceled:         "the search was stopped",
		context.DeadlineExceeded: "the search ran out of time",
	},
	faults: map[fault.Kind]string{
		fault.EmptyList:          "there is no word list: give at least one word",
		fault.TooManyWords:       "there are more than {1} words",
		fault.BadLengths:         "MinLength is {1} and MaxLength {2}: neither may be negative, and the first may not be the greater",
		fault.LateStart:          `cannot start at "{1}": a word has been played already`,
		fault.LongStart:          `cannot start at "{1}": it is more than one kana under these rules`,
		fault.BadRandomness:      "the CPU's Randomness is {1}, and must be from 0 to 1",
		fault.BadVocabulary:      "the CPU's Vocabulary is {1}, and must be from 0 to 1",
		fault.BadName:            `there is no {1} called "{2}": use one of {3}`,
		fault.BadNumber:          "there is no {1} with the number {2}",
		fault.NilValue:           "the {1} is nil",
		fault.NoListToSearch:     "there is no word list, so this open game cannot be searched",
		fault.NoProofWhenOpen:    "nothing can be proven about a game in which any word may be played",
		fault.NoProofWhenLenient: "nothing can be proven about a game under the lenient rule",

		fault.CannotRead:     "reading the word list failed: {1}",
		fault.FileTooLarge:   "the file has more than {1} MB",
		fault.HasNUL:         `the file is not UTF-8 text, and may be a workbook or UTF-16: save it as "CSV UTF-8"`,
		fault.NotUTF8:        `the text is not UTF-8: save it as "CSV UTF-8"`,
		fault.NoWords:        "the file has no words that can be read",
		fault.ColumnsInDoubt: "it is not clear which columns hold the words and their readings: choose among {1}",
		fault.NoSuchColumn:   `the file has no column "{1}": choose among {2}`,
		fault.NumberedRows:   `the name is a number: add a header, "no,name" if the rows are numbered or "name,reading" if these are the words`,

		fault.Unreadable:      `"{1}" cannot be read because of {2}, so give its reading in kana`,
		fault.LongLine:        "the line has more than {1} MB",
		fault.ManyCells:       "the line has more than {1} columns",
		fault.UnclosedQuote:   "a quote is never closed",
		fault.AfterQuote:      `"{1}" follows a closing quote: double any quote inside a quoted cell`,
		fault.EmptyCell:       "the row has nothing in the word's column",
		fault.SeveralLines:    "a word spans several lines: give each word a line of its own, and check the quotes",
		fault.SeveralReadings: `"{1}" may be several readings: put a / between them, or write one reading with no comma or space`,
		fault.SeveralWords:    `"{1}" may be several words: give each a line of its own, or add the header "name" if each line is one word`,
		fault.SaidTwice:       `"{1}" may be a name and its reading: put a comma or tab between them`,
		fault.OtherWord:       `"{1}" is not how "{2}" is read: give each word a line of its own, or name the columns in a header`,
		fault.MaybeComment:    `"{1}" may start a comment or a word: start a comment with # and a space, or put the name in quotes`,
		fault.MaybeHeader:     `"{1}" may start a header or a word: make the first line the header "name,reading"`,
		fault.AboveHeader:     `"{1}" stands above the header, so it is taken for a title`,

		fault.PartTheReading:  "put a comma or tab before a reading, and a # before a title",
		fault.MarkTheTitle:    `start a title with #, and call a header's columns "name" and "reading"`,
		fault.LabelTheReading: `no column called "reading" or 読み is in use`,
		fault.FineIfAHeader:   "if this line is a title or a header, nothing is lost",
	},
	atLine: "line %d: %s", atIndex: "word %d: %s", advised: "%s (%s)",
	column: `%d "%s"`, between: ", ", more: " and others",

	anyWord:     "start with any word",
	noOpening:   "no word in the list has a length that the rules allow",
	nextWord:    "the next word must start with %s",
	noWordLeft:  "no word that starts with %s is left, so the next player loses",
	endedOnN:    `"%s" ends in ン, so its player loses`,
	withReading: "%s (%s)",
	advice:      englishAdvice,
}

func englishAdvice(word string, a Advice) string {
	replies := fmt.Sprintf("%d replies", a.Replies)
	if a.Replies == 1 {
		replies = "1 reply"
	}
	switch {
	case a.Outcome == Wins && a.Replies == 0:
		return fmt.Sprintf(`"%s" wins, as it leaves no reply`, word)
	case a.Outcome == Wins:
		return fmt.Sprintf(`"%s" wins with best play, and leaves %s`, word, replies)
	case a.Outcome == Loses && a.Replies == 0:
		return fmt.Sprintf(`"%s" loses, as it ends in ン`, word)
	case a.Outcome == Loses:
		return fmt.Sprintf(`"%s" loses against best play, and leaves %s`, word, replies)
	}
	return fmt.Sprintf(`"%s" leaves %s, and who wins is not known`, word, replies)
}

func englishRefusal(e *WordError) string {
	word := `"` + showable(e.Word) + `"`
	switch e.Err {
	case ErrUnreadable:
		switch e.Char {
		case 0:
			return "there is no word in that, so write one in kana"
		case utf8.RuneError:
			return word + " is garbled, and cannot be read"
		}
		return fmt.Sprintf("%s cannot be read because of %s, so write it in kana or add its reading, as in 林檎(りんご)", word, showable(string(e.Char)))
	case ErrUnknownWord:
		return word + " is not in the word list"
	case ErrUsed:
		return word + " has been played already"
	case ErrWrongHead:
		if !startsAsWritten(e) {
			return fmt.Sprintf("%s does not start with %s", word, e.Want)
		}
		return fmt.Sprintf("%s starts with %s, but the next word must start with %s", word, e.Got, e.Want)
	case ErrLength:
		return word + " " + englishLength(e)
	case ErrTooLarge:
		return fmt.Sprintf("%s is longer than %d characters", word, spelling.MaxLength)
	}
	return ""
}

func englishLength(e *WordError) string {
	switch {
	case e.MinLength == e.MaxLength:
		return fmt.Sprintf("has %d kana, and a word must have exactly %d", e.Length, e.MinLength)
	case e.Length < e.MinLength:
		return fmt.Sprintf("has %d kana, and a word must have at least %d", e.Length, e.MinLength)
	}
	return fmt.Sprintf("has %d kana, and a word may have at most %d", e.Length, e.MaxLength)
}
