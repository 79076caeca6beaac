// Package encode writes a pattern in each format. What a format cannot hold has been dealt with by the caller.
package encode

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"math/bits"
	"strings"
	"unicode/utf8"

	"github.com/klauspost/compress/gzip"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/formats"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/plane"
)

// File is what is to be written, and how.
type File struct {
	life.Snapshot
	Name, Author string
	Comments     []string
	RuleText     string // of the rule's file, to follow the cells

	Format formats.Format
	Gzip   bool
	Placed bool       // RLE states its position
	Area   plane.Rect // that RLE and plaintext show
}

// Write tells progress, if that is not nil, how far it is.
func (f File) Write(destination io.Writer, budget *limit.Budget, progress func(done, total int64)) error {
	var packer *gzip.Writer
	if f.Gzip {
		packer = gzip.NewWriter(destination)
		destination = packer
	}
	w := &writer{destination: destination, budget: budget, progress: progress, total: f.Count()}
	switch f.Format {
	case formats.Plaintext:
		w.writePlaintext(f)
	case formats.Life105:
		w.writeLife105(f)
	case formats.Life106:
		w.writeLife106(f)
	case formats.Macrocell:
		w.writeMacrocell(f)
	default:
		w.writeRLE(f)
	}
	w.writeRuleFile(f.RuleText, f.Format)
	w.flush()
	if w.err == nil && packer != nil {
		return packer.Close()
	}
	return w.err
}

// Size estimates the bytes that cells take, in constant time. For macrocell it is 0.
func Size(p life.Shape, f formats.Format) float64 {
	return [formats.Macrocell + 1]float64{formats.RLE: rleSize(p), formats.Plaintext: plaintextSize(p), formats.Life105: life105Size(p), formats.Life106: life106Size(p)}[f]
}

func leafCount(p life.Shape) float64 { return float64(quad.Tree(p).LeafCount()) }

// writer gathers lines and passes them on in chunks. After an error it writes nothing more.
type writer struct {
	destination io.Writer
	budget      *limit.Budget
	progress    func(done, total int64)
	text        []byte
	err         error
	done, total int64
}

func (w *writer) flush() {
	if w.err == nil && w.progress != nil {
		w.progress(w.done, w.total)
	}
	w.err = cmp.Or(w.err, w.budget.Context().Err())
	if w.err == nil {
		_, w.err = w.destination.Write(w.text)
	}
	w.text = w.text[:0]
}

func (w *writer) endLine() {
	w.text = append(w.text, '\n')
	if len(w.text) >= limit.Chunk {
		w.flush()
	}
}

func (w *writer) line(text string) {
	w.text = append(w.text, text...)
	w.endLine()
}

func (w *writer) linef(format string, args ...any) {
	w.text = fmt.Appendf(w.text, format, args...)
	w.endLine()
}

// count adds cells to the progress.
func (w *writer) count(cells uint32) { w.done += int64(bits.OnesCount32(cells)) }

// words yields the tree's cells row by row, until an error.
func (w *writer) words(tree quad.Tree) iter.Seq[quad.Word] {
	return func(yield func(quad.Word) bool) {
		for word := range tree.Words() {
			w.count(word.Bits)
			// Finding the next word may take longer than writing it.
			if w.err == nil {
				w.err = w.budget.Context().Err()
			}
			if w.err != nil || !yield(word) {
				return
			}
		}
	}
}

// writeNotes writes the name, author and comments, each line after its prefix.
func (w *writer) writeNotes(p File, namePrefix, authorPrefix, commentPrefix string) {
	write := func(prefix, text string) { w.writeComment(prefix, commentPrefix, text) }
	if p.Name != "" {
		write(namePrefix, p.Name)
	}
	if p.Author != "" {
		write(authorPrefix, p.Author)
	}
	for _, comment := range p.Comments {
		write(commentPrefix, comment)
	}
}

func (w *writer) writeComment(prefix, laterPrefix, text string) {
	// Golly would take the rest of a longer line for cells.
	const longest = 9000
	text = chars.Plain(text)
	for {
		end := min(len(text), longest)
		for end < len(text) && (!utf8.RuneStart(text[end]) || end > longest/2 && text[end-1] == ' ') {
			end--
		}
		w.line(strings.TrimRight(prefix+text[:end], " "))
		prefix, text = laterPrefix, text[end:]
		if text == "" {
			return
		}
	}
}

// writeRuleFile puts it after RLE, as Golly 5 does. Golly has no way for the other formats, and passes over these comments.
func (w *writer) writeRuleFile(text string, f formats.Format) {
	for line := range strings.Lines(text) {
		switch f {
		case formats.RLE:
			w.line(chars.Plain(line))
		case formats.Macrocell, formats.Life105:
			w.writeComment(formats.TableComment+" ", formats.TableComment+"+ ", line)
		}
	}
}
