package analysis

import "math"

func abs(n int64) int64 { return max(n, -n) }

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return abs(a)
}

// lcm returns the least common multiple of two positive numbers, or
// math.MaxInt64 if that is too large.
func lcm(a, b int64) int64 {
	factor := a / gcd(a, b)
	if factor > math.MaxInt64/b {
		return math.MaxInt64
	}
	return factor * b
}
