package rulefile

import (
	"image/color"
	"strconv"
	"strings"
	"unicode"
)

// As in Golly, a line about looks that makes no sense is passed over: it is no reason to refuse a rule.

// Palette returns the colours that the file gives to a rule of so many states.
func (l Looks) Palette(states int) map[uint8]color.RGBA {
	colours := map[uint8]color.RGBA{}
	for _, line := range (section{body: l.Colours}).lines() {
		switch n := leadingBytes(line); {
		case len(n) >= 6:
			steps := max(1, states-2)
			for i := range states - 1 {
				mix := func(from, to uint8) uint8 { return uint8((int(from)*(steps-i) + int(to)*i + steps/2) / steps) }
				colours[uint8(i+1)] = color.RGBA{mix(n[0], n[3]), mix(n[1], n[4]), mix(n[2], n[5]), 255}
			}
		case len(n) >= 4 && int(n[0]) < states:
			colours[n[0]] = color.RGBA{n[1], n[2], n[3], 255}
		}
	}
	return colours
}

// leadingBytes returns the numbers from 0 to 255 with which a line begins.
func leadingBytes(line string) (numbers []uint8) {
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		number, err := strconv.ParseUint(word, 10, 8)
		if err != nil {
			break
		}
		numbers = append(numbers, uint8(number))
	}
	return numbers
}

// StateName returns the name that the file gives to a state, or "".
func (l Looks) StateName(state uint8) (name string) {
	number := strconv.Itoa(int(state))
	for line := range strings.Lines(l.Names) {
		rest, ok := strings.CutPrefix(line, number)
		if trimmed := strings.TrimLeftFunc(rest, unicode.IsSpace); ok && trimmed != rest {
			name = strings.TrimSpace(trimmed)
		}
	}
	return name
}
