// Package expect holds the checks that the tests of several packages share.
package expect

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// OK ends the test if there is an error.
func OK(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Must returns the value, and panics if there is an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Always tests a property from a fixed seed, unless -rapid.seed gives another.
func Always(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		OK(t, seed.Set("1"))
	}
	rapid.Check(t, property)
}
