package wording

import (
	"fmt"
	"strconv"
	"strings"

	"lifescope/game/internal/text"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Edge is a side of a grid.
type Edge uint8

// The edges.
const (
	Top Edge = iota
	Bottom
	Left
	Right
)

func (e Edge) String() string { return [...]string{"top", "bottom", "left", "right"}[e] }

// Join is two edges of a grid that are neighbours.
type Join struct {
	From, To Edge
	Mirrored bool
	Shift    int // in cells
}

func (j Join) String() string {
	words := fmt.Sprintf("the %v edge joins the %v", j.From, j.To)
	if j.Mirrored {
		words += ", mirrored"
	}
	if j.Shift != 0 {
		words += ", shifted by " + text.Commas(max(j.Shift, -j.Shift))
	}
	return words
}

// gridSpelling returns the letter of a rule's grid, such as "K", and its sides, such as "30*+1" and "20".
func gridSpelling(r rule.Rule) (letter string, sides []string) {
	if !r.Bounded() {
		return "", nil
	}
	spelling := r.String()
	spelling = spelling[strings.LastIndex(spelling, ":")+1:]
	return spelling[:1], strings.Split(spelling[1:], ",")
}

// Joins returns how the edges of a rule's grid meet.
func Joins(r rule.Rule) (joins []Join) {
	letter, sides := gridSpelling(r)
	switch {
	case !r.Joined():
		return nil
	case letter == "S":
		return []Join{{From: Top, To: Left}, {From: Bottom, To: Right}}
	}
	for i, join := range []Join{{From: Top, To: Bottom}, {From: Left, To: Right}} {
		join.Mirrored = letter == "C" || strings.Contains(sides[i], "*")
		if at := strings.IndexAny(sides[i], "+-"); at > 0 {
			join.Shift, _ = strconv.Atoi(sides[i][at:])
		}
		if sides[1-i] != "0" {
			joins = append(joins, join)
		}
	}
	return joins
}

// Grid says where cells live, unless that is the unbounded plane.
func Grid(r rule.Rule) string {
	if !r.Bounded() {
		return ""
	}
	letter, _ := gridSpelling(r)
	shape := map[string]string{"P": "plane", "T": "torus", "K": "Klein bottle", "C": "cross-surface", "S": "sphere"}[letter]
	area, all := r.Area(), plane.Everywhere()
	grid := fmt.Sprintf("a %s of %s × %s cells", shape, text.Commas(area.Width()), text.Commas(area.Height()))
	switch {
	case area.Width() == all.Width():
		grid = "an endless strip " + text.Count(int64(area.Height()), "cell") + " high"
	case area.Height() == all.Height():
		grid = "an endless strip " + text.Count(int64(area.Width()), "cell") + " wide"
	}
	var edges []string
	for _, join := range Joins(r) {
		edges = append(edges, join.String())
	}
	if edges == nil {
		edges = []string{"nothing lives beyond its edges"}
	}
	return "The grid is " + grid + ": " + strings.Join(edges, "; ") + "."
}
