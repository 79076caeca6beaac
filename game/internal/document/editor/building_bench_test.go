package editor

import (
	"testing"

	"lifescope/game/internal/document/sim/simtest"
)

// BenchmarkLargestEdits times each edit at its limit.
func BenchmarkLargestEdits(b *testing.B) {
	row := func(across, down Row) func(*rig) { return func(r *rig) { r.SelectAll(); r.Repeat(Grid{across, down}) } }
	for name, edit := range map[string]func(*rig){
		"flood":  func(r *rig) { r.Select(box(0, 0, 4096, 4096)); r.SetTool(Flood); r.trace(at(9, 9)) },
		"invert": func(r *rig) { r.Select(box(0, 0, 32768, 32768)); r.Invert() },
		"grid":   row(Row{Copies: 40_000, Step: at(7, 1)}, Row{Copies: 25_000, Step: at(-1, 11)}),
		"stream": row(Row{Copies: maxTimedCopies, Generations: -30}, Row{Copies: 1}),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				r := newRig(b, simtest.Pattern(simtest.Glider))
				edit(r)
				r.settle()
				if r.Canvas().Count() < 5*maxTimedCopies {
					b.Fatal(r.Messages())
				}
			}
		})
	}
}
