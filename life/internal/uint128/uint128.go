// Package uint128 counts cells exactly, since the plane has room for more than an int64 can hold.
package uint128

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
)

// Count is a whole number below 2^128. Unlike a big.Int it is a plain, comparable value.
type Count struct{ High, Low uint64 }

// Of converts a number that fits.
func Of(n *big.Int) Count {
	low := new(big.Int).And(n, new(big.Int).SetUint64(math.MaxUint64))
	return Count{High: new(big.Int).Rsh(n, 64).Uint64(), Low: low.Uint64()}
}

// Plus returns the sum.
func (c Count) Plus(other Count) Count {
	low, carry := bits.Add64(c.Low, other.Low, 0)
	return Count{c.High + other.High + carry, low}
}

// Times returns the product.
func (c Count) Times(factor uint64) Count {
	high, low := bits.Mul64(c.Low, factor)
	return Count{high + c.High*factor, low}
}

// Less reports whether c is the smaller.
func (c Count) Less(other Count) bool {
	return cmp.Or(cmp.Compare(c.High, other.High), cmp.Compare(c.Low, other.Low)) < 0
}

// Saturated returns the number, or math.MaxInt64 if it is larger.
func (c Count) Saturated() int64 {
	if c.High != 0 {
		return math.MaxInt64
	}
	return int64(min(c.Low, math.MaxInt64))
}

// Big returns the number.
func (c Count) Big() *big.Int {
	n := new(big.Int).SetUint64(c.High)
	return n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(c.Low))
}
