package rule

import "testing"

func TestEveryOtherNameIsItsOwnRule(t *testing.T) {
	for name, spelling := range otherNames() {
		want, err := parseConditions(spelling)
		if got, nameErr := Parse(name); err != nil || nameErr != nil || got != want || !IsName(name) {
			t.Errorf("%s reads as %v, %v; want %s, %v", name, got, nameErr, spelling, err)
		}
	}
}
