package codespace

// Items is a set of items, or one of them.
type Items uint8

// The items.
const (
	Double Items = 1 << iota
	Target
	HighLow
	Slash
	Shuffle
	Change

	Defences = Shuffle | Change
	ItemSets = 2 * Change // bounds Items
)

// List returns each item of a set, in the order above.
func (set Items) List() (items []Items) {
	for item := Double; item <= Change; item <<= 1 {
		if set&item != 0 {
			items = append(items, item)
		}
	}
	return items
}
