package numeron

import "github.com/asobi/asobi/numeron/internal/codespace"

// Items says which items a player holds. Each can be used once.
type Items struct{ Double, Target, HighLow, Slash, Shuffle, Change bool }

// AllItems returns all six items.
func AllItems() Items { return Items{true, true, true, true, true, true} }

// fields lists the items in the order of their bits.
func (items *Items) fields() [6]*bool {
	return [...]*bool{&items.Double, &items.Target, &items.HighLow, &items.Slash, &items.Shuffle, &items.Change}
}

func (items Items) packed() (set codespace.Items) {
	for bit, held := range items.fields() {
		if *held {
			set |= 1 << bit
		}
	}
	return set
}

func (items Items) has(anyOf codespace.Items) bool { return items.packed()&anyOf != 0 }

func (items Items) canDefend() bool { return items.has(codespace.Defences) }

func (items Items) without(spent codespace.Items) Items {
	for bit, held := range items.fields() {
		*held = *held && spent>>bit&1 == 0
	}
	return items
}

// itemOf returns the item that a question uses, or 0.
func itemOf(question Clue) codespace.Items {
	switch question.(type) {
	case Double:
		return codespace.Double
	case Target:
		return codespace.Target
	case HighLow:
		return codespace.HighLow
	case Slash:
		return codespace.Slash
	case Shuffle:
		return codespace.Shuffle
	case Change:
		return codespace.Change
	}
	return 0
}

func movesCards(clue Clue) bool { return itemOf(clue)&codespace.Defences != 0 }

func (s space) checkItems(items Items) error {
	if s.Repeats && items != (Items{}) {
		return refuse(ErrNoItem, itemWithRepeats, nil)
	}
	return nil
}
