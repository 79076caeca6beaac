package encode

import (
	"math/bits"
	"strings"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/formats"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/pattern/internal/spelling"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// pictureWriter writes rows of dots and live cells. A row may be far too long to hold.
type pictureWriter struct {
	*writer
	live   byte
	column uint64
}

// pad writes dots up to a column.
func (p *pictureWriter) pad(column uint64) {
	for p.column < column && p.err == nil {
		p.text = append(p.text, '.')
		p.column++
		if len(p.text) >= limit.Chunk {
			p.flush()
		}
	}
}

// cells writes a live cell at column+i for each bit i that is set.
func (p *pictureWriter) cells(column uint64, cells uint32) {
	for ; cells != 0; cells &= cells - 1 {
		p.pad(column + uint64(bits.TrailingZeros32(cells)))
		p.text = append(p.text, p.live)
		p.column++
	}
	if len(p.text) >= limit.Chunk {
		p.flush()
	}
}

func (p *pictureWriter) endRow(minWidth uint64) {
	p.pad(minWidth)
	p.endLine()
	p.column = 0
}

// writePicture writes the rows of an area that holds the whole tree, each at least minWidth wide.
func (w *writer) writePicture(tree quad.Tree, area plane.Rect, live byte, minWidth uint64) {
	picture := pictureWriter{writer: w, live: live}
	y := area.Min.Y
	endRowsBefore := func(next int64) {
		for ; y < next && w.err == nil; y++ {
			picture.endRow(minWidth)
		}
	}
	for word := range w.words(tree) {
		endRowsBefore(word.Y)
		picture.cells(uint64(word.X-area.Min.X), word.Bits)
	}
	endRowsBefore(area.Max.Y)
}

// PlaintextArea returns what the picture shows. A margin of dead cells keeps a position close to the origin.
func PlaintextArea(bounds plane.Rect) plane.Rect {
	const widestMargin = 16
	if plane.Span(plane.Cell{}, plane.Cell{X: widestMargin, Y: widestMargin}).Contains(bounds.Min) {
		return bounds.Union(plane.Span(plane.Cell{}, plane.Cell{}))
	}
	return bounds
}

func plaintextSize(p life.Shape) float64 {
	area := PlaintextArea(p.Bounds())
	return (float64(area.Width()) + 1) * float64(area.Height())
}

func (w *writer) writePlaintext(p File) {
	for i, comment := range p.Comments {
		// Here a comment can state the rule, so one that only mentions another must not.
		stated := spelling.Labelled(chars.TrimBlanks([]byte(comment)))
		if r, err := rule.ParseAny(stated); stated != "" && (err != nil || r != p.Rule) {
			p.Comments[i] = "Note: " + comment
		}
	}
	w.writeNotes(p, "!"+formats.NameLabel+" ", "!"+formats.AuthorLabel+" ", "!")
	w.writePicture(quad.Tree(p.Shape), p.Area, 'O', p.Area.Width())
}

// life105Size allows for a block with its #P line for every leaf.
func life105Size(p life.Shape) float64 {
	const side = quad.LeafSide
	leaves := leafCount(p)
	return leaves*(coordinateLineSize(p)+side) + min(float64(p.Count())*side/2, leaves*side*side)
}

func (w *writer) writeLife105(p File) {
	w.line("#Life 1.05")
	w.writeNotes(p, "#D "+formats.NameLabel+" ", "#D "+formats.AuthorLabel+" ", "#D ")
	w.line(life105Rule(p.Rule))
	const longestLine = 80
	tree := quad.Tree(p.Shape)
	if bounds := p.Bounds(); bounds.Width() <= longestLine && bounds.Height() <= longestLine {
		w.linef("#P %d %d", bounds.Min.X, bounds.Min.Y)
		w.writePicture(tree, bounds, '*', 1)
		return
	}
	for corner, planes := range tree.Changes(quad.Tree{}) {
		w.writeLeafBlock(corner, &planes[0])
		if w.err != nil {
			return
		}
	}
}

func (w *writer) writeLeafBlock(corner plane.Cell, leaf *quad.Leaf) {
	rows := leaf[:]
	for ; rows[0] == 0; rows = rows[1:] {
		corner.Y++
	}
	for rows[len(rows)-1] == 0 {
		rows = rows[:len(rows)-1]
	}
	w.linef("#P %d %d", corner.X, corner.Y)
	picture := pictureWriter{writer: w, live: '*'}
	for _, bits := range rows {
		w.count(bits)
		picture.cells(0, bits)
		picture.endRow(1)
	}
}

// life105Rule puts survival first, as the format asks, wherever that spelling exists.
func life105Rule(r rule.Rule) string {
	if r == (rule.Rule{}) {
		return "#N"
	}
	birth, survival, lettered := strings.Cut(strings.TrimPrefix(r.String(), "B"), "/S")
	if !lettered || !chars.MadeOf([]byte(birth+survival), chars.Digits) {
		return "#R " + r.String()
	}
	return "#R " + survival + "/" + birth
}
