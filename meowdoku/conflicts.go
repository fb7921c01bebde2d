package meowdoku

// Conflicts lists, in reading order, the marks that break a rule as they stand: cats that touch, the
// cats of a unit that has too many, and the crosses of a unit in which they leave too few cells.
// It gives nothing away, so an app can show it after every tap. It needs no
// solution, and the board need not be a proper puzzle. A mark off the board is an error.
func Conflicts(b Board, m Marks) ([]Cell, error) {
	if err := b.checkCells(); err != nil {
		return nil, err
	}
	if err := m.check(b); err != nil {
		return nil, err
	}
	grid := b.grid()
	start := grid.Start()
	cats, uncrossed, conflicts := grid.NoCells(), start.Open, grid.NoCells()
	for c, mark := range m {
		switch mark {
		case Cat:
			cats.Add(b.index(c))
		case Cross:
			uncrossed.Remove(b.index(c))
		}
	}
	for cat := range cats.All() {
		if cats.Meets(grid.Touching(cat)) {
			conflicts.Add(cat)
		}
	}
	for u := range start.FreeUnits() {
		switch cells := *grid.Cells(u); {
		case cats.Shared(&cells) > b.Stars():
			cells.Keep(&cats)
			conflicts.AddAll(&cells)
		case uncrossed.Shared(&cells) < b.Stars():
			cells.RemoveAll(&uncrossed)
			conflicts.AddAll(&cells)
		}
	}
	return b.cellsIn(&conflicts), nil
}
