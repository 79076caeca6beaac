package lifetest

import (
	"flag"
	"testing"

	"lifescope/life/plane"
	"lifescope/life/rule"

	"pgregory.net/rapid"
)

// Check runs a property test from a fixed seed, unless -rapid.seed gives another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// Rule parses a rule that the test knows to be good.
func Rule(t Failer, text string) rule.Rule {
	t.Helper()
	r, err := rule.ParseAny(text)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return r
}

// DrawCell draws a cell within reach of the origin.
func DrawCell(t *rapid.T, reach int64) plane.Cell {
	coordinate := rapid.Int64Range(-reach, reach)
	return plane.Cell{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y")}
}

// DrawRect draws a rectangle that starts within reach of the origin.
func DrawRect(t *rapid.T, reach, maxSide int64) plane.Rect {
	corner, side := DrawCell(t, reach), rapid.Int64Range(1, maxSide)
	return plane.Rect{Min: corner, Max: corner.Add(plane.Cell{X: side.Draw(t, "width"), Y: side.Draw(t, "height")})}
}

// DrawSoup draws a soup that starts within reach of the origin.
func DrawSoup(t *rapid.T, reach, maxSide int64) World {
	return Soup(DrawRect(t, reach, maxSide), rapid.Uint64().Draw(t, "seed"))
}
