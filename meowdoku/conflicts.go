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
	cats, crosses := m.sets(b, grid)
	conflicts := grid.NoCells()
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
		case cells.Count()-crosses.Shared(&cells) < b.Stars():
			cells.Keep(&crosses)
			conflicts.AddAll(&cells)
		}
	}
	return b.cellsIn(&conflicts), nil
}
