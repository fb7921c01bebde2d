package codespace

// Variant is [Rules] without a length.
type Variant struct {
	Without       uint16
	NoLeadingZero bool
	Repeats       bool
}

// Space is a Variant and a length.
type Space struct {
	Variant
	Length int
}

func (v Variant) Rules(length int) Rules { return Rules{length, v.Without, v.NoLeadingZero, v.Repeats} }

func (v Variant) Cards() uint16                      { return v.Rules(0).Cards() }
func (v Variant) CardsAt(position int) uint16        { return v.Rules(0).CardsAt(position) }
func (v Variant) Allows(c Code) bool                 { return v.Rules(0).Allows(c) }
func (v Variant) All(length int) []Code              { return v.Rules(length).All() }
func (v Variant) Reordered(set []Code) []Code        { return v.Rules(set[0].Len()).Reordered(set) }
func (v Variant) Spares(c Code, position int) uint16 { return v.Rules(0).Spares(c, position) }
func (v Variant) Replaced(set []Code, position int, among uint16) []Code {
	return v.Rules(set[0].Len()).Replaced(set, position, among)
}
