package numeron

import "github.com/asobi/asobi/numeron/internal/duel"

// Items says which items a player holds. Each can be used once.
type Items struct{ Double, Target, HighLow, Slash, Shuffle, Change bool }

// AllItems returns all six items.
func AllItems() Items { return Items{true, true, true, true, true, true} }

// item is one of the six.
type item int

const (
	noItem item = iota
	doubleItem
	targetItem
	highLowItem
	slashItem
	shuffleItem
	changeItem
)

var everyItem = [...]item{doubleItem, targetItem, highLowItem, slashItem, shuffleItem, changeItem}

// itemOf returns the item that a question uses.
func itemOf(question Clue) item {
	switch question.(type) {
	case Double:
		return doubleItem
	case Target:
		return targetItem
	case HighLow:
		return highLowItem
	case Slash:
		return slashItem
	case Shuffle:
		return shuffleItem
	case Change:
		return changeItem
	}
	return noItem
}

func (i item) defends() bool { return i == shuffleItem || i == changeItem }

// byItem has a text for each item.
type byItem [len(everyItem) + 1]string

var itemNames = byItem{"", "Double", "Target", "HighLow", "Slash", "Shuffle", "Change"}

func (i item) String() string { return itemNames[i] }

// words returns the text of each item that is held.
func (items Items) words(texts byItem) (words []string) {
	for _, i := range everyItem {
		if items.has(i) {
			words = append(words, texts[i])
		}
	}
	return words
}

func (items *Items) field(i item) *bool {
	return [...]*bool{new(bool), &items.Double, &items.Target, &items.HighLow, &items.Slash, &items.Shuffle, &items.Change}[i]
}

func (items Items) has(i item) bool { return *items.field(i) }

func (items Items) without(i item) Items {
	*items.field(i) = false
	return items
}

func (items Items) canDefend() bool { return items.Shuffle || items.Change }

// set returns the items in the form that the engine uses.
func (items Items) set() (set duel.Items) {
	for i, bit := range [...]duel.Items{duel.Double, duel.Target, duel.HighLow, duel.Slash, duel.Shuffle, duel.Change} {
		if items.has(everyItem[i]) {
			set |= bit
		}
	}
	return set
}

func (s space) checkItems(items Items) error {
	if s.Repeats && items != (Items{}) {
		return &refusal{reason: itemWithRepeats}
	}
	return nil
}
