package cli

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestCollideListsPatternsThatLeaveTheirProducts(t *testing.T) {
	var listed collideJSON
	r := lifescope(t, "", "collide", "xs4_33", "glider", "--json")
	if err := json.Unmarshal([]byte(r.stdout), &listed); err != nil || len(listed.Collisions) != 6 {
		t.Fatalf("%+v: %v", r, err)
	}
	for _, c := range listed.Collisions {
		var census censusJSON
		r := lifescope(t, c.RLE, "census", "-", "--json")
		if err := json.Unmarshal([]byte(r.stdout), &census); err != nil || *census.SettledAt != *c.SettledAt || len(census.Objects) != len(c.Objects) {
			t.Errorf("%s settles at %d, but its census is %+v", c.RLE, *c.SettledAt, r)
		}
	}
}

func TestCollideWritesASheet(t *testing.T) {
	r := lifescope(t, "", "collide", "glider", "block", "-o", "-")
	if r.code != exitDone || strings.Count(r.stdout, "LABEL ") != 6 || !strings.HasPrefix(r.stderr, "6 collisions\n") || !strings.Contains(r.stderr, "4 beehives") {
		t.Errorf("%+v", r)
	}
}

func TestCollideRefusals(t *testing.T) {
	for want, args := range map[string][]string{
		"two objects":         {"glider"},
		"neither":             {"block", "blinker"},
		"r-pentomino: it is":  {"glider", "r-pentomino"},
		"different rules":     {"xq4_153/b36s23", "xs4_33/b38s23"},
		"is finite":           {"glider", "block", "--rule", "B3/S23:T30,30"},
		"must be at least 1":  {"glider", "block", "--max-gens", "0"},
		"folder does not exi": {"glider", "block", "-o", "no/such/sheet.rle"},
	} {
		if r := lifescope(t, "", append([]string{"collide"}, args...)...); r.code == exitDone || !strings.Contains(r.stderr, want) {
			t.Errorf("%v: %+v", args, r)
		}
	}
}
