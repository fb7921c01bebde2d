package ladder

import "github.com/asobi/asobi/meowdoku/internal/queens"

// With one star a cat fills all of its units, so what it rules out is the same in every fit, and a whole
// set of cells can be tested at once. Grid.Blockers does that for one unit, and this file for two.
// BenchmarkOneStar shows what they save over agreed.

// attackedByEveryWay returns the open cells that are attacked however u and v get their cats.
func (r *reasoner) attackedByEveryWay(at *queens.Position, u, v queens.Unit) queens.Set {
	always, inU, inV := at.Open, r.grid.Cells(u), r.grid.Cells(v)
	always.RemoveAll(inU) // a cell of either that is in no way at all is a blocker of the other
	always.RemoveAll(inV)
	for first := range at.Open.AllShared(inU) {
		r.work += moveWork
		left := at.Open
		r.grid.RemoveAttacked(&left, first)

		// A cell is safe from this way unless the first cat attacks it, or every second cat does.
		safe := always
		safe.Keep(&left)
		if !inV.Has(first) {
			bySecond := safe
			for second := range left.AllShared(inV) {
				if r.work++; !r.grid.KeepAttacked(&bySecond, second) {
					break
				}
			}
			safe.RemoveAll(&bySecond)
		}
		if always.RemoveAll(&safe); always.Empty() {
			break
		}
	}
	return always
}
