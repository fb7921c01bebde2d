// Package numeric holds the arithmetic that the reader's stages share: quantiles, which ignore
// outliers, least squares by Cholesky decomposition, and disjoint sets (union-find).
package numeric
