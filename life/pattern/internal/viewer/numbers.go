package viewer

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"lifescope/life/plane"
)

// Positions are fractions of any size, so that none passes through a float.

func whole(n int64) *big.Rat { return new(big.Rat).SetInt64(n) }

// small returns n if it is whole and can be added to a coordinate. Most are, and need no arithmetic on fractions.
func small(n *big.Rat) (int64, bool) {
	const mostBits = 53
	return n.Num().Int64(), n.IsInt() && n.Num().BitLen() <= mostBits
}

// sum takes a missing b for 0.
func sum(a, b *big.Rat) *big.Rat {
	if b == nil {
		return a
	}
	return new(big.Rat).Add(a, b)
}

func difference(a, b *big.Rat) *big.Rat { return new(big.Rat).Sub(a, b) }

func approximate(n *big.Rat) float64 {
	if value, ok := small(n); ok {
		return float64(value)
	}
	value, _ := n.Float64()
	return value
}

// count reads a number of generations.
func count(n *big.Rat) (int64, bool) {
	if !n.IsInt() || !n.Num().IsInt64() || n.Sign() < 0 {
		return 0, false
	}
	return n.Num().Int64(), true
}

// split returns the cell that holds a coordinate, and the place within it.
func split(n *big.Rat) (cell int64, fraction float64, ok bool) {
	floor := new(big.Int).Div(n.Num(), n.Denom())
	if floor.CmpAbs(big.NewInt(plane.Limit)) > 0 {
		return 0, 0, false
	}
	return floor.Int64(), min(approximate(difference(n, whole(floor.Int64()))), math.Nextafter(1, 0)), true
}

// cellAt returns the cell at the offset that the first two values give, or the origin if there are fewer.
func cellAt(origin plane.Cell, values []*big.Rat) (plane.Cell, bool) {
	if len(values) < 2 {
		return origin, true
	}
	x, okX := beyond(origin.X, values[0])
	y, okY := beyond(origin.Y, values[1])
	return plane.Cell{X: x, Y: y}, okX && okY
}

func beyond(origin int64, offset *big.Rat) (cell int64, ok bool) {
	if n, isSmall := small(offset); isSmall {
		return origin + n, max(origin+n, -origin-n) <= plane.Limit
	}
	cell, _, ok = split(sum(whole(origin), offset))
	return cell, ok
}

// spellOffset writes how far a coordinate lies beyond an origin, which may be more than an int64 holds.
func spellOffset(origin, at int64) string {
	if at < origin {
		return "-" + spellOffset(at, origin)
	}
	return strconv.FormatUint(uint64(at-origin), 10)
}

// zoom reads pixels a cell, where -n means 1/n.
func zoom(n *big.Rat) float64 {
	if n.Sign() < 0 {
		return -1 / approximate(n)
	}
	return approximate(n)
}

// spellZoom keeps to LifeViewer's range.
func spellZoom(pixels float64) string {
	const least, most = 1.0 / 32, 64
	if pixels < 1 {
		return spellFloat(-1/max(pixels, least), 3)
	}
	return spellFloat(min(pixels, most), 3)
}

func spell(n *big.Rat) string { return trimZeros(n.FloatString(3)) }

func spellFloat(n float64, places int) string {
	return trimZeros(strconv.FormatFloat(n, 'f', places, 64))
}

func trimZeros(decimal string) string {
	return strings.TrimSuffix(strings.TrimRight(decimal, "0"), ".")
}

// spellSpeed prefers a fraction, with which the view keeps up with a spaceship for ever.
func spellSpeed(speed float64) string {
	const longestPeriod = 10_000
	for period := 1.0; period <= longestPeriod; period++ {
		if cells := math.Round(speed * period); cells/period == speed {
			return big.NewRat(int64(cells), int64(period)).RatString()
		}
	}
	return spellFloat(speed, 12)
}
