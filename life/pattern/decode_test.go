package pattern

import (
	"bytes"
	"testing"

	"lifescope/life"
)

// FuzzDecoders gives each decoder raw lines, with no finder before it. Its fast way and its plain way must agree.
func FuzzDecoders(f *testing.F) {
	f.Add([]byte("3o$2\nbo70b\n.A!"))
	f.Add([]byte(".O\n\n#P 3 4\n2*\nO"))
	f.Add([]byte("1 2\n-3 4\n5,6"))
	f.Add(append(bytes.Repeat([]byte("*$.*$\n4 1 0 0 1\n"), 9), "5 2 2 0 4"...))
	f.Add([]byte("xq4_153"))
	f.Fuzz(func(t *testing.T, text []byte) {
		for format := RLE; format <= Apgcode; format++ {
			decode := func(fast bool) (life.Shape, error) {
				p := finding{start: start{format: format, style: pictureStyle{counts: true}}, header: new(header), budget: newBudget(t.Context(), 4<<20, nil)}
				d, err := p.newDecoder()
				for rest := text; len(rest) > 0 && err == nil; {
					var line []byte
					size := 0
					if fast {
						size, err = d.lines(rest)
					}
					line, rest, _ = bytes.Cut(rest[size:], []byte{'\n'})
					// Only plaintext is given empty lines.
					if err == nil && (len(line) > 0 || format == Plaintext) {
						err = d.line(line, true)
					}
					if format == RLE && bytes.HasSuffix(line, []byte("!")) {
						break
					}
				}
				if err != nil {
					return life.Shape{}, err
				}
				shape, _, err := d.finish()
				return shape, err
			}
			fast, fastErr := decode(true)
			plain, plainErr := decode(false)
			if (fastErr == nil) != (plainErr == nil) || !fast.Equal(plain) {
				t.Fatalf("%v: %d cells and %v the fast way, %d and %v the plain way", format, fast.Count(), fastErr, plain.Count(), plainErr)
			}
		}
	})
}
