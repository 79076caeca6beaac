package decode

import (
	"bytes"
	"testing"

	"lifescope/life"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/pattern/internal/report"
	"lifescope/life/rule"
)

// FuzzDecoders gives each decoder raw lines, with no finder before it. Its fast way and its plain way must agree.
func FuzzDecoders(f *testing.F) {
	super, _ := rule.Rule{}.WithFamily(rule.Super)
	f.Add([]byte("3o$2\nbo70b\n.A!"))
	f.Add([]byte(".O\n\n#P 3 4\n2*\nO"))
	f.Add([]byte("1 2\n-3 4\n5,6"))
	f.Add(append(bytes.Repeat([]byte("*$.*$\n4 1 0 0 1\n"), 9), "5 2 2 0 4"...))
	f.Fuzz(func(t *testing.T, text []byte) {
		for format := range 5 {
			const rle, plaintext = 0, 1
			decode := func(fast bool) (life.Shape, error) {
				budget, states := limit.NewBudget(t.Context(), 4<<20, nil), &States{From: super, To: super, Report: new(report.Report)}
				d := [...]Decoder{
					RLE(budget, states, life.Cell{}, 0, 0), Picture(budget, false, true), Picture(budget, true, false), Life106(budget), Macrocell(budget, states, false),
				}[format]
				var err error
				for rest := text; len(rest) > 0 && err == nil; {
					var line []byte
					size := 0
					if fast {
						size, err = d.Lines(rest)
					}
					line, rest, _ = bytes.Cut(rest[size:], []byte{'\n'})
					// Only plaintext is given empty lines.
					if err == nil && (len(line) > 0 || format == plaintext) {
						err = d.Line(line, true)
					}
					if format == rle && bytes.HasSuffix(line, []byte("!")) {
						break
					}
				}
				if err != nil {
					return life.Shape{}, err
				}
				shape, _, err := d.Finish()
				return shape, err
			}
			fast, fastErr := decode(true)
			plain, plainErr := decode(false)
			if (fastErr == nil) != (plainErr == nil) || !fast.Equal(plain) {
				t.Fatalf("decoder %d: %d cells and %v the fast way, %d and %v the plain way", format, fast.Count(), fastErr, plain.Count(), plainErr)
			}
		}
	})
}
