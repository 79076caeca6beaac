// Package text reads and writes the numbers and messages that people type and
// see. The command line and the window share it, and it knows nothing of Life.
package text

import (
	"fmt"
	"image"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// maxBits bounds the numbers on the way to a count. A few typed powers could otherwise take minutes to multiply.
const maxBits = 4096

// ParseGenerations reads a count such as 1000, 1,000, 1e6, 2.5e9, 2^30 or 3*2^20.
func ParseGenerations(text string) (int64, error) {
	product := big.NewRat(1, 1)
	for factor := range strings.SplitSeq(strings.ReplaceAll(strings.ToLower(text), "**", "^"), "*") {
		base, exponent, ok := parsePower(factor)
		if !ok {
			return 0, fmt.Errorf("%q is not a number of generations: write one like 1000, 1e6 or 2^30", text)
		}
		if bitsOf(product)+bitsOf(base)*exponent > maxBits {
			return 0, fmt.Errorf("%q has too many digits: the limit is 2^63 - 1 generations", text)
		}
		for range exponent {
			product.Mul(product, base)
		}
	}
	switch {
	case !product.IsInt():
		return 0, fmt.Errorf("%q is not a whole number of generations", text)
	case !product.Num().IsInt64():
		return 0, fmt.Errorf("%q is too many generations: the limit is 2^63 - 1", text)
	}
	return product.Num().Int64(), nil
}

func bitsOf(n *big.Rat) int { return max(n.Num().BitLen(), n.Denom().BitLen()) }

func parsePower(text string) (base *big.Rat, exponent int, ok bool) {
	baseText, exponentText, raised := strings.Cut(text, "^")
	base, ok = parseDecimal(baseText)
	if !raised {
		return base, 1, ok
	}
	power, err := strconv.ParseUint(strings.TrimSpace(exponentText), 10, 10)
	return base, int(power), ok && err == nil
}

// parseDecimal is exact, where a float would round 1e18+1. Separators must stand between
// groups of three, so that a decimal comma is refused and not misread.
func parseDecimal(text string) (*big.Rat, bool) {
	text = strings.TrimSpace(text)
	if n, err := strconv.ParseUint(text, 10, 64); err == nil {
		return new(big.Rat).SetUint64(n), true
	}
	if !regexp.MustCompile(`^(\d+|\d\d?\d?([,_ ]\d\d\d)+)(\.\d+)?(e\+?\d\d?\d?)?$`).MatchString(text) {
		return nil, false
	}
	return new(big.Rat).SetString(strings.NewReplacer(",", "", "_", "", " ", "").Replace(text))
}

// ParseBytes reads a memory size such as 512MiB, 2 GB or 1.5g. MB is a million
// bytes; MiB and a bare M are 2^20.
func ParseBytes(text string) (int64, error) {
	lower := strings.ToLower(strings.TrimSpace(text))
	number := strings.TrimRight(lower, "kmgtib")
	size, ok := parseDecimal(number)
	unit, known := unitSize(lower[len(number):])
	if !ok || !known {
		return 0, fmt.Errorf("%q is not a memory size: write one like 512MiB or 2GB", text)
	}
	size.Mul(size, big.NewRat(unit, 1))
	bytes := new(big.Int).Quo(size.Num(), size.Denom())
	if !bytes.IsInt64() {
		return 0, fmt.Errorf("%q is too large a memory size", text)
	}
	return bytes.Int64(), nil
}

func unitSize(unit string) (int64, bool) {
	binary, decimal := int64(1), int64(1)
	for _, prefix := range []string{"", "k", "m", "g", "t"} {
		switch unit {
		case prefix, prefix + "i", prefix + "ib":
			return binary, true
		case prefix + "b":
			return decimal, true
		}
		binary, decimal = binary*1024, decimal*1000
	}
	return 0, false
}

// ParseSize reads a size in pixels, such as "800x600".
func ParseSize(text string) (image.Point, error) {
	width, height, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(text), "x")
	x, errX := strconv.Atoi(width)
	y, errY := strconv.Atoi(height)
	if errX != nil || errY != nil || x < 1 || y < 1 {
		return image.Point{}, fmt.Errorf("%q is not a width and a height in pixels, such as 800x600", text)
	}
	return image.Pt(x, y), nil
}

// Bytes writes a memory size to one decimal place at most: "512 MiB", "1.5 GiB".
func Bytes(n int64) string {
	size, units := float64(n), []string{"B", "KiB", "MiB", "GiB", "TiB"}
	for size >= 1024 && len(units) > 1 {
		size, units = size/1024, units[1:]
	}
	return strings.TrimSuffix(strconv.FormatFloat(size, 'f', 1, 64), ".0") + " " + units[0]
}

// Commas writes a whole number in groups of three digits: "1,103".
func Commas[T int | int64 | uint64 | *big.Int](n T) string {
	text := fmt.Sprint(n)
	for at := len(text) - 3; at > 0 && text[at-1] != '-'; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}
