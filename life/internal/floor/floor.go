// Package floor divides as a grid needs: rounding down, also left of the origin.
package floor

// Div divides by a positive d, rounding down.
func Div(n, d int64) int64 {
	if n%d < 0 {
		return n/d - 1
	}
	return n / d
}

// Mod returns the remainder of Div, which is never negative.
func Mod(n, d int64) int64 { return n - Div(n, d)*d }
