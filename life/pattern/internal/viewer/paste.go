package viewer

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/pattern/internal/report"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Piece is cells with the box that a paste covers, which may have dead edges.
type Piece struct {
	life.Shape
	Box plane.Rect
}

// Paster carries out what a script pastes at generation 0.
type Paster struct {
	// Decode reads bare RLE with its corner at (0, 0).
	Decode    func(cells string) (Piece, error)
	MaxMemory int64
}

// Run returns what the script in the comments asks for, and the pattern's cells with those that it adds.
func (p Paster) Run(ctx context.Context, comments []string, to life.Snapshot, frame Frame, told *report.Report) (*script.Script, life.Shape, error) {
	s := scan(ctx, comments...)
	asked := s.read(ctx, frame, told)
	done, err := p.paste(ctx, s, to, frame, told)
	return &asked, done.Shape, err
}

// maxWork bounds a script's pastes to a second or so. A leaf costs 1 for each generation, and costPerCopy for a paste.
const maxWork, costPerCopy = 1 << 25, 32

var errTooMuchWork = errors.New("the script's pastes pass the limit on work")

// pasting is the state of a script's pastes.
type pasting struct {
	Paster
	life.Snapshot
	ctx    context.Context
	corner plane.Cell
	named  map[string]command
	pieces map[string]Piece // by name or cells, with any [generations]
	mode   string
	work   int64

	atStart, later bool // when the following pastes happen
	applied        []command
	told           *report.Report
}

func (p Paster) paste(ctx context.Context, s source, to life.Snapshot, frame Frame, told *report.Report) (*pasting, error) {
	state := &pasting{
		Paster: p, Snapshot: to, ctx: ctx, corner: frame.Box.Min, told: told,
		named: map[string]command{}, pieces: map[string]Piece{}, mode: "OR", atStart: true,
	}
	for _, c := range s.commands {
		switch {
		case c.text == "RLE" && len(c.args) > 0:
			state.named[c.args[0].text] = command{args: c.args[1:]}
			clear(state.pieces)
		case c.text == "PASTEMODE" && len(c.args) > 0:
			state.mode = strings.ToUpper(c.args[0].text)
		case c.text == "PASTET":
			state.setTimes(c)
		case c.text == "PASTE":
			err := state.paste(c)
			if ctx.Err() != nil || errors.Is(err, life.ErrMemoryLimit) {
				return state, errors.Join(err, ctx.Err())
			}
			if err != nil {
				told.Warn("the script's %q is not applied, so cells may be missing: %v", brief(s.text[c.start:c.last()]), err)
			}
			if errors.Is(err, errTooMuchWork) {
				return state, nil
			}
		}
	}
	return state, nil
}

func (p *pasting) setTimes(c command) {
	times, repeats := c.args, c.has("EVERY")
	if repeats {
		times = times[min(2, len(times)):]
	}
	first := numbers(times)
	p.atStart = len(first) == 0 && repeats || len(first) > 0 && first[0].Sign() == 0
	p.later = !p.atStart || repeats || len(times) > 1
}

func (p *pasting) paste(c command) error {
	if p.later {
		p.told.Warn("the script's PASTET adds cells after generation 0, which is not done, so the pattern will differ from what LifeViewer shows")
	}
	for _, copies := range []string{"XT", "YT"} {
		if c.has(copies) {
			p.told.Warn("the further copies that the script's %s pastes are left out", copies)
		}
	}
	if !p.atStart {
		return nil
	}
	if !listed("OR COPY XOR AND", p.mode) {
		return fmt.Errorf("PASTEMODE %s is none of OR, COPY, XOR and AND", brief(p.mode))
	}
	piece, err := p.placed(c, p.corner, p.evolved)
	if err != nil {
		return err
	}
	if p.mode != "OR" {
		// What lies under the piece takes part.
		if err := p.charge(p.Crop(piece.Box), costPerCopy); err != nil {
			return err
		}
	}
	under := p.Shape
	switch p.mode {
	case "OR":
		piece.Shape, err = p.uncovering(piece.Shape)
		if err != nil {
			return err
		}
	case "COPY":
		under = under.Erase(piece.Box)
	case "XOR":
		under, piece.Shape = under.Subtract(piece.Shape), piece.Subtract(under)
	case "AND":
		under, piece.Shape = under.Subtract(under.Crop(piece.Box).Subtract(piece.Shape)), life.Shape{}
	}
	pasted, err := under.UnionContext(p.ctx, piece.Shape, p.MaxMemory)
	if err != nil {
		return err
	}
	p.MaxMemory = max(1, p.MaxMemory-quad.Tree(piece.Shape).LeafCount()*quad.LeafBytes)
	p.Shape = pasted
	p.applied = append(p.applied, c)
	return nil
}

// uncovering drops the marks that would land on other cells, so that the live cells are the same with marks as without.
func (p *pasting) uncovering(cells life.Shape) (life.Shape, error) {
	if !p.Rule.HasMarks() {
		return cells, nil
	}
	marks, err := life.NewStateMap(func(s life.State) life.State {
		if p.Rule.Lives(s) || s == rule.Wall {
			return 0
		}
		return s
	}).Apply(p.ctx, cells, p.MaxMemory)
	return cells.Subtract(marks).Union(marks.Subtract(p.Shape)), err
}

