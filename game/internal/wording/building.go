package wording

import (
	"math/big"
	"slices"
	"strings"

	"lifescope/game/internal/piece"
	"lifescope/game/internal/text"
)

const (
	// captionSorts is the most sorts of object that a caption names.
	captionSorts = 4
	// captionCode is the longest apgcode that a caption spells out.
	captionCode = 18
)

// Contents lists some cells' objects, and then counts the others: "a block and 14 other cells".
func Contents(c piece.Contents) string {
	objects := slices.Clone(c.Objects)
	for i, t := range objects {
		if t.Name == "" && (t.Apgcode == "" || len(t.Apgcode) > captionCode) {
			objects[i].Name = Class(t.Identity)
		}
	}
	switch {
	case c.Others == 0:
		return FirstProducts(objects, captionSorts)
	case len(objects) == 0:
		return text.Count(c.Others, "cell")
	}
	return FirstProducts(objects, captionSorts) + ", with " + text.Count(c.Others, "other cell")
}

// Outcome is the headline of a preview: "+100: a block and a glider".
func Outcome(o piece.Outcome) string {
	ahead := "+" + text.Commas(o.Generations) + ": "
	switch {
	case !o.Touched():
		return ahead + "no collision"
	case o.New.Others > 0 && len(o.New.Objects) == 0:
		return ahead + "still reacting, with " + Contents(o.New)
	case o.New.Others > 0:
		return ahead + Contents(o.New) + " still reacting"
	case !o.New.Empty():
		return ahead + Contents(o.New)
	case o.Survivors.Empty():
		return ahead + "nothing is left of them"
	}
	return ahead + "nothing new"
}

// Ship says where a spaceship is at a generation: "lane 12 · white · timing −40".
func Ship(s piece.Ship, generation int64) string {
	colour := [...]string{piece.NoColour: "", piece.White: " · white", piece.Black: " · black"}[s.Colour()]
	return "lane " + Minus(text.Commas(s.Lane())) + colour + " · timing " + Minus(text.Commas(s.Timing(generation)))
}

// Minus gives a number a true minus sign.
func Minus(number string) string { return strings.Replace(number, "-", "−", 1) }

// Difference says how a second ship stands to a first: "lane +3 · 14 ticks late · other colour".
func Difference(first, second piece.Ship) string {
	d := first.To(second)
	var parts []string
	switch {
	case d.Lanes == nil:
	case d.Lanes.Sign() == 0:
		parts = append(parts, "same lane")
	case d.Lanes.Sign() > 0:
		parts = append(parts, "lane +"+text.Commas(d.Lanes))
	default:
		parts = append(parts, "lane "+Minus(text.Commas(d.Lanes)))
	}
	amount := ticks(d.Ticks)
	parts = append(parts, [...][3]string{
		piece.InConvoy: {amount + " early", "same timing", amount + " late"},
		piece.Passing:  {"level " + amount + " ago", "level now", "level in " + amount},
		piece.Crossing: {amount + " early at the crossing", "level at the crossing", amount + " late at the crossing"},
	}[d.Course][d.Ticks.Sign()+1])
	switch a, b := first.Colour(), second.Colour(); {
	case a == piece.NoColour, b == piece.NoColour:
	case a == b:
		parts = append(parts, "same colour")
	default:
		parts = append(parts, "other colour")
	}
	return strings.Join(parts, " · ")
}

// ticks writes the size of a time to a tenth of a generation.
func ticks(t *big.Rat) string {
	number := strings.TrimSuffix(new(big.Rat).Abs(t).FloatString(1), ".0")
	if number == "1" {
		return "1 tick"
	}
	return number + " ticks"
}
