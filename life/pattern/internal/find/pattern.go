package find

import (
	"lifescope/life"
	"lifescope/life/pattern/internal/decode"
	"lifescope/life/pattern/internal/report"
	"lifescope/life/plane"
)

// Pattern is what a text says of one pattern, with its decoded cells. The caller settles its Rule.
type Pattern struct {
	life.Snapshot
	Name, Author string
	Comments     []string
	report.Report

	Line, LastLine int            // where its header or cells begin; the last that held cells
	Err            error          // the first fault
	Position       *plane.Cell    // of the top-left corner
	PositionLate   bool           // it stands below comments
	Timeline       bool           // a macrocell file holds several generations
	States         *decode.States // that the decoder was given; nil until there is one
	Box            plane.Rect     // from which a script measures

	start
	finder *finder
	wanted bool // its cells are to be decoded

	// What else the text says about it.
	header                     *header // nil while the lines above it are read
	rules, overheard           []Statement
	saysLife                   bool
	commentBytes, commentLines int
	table                      *Table // in its comments
	mcell                      mcell
	strayScript, boxed         bool

	// Lines with an ellipsis, and with dots that are one if the size of the cells casts doubt on them.
	abridgedAt, dottedAt int
	dotsInDoubt          bool

	// How far its cells have come.
	decoder           decode.Decoder
	scratch           []byte
	alphabet          string // of its RLE
	begun, ended      bool
	continued         bool      // the last piece did not reach the end of its line
	closed            bool      // the text after the cells is being read
	lookedPast        int       // the LastLine after which no other pattern was seen to begin
	commentAmongCells int       // the line of the first after they began
	interruption      Statement // the prose that ended the cells, in case more follow it
}

// Size returns what an RLE header states, or zeros.
func (p *Pattern) Size() (width, height uint64) { return p.header.width, p.header.height }

// HasCounts reports whether a number in a picture repeats the next cell, as in dblife.
func (p *Pattern) HasCounts() bool { return p.style.counts }

// InText returns how many patterns its text holds.
func (p *Pattern) InText() int { return p.finder.count }

func (p *Pattern) fail(line int, err error) {
	if p.Err == nil && err != nil {
		p.Err, p.decoder = report.AtLine(line, err), nil
	}
}
