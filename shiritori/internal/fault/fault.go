// Package fault lists what can go wrong other than a refused word, so that each language can word all of it.
package fault

// A Kind is one thing that can go wrong. Its comment gives the facts that come with it, in order.
type Kind int

const (
	None Kind = iota

	// In a call.
	EmptyList
	TooManyWords  // the limit
	BadLengths    // MinLength, MaxLength
	LateStart     // the kana
	LongStart     // the kana
	BadRandomness // the value
	BadVocabulary // the value
	BadName       // the enum's type, the value, its names
	BadNumber     // the enum's type, the value
	NilValue      // what is nil
	NoListToSearch
	NoProofWhenOpen
	NoProofWhenLenient

	// In a whole file.
	CannotRead   // the reader's error
	FileTooLarge // the limit in MB
	HasNUL
	NotUTF8
	NoWords
	ColumnsInDoubt // the columns
	NoSuchColumn   // the one asked for, the columns
	NumberedRows

	// In a line of a file.
	Unreadable // the name, and the reading or the character at fault
	LongLine   // the limit in MB
	ManyCells  // the limit
	UnclosedQuote
	AfterQuote // the text
	EmptyCell
	SeveralLines
	SeveralReadings // the cell
	SeveralWords    // the cell
	SaidTwice       // the cell
	OtherWord       // the reading, the name
	MaybeComment    // the first cell
	MaybeHeader     // the first cell
	AboveHeader     // the first cell

	// Advice that goes with a line's fault.
	PartTheReading
	MarkTheTitle
	LabelTheReading
	FineIfAHeader

	// Kinds is how many there are.
	Kinds
)
