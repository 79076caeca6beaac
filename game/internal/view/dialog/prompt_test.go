package dialog

import (
	"math"
	"testing"

	"lifescope/life/plane"
)

// check reads each text as the answer to a question, which must give the wanted value, and refuse the bad texts.
func check[T comparable](t *testing.T, ask func(apply func(T)) Question, good map[string]T, bad ...string) {
	t.Helper()
	var got T
	question := ask(func(value T) { got = value })
	for text, want := range good {
		answer, err := question.Read(text)
		if err != nil {
			t.Errorf("%q: %v", text, err)
			continue
		}
		answer.Apply()
		if got != want {
			t.Errorf("%q gave %v, want %v", text, got, want)
		}
	}
	for _, text := range bad {
		if answer, err := question.Read(text); err == nil {
			t.Errorf("%q was read as %q", text, answer.Meaning)
		}
	}
}

func TestGeneration(t *testing.T) {
	check(t, func(apply func(int64)) Question { return Generation(100, 10, apply) },
		map[string]int64{"1e9": 1e9, "2^40": 1 << 40, "+500": 600, "-20": 80, "1,103": 1103, "9223372036854775807": math.MaxInt64},
		"9", "-91", "+9223372036854775807", "2^63", "soon", "+", "1.5")
}

func TestCell(t *testing.T) {
	check(t, Cell, map[string]plane.Cell{
		"3,4": {X: 3, Y: 4}, "(3, -4)": {X: 3, Y: -4}, "x 1,000 y -2,000": {X: 1000, Y: -2000}, "2^62 -1e6": {X: plane.Limit, Y: -1e6},
		"2147483647, −2147483648": {X: math.MaxInt32, Y: math.MinInt32},
	}, "3", "1 2 3", "a b", "4611686018427387905 0", "0.5 1")
}

func TestDensity(t *testing.T) {
	check(t, func(fill func(float64)) Question { return Density("Alive", fill) }, map[string]float64{"50": 0.5, "37,5 %": 0.375, "100%": 1}, "101", "-1", "NaN", "half")
}

func TestStepSize(t *testing.T) {
	check(t, func(apply func(int64)) Question { return Generations("", "", "", 1, apply) },
		map[string]int64{"1": 1, "2^10": 1024}, "0", "-3")
}
