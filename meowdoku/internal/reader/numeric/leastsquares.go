package numeric

import "math"

// A Fit finds, by weighted least squares, the unknowns of a small linear model that are expected to be near zero.
type Fit struct {
	normal [][]float64 // the lower triangle of the normal matrix
	target []float64
}

// NewFit starts a fit with one unknown for each spread, the size that it is expected to have.
// That expectation keeps the fit solvable with any number of equations.
func NewFit(spreads []float64) *Fit {
	n := len(spreads)
	f := &Fit{normal: make([][]float64, n), target: make([]float64, n)}
	storage := make([]float64, n*(n+1)/2)
	for i, spread := range spreads {
		f.normal[i], storage = storage[:i+1], storage[i+1:]
		f.normal[i][i] = 1 / (spread * spread)
	}
	return f
}

// Add says that the unknowns, multiplied by terms, sum to value. The weight is one over the error's variance.
func (f *Fit) Add(terms []float64, value, weight float64) {
	for i, term := range terms {
		if term == 0 {
			continue
		}
		term *= weight
		f.target[i] += term * value
		row := f.normal[i]
		for j, other := range terms[:len(row)] {
			row[j] += term * other
		}
	}
}

// Solve returns the unknowns, by Cholesky decomposition in place. It uses up the fit.
func (f *Fit) Solve() []float64 {
	lower, x := f.normal, f.target
	for i, row := range lower {
		for j := range row {
			for k, above := range lower[j][:j] {
				row[j] -= row[k] * above
			}
			if j < i {
				row[j] /= lower[j][j]
				x[i] -= row[j] * x[j]
			}
		}
		row[i] = math.Sqrt(row[i])
		x[i] /= row[i]
	}
	for i := len(x) - 1; i >= 0; i-- {
		x[i] /= lower[i][i]
		for j := range i {
			x[j] -= lower[i][j] * x[i]
		}
	}
	return x
}