func (p *pasting) charge(s life.Shape, each int64) error {
	p.work += (quad.Tree(s).LeafCount() + 8) * each
	if p.work > maxWork {
		return errTooMuchWork
	}
	return p.ctx.Err()
}

// cellsEnd returns how many arguments hold the cells, which may be spread over lines.
func (c command) cellsEnd() int {
	for i, arg := range c.args {
		_, isNumber := arg.number()
		_, turns := orientation(arg.text)
		if i > 0 && (isNumber || turns || arg.text == "XT" || arg.text == "YT" || arg.quoted || strings.HasSuffix(c.args[i-1].text, "!")) {
			return i
		}
	}
	return len(c.args)
}

// placed reads the arguments "cells x y transform". The cells come from find.
func (p *pasting) placed(c command, origin plane.Cell, find func(string) (Piece, error)) (Piece, error) {
	var cells strings.Builder
	for _, arg := range c.args[:c.cellsEnd()] {
		cells.WriteString(arg.text)
	}
	piece, err := find(cells.String())
	if err != nil {
		return Piece{}, err
	}
	if err := p.charge(piece.Shape, costPerCopy); err != nil {
		return Piece{}, err
	}
	rest := c.args[c.cellsEnd():]
	values := numbers(rest)
	offset, ok := cellAt(origin, values)
	switch {
	case len(values) == 1:
		return Piece{}, errors.New("it has an x but no y")
	case !ok:
		return Piece{}, quad.ErrPastLimit
	}
	rest = rest[min(len(values), 2):]
	turn, turns := plane.Unchanged, false
	if len(rest) > 0 {
		turn, turns = orientation(strings.ToUpper(rest[0].text))
	}
	if turns {
		rest = rest[1:]
	}
	if len(rest) > 0 && !rest[0].quoted && !listed("XT YT", rest[0].text) {
		return Piece{}, fmt.Errorf("%q is out of place after cells, x, y and a transform", brief(rest[0].text))
	}
	// A script turns cells about the middle of the cell (0, 0), and Orient about its corner.
	offset = offset.Sub(turn.Apply(plane.Cell{}))
	turned, err := piece.OrientContext(p.ctx, turn, p.MaxMemory)
	if err != nil {
		return Piece{}, err
	}
	moved, err := turned.TranslateContext(p.ctx, offset, p.MaxMemory)
	return Piece{moved, turn.ApplyRect(piece.Box).Add(offset)}, err
}

func orientation(name string) (plane.Orientation, bool) {
	// In the order of their numbers.
	names := [...]string{"IDENTITY", "FLIPX", "FLIPY", "FLIP", "SWAPXY", "RCW", "RCCW", "SWAPXYFLIP"}
	index := slices.Index(names[:], name)
	return plane.Orientation(max(index, 0)), index >= 0
}

// evolved returns the piece that a name or bare RLE stands for, with any [generations] after it.
func (p *pasting) evolved(text string) (piece Piece, err error) {
	if piece, known := p.pieces[text]; known {
		return piece, nil
	}
	name, suffix, evolves := strings.Cut(text, "[")
	if definition, ok := p.named[name]; ok {
		piece, err = p.placed(definition, plane.Cell{}, p.decoded)
	} else {
		piece, err = p.decoded(name)
	}
	if err == nil && evolves {
		piece, err = p.advance(piece, strings.TrimSuffix(suffix, "]"))
	}
	if err == nil {
		p.pieces[text] = piece
	}
	return piece, err
}

func (p *pasting) decoded(cells string) (Piece, error) {
	// A name that was never defined may well be made of letters that RLE allows.
	if cells == "" || !strings.ContainsAny(cells, "$!") && strings.Trim(cells, "0123456789bo.A") != "" {
		return Piece{}, fmt.Errorf("%q is neither RLE nor a name that an RLE command gave", brief(cells))
	}
	if strings.Contains(cells, "...") && strings.Contains(cells, "o") {
		p.told.Warn("the script's %q looks abridged, so cells may be missing", brief(cells))
	}
	// Starting a decoder costs about as much as a small paste.
	if err := p.charge(life.Shape{}, costPerCopy+int64(len(cells))/64); err != nil {
		return Piece{}, err
	}
	return p.Decode(cells)
}

func (p *pasting) advance(piece Piece, number string) (Piece, error) {
	generations, err := strconv.ParseUint(number, 10, 63)
	if err != nil {
		return Piece{}, fmt.Errorf("%q is not a number of generations", brief(number))
	}
	// The piece is not yet in its place on any finite grid.
	unbounded := p.Rule.OnGridOf(rule.Rule{})
	organism := life.NewOrganism(life.WithMaxMemory(p.MaxMemory), life.WithEngine(life.Tiles), life.WithThreads(1))
	if err := organism.Restore(life.Snapshot{Shape: piece.Shape, Rule: unbounded}); err != nil {
		return Piece{}, err
	}
	const stride = 256
	for left := int64(generations); left > 0; left -= stride {
		if err := p.charge(piece.Shape, min(left, stride)); err != nil {
			return Piece{}, err
		}
		if err := organism.Advance(p.ctx, min(left, stride)); err != nil {
			return Piece{}, err
		}
		reached, err := organism.SnapshotContext(p.ctx)
		if err != nil {
			return Piece{}, err
		}
		piece.Shape = reached.Shape
	}
	return Piece{piece.Shape, piece.Bounds()}, nil
}
