package pattern

import (
	"bytes"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/plane"
)

// Plaintext is one picture with its first cell at (0, 0), after comments that begin with !.

type plaintextReader struct{ pictureRows }

func (r *reader) readPlaintext(style pictureStyle) (life.Shape, error) {
	if style.blanksAreDead {
		r.warn("the picture has no dots, so its blanks were read as dead cells")
	}
	if err := r.readBody(&plaintextReader{newPictureRows(r, style)}); err != nil {
		return life.Shape{}, err
	}
	return r.canvas.shape()
}

func (p *plaintextReader) fastLines() (bool, error) {
	p.at.Y += int64(p.lines.skipEmptyLines())
	return false, nil
}

func (p *plaintextReader) takeLine(line, text []byte) (lineKind, error) {
	if len(text) == 0 && !p.lines.continued {
		// A line of tags or a fence is not a row.
		if !bytes.ContainsAny(line, "]<`~") && !p.lines.unended {
			p.at.Y++
		}
		return blankLine, nil
	}
	return p.takeRow(line, text)
}

// plaintextArea returns what the picture shows. A margin of dead cells keeps a position close to the origin.
func plaintextArea(bounds plane.Rect) plane.Rect {
	const widestMargin = 16
	if plane.Span(plane.Cell{}, plane.Cell{X: widestMargin, Y: widestMargin}).Contains(bounds.Min) {
		return bounds.Union(plane.Span(plane.Cell{}, plane.Cell{}))
	}
	return bounds
}

func plaintextSize(p Pattern) float64 {
	area := plaintextArea(p.Bounds())
	return (float64(area.Width()) + 1) * float64(area.Height())
}

func (w *writer) writePlaintext(p Pattern, area plane.Rect) {
	w.writeNotes(p, "!"+nameLabel+" ", "!"+authorLabel+" ", "!")
	w.writePicture(quad.Tree(p.Shape), area, 'O', area.Width())
}
