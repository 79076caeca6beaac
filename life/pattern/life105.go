package pattern

import (
	"bytes"
	"strings"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Life 1.05 is a series of pictures, each placed by a "#P x y" line.

// lifeVersion returns the format that a "#Life" line announces, and RLE for any other line.
func lifeVersion(line []byte) Format {
	if hasPrefixFold(line, "#") {
		if line = trimBlanks(line[1:]); hasPrefixFold(line, "Life") {
			switch version := trimBlanks(line[len("Life"):]); {
			case bytes.HasPrefix(version, []byte("1.05")):
				return Life105
			case bytes.HasPrefix(version, []byte("1.06")):
				return Life106
			}
		}
	}
	return RLE
}

type life105Reader struct{ pictureRows }

func (r *reader) readLife105(style pictureStyle) (life.Shape, error) {
	if err := r.readBody(&life105Reader{newPictureRows(r, style)}); err != nil {
		return life.Shape{}, err
	}
	return r.canvas.shape()
}

func (l *life105Reader) fastLines() (bool, error) {
	l.lines.skipEmptyLines()
	return false, nil
}

func (l *life105Reader) takeLine(line, text []byte) (lineKind, error) {
	switch {
	case l.lines.continued:
	case len(text) == 0:
		return blankLine, nil
	case hasPrefixFold(text, "#P") && (len(text) == 2 || !isLetter(text[2])):
		var corner plane.Cell
		var err error
		if len(text) > 2 {
			corner, err = parseCell(text[2:])
		}
		l.moveTo(corner)
		return blankLine, err
	}
	return l.takeRow(line, text)
}

// life105Size allows for a block with its #P line for every leaf.
func life105Size(p Pattern) float64 {
	const side = quad.LeafSide
	leaves := leafCount(p)
	return leaves*(coordinateLineSize(p)+side) + min(float64(p.Count())*side/2, leaves*side*side)
}

func (w *writer) writeLife105(p Pattern) {
	w.line("#Life 1.05")
	w.writeNotes(p, "#D "+nameLabel+" ", "#D "+authorLabel+" ", "#D ")
	w.line(life105Rule(p.Rule))
	const longestLine = 80
	tree := quad.Tree(p.Shape)
	if bounds := p.Bounds(); bounds.Width() <= longestLine && bounds.Height() <= longestLine {
		w.linef("#P %d %d", bounds.Min.X, bounds.Min.Y)
		w.writePicture(tree, bounds, '*', 1)
		return
	}
	for corner, leaf := range tree.Changes(quad.Tree{}) {
		if w.writeLeafBlock(corner, leaf); w.err != nil {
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
	birth, survival, _ := strings.Cut(r.String()[len("B"):], "/S")
	if !madeOf([]byte(birth+survival), digits) {
		return "#R " + r.String()
	}
	return "#R " + survival + "/" + birth
}
