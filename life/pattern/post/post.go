// Package post turns a pattern into the forms of text that people paste into a forum, a chat or an article.
package post

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"lifescope/life"
	"lifescope/life/analysis"
	"lifescope/life/pattern"
	"lifescope/life/pattern/internal/spelling"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

// Form is a way of posting a pattern.
type Form int

// The forms.
const (
	// Forum is RLE in [code] tags, with the pattern's name, author, comments and script.
	Forum Form = iota
	// Plain is a header and the cells in RLE, with no position and no comments. A rule from a file follows both.
	Plain
	// Dots is a picture of . and O.
	Dots
	// Apgcode names a still life, oscillator or spaceship. In a rule other than Life it ends in /rule, as on Catagolue.
	Apgcode
)

// Text returns the pattern in a form, with warnings about what a reader of it would not get.
// A pattern that is too large for the form gives pattern.ErrTooLarge. A maxMemory below 1 means the default.
func Text(ctx context.Context, p pattern.Pattern, form Form, maxMemory int64) (text string, warnings []string, err error) {
	if form == Apgcode {
		return apgcode(ctx, p.Snapshot, maxMemory)
	}
	options := pattern.WriteOptions{MaxMemory: maxMemory, NoPosition: true}
	if form != Forum {
		p = pattern.Pattern{Snapshot: p.Snapshot}
	}
	if form == Dots {
		options.Format = pattern.Plaintext
		if pattern.DropsStates(p, options.Format) {
			warnings = append(warnings, "a picture of dots cannot hold states, so it shows only the live cells; RLE holds them all")
		}
		if p.Rule.FileText() != "" {
			warnings = append(warnings, "a picture of dots names the rule but cannot hold its table; RLE can")
		}
		p.Snapshot, err = liveCells(ctx, p.Snapshot, maxMemory)
		if err != nil {
			return "", nil, err
		}
		if p.Rule != (rule.Rule{}) {
			p.Comments = []string{"Rule: " + p.Rule.String()}
		}
	}
	// On a finite grid the position is part of the pattern, and so is the parity under a flashing background.
	if p.Rule.Bounded() && p.Bounds() != centred(p.Bounds()) {
		options.NoPosition = form != Forum
		if options.NoPosition {
			warnings = append(warnings, "with no position, the pattern will open in the middle of its grid")
		}
	}
	p.Generation %= 2
	switch {
	case !p.Rule.Alternates():
		p.Generation = 0
	case p.Generation != 0:
		warnings = append(warnings, "this rule's background flashes and the generation is odd: post an even one, which every program reads alike")
	}
	out := boundedText{limit: maxText}
	if maxMemory > 0 {
		// Growing the text and adding its tags each copy it.
		out.limit = min(maxText, maxMemory/3)
	}
	if _, err := pattern.Write(ctx, &out, p, options); err != nil {
		return "", nil, err
	}
	if form == Forum {
		// An invisible joiner keeps a tag in a comment from ending the box.
		return "[code]\n" + strings.ReplaceAll(out.String(), "[/", "[\u2060/") + "[/code]\n", warnings, nil
	}
	return out.String(), warnings, nil
}

// liveCells leaves out every other state, and the marks from the rule.
func liveCells(ctx context.Context, s life.Snapshot, maxMemory int64) (_ life.Snapshot, err error) {
	s.Shape, err = life.Conversion(s.Rule, s.Rule.Base()).Apply(ctx, s.Shape, maxMemory)
	s.Rule = spelling.Unmarked(s.Rule)
	return s, err
}

// centred returns where a box with no position opens on a finite grid.
func centred(box plane.Rect) plane.Rect {
	return box.Add(plane.Cell{X: -int64(box.Width() / 2), Y: -int64(box.Height() / 2)}.Sub(box.Min))
}

// maxText is far more than any forum takes.
const maxText = 64 << 20

type boundedText struct {
	strings.Builder
	limit int64
}

func (b *boundedText) Write(text []byte) (int, error) {
	if int64(b.Len()+len(text)) > b.limit {
		return 0, fmt.Errorf("%w: as text to post it passes the limit of %d MiB, so save it as a file", pattern.ErrTooLarge, b.limit>>20)
	}
	return b.Builder.Write(text)
}

func apgcode(ctx context.Context, s life.Snapshot, maxMemory int64) (text string, warnings []string, err error) {
	counts, err := s.Populations(ctx, maxMemory)
	walled := len(counts) > int(rule.Wall) && counts[rule.Wall].Sign() > 0
	switch {
	case err != nil:
		return "", nil, err
	case s.Rule.States() > 2 && (walled || !s.Rule.HasMarks()):
		return "", nil, errors.New("an apgcode holds only live cells, and this pattern depends on other states: copy it as RLE")
	case s.Rule.Family() == rule.Tabled:
		return "", nil, errors.New("an apgcode cannot hold a rule table: copy the pattern as RLE")
	case s.Rule.IsMap():
		return "", nil, errors.New("an apgcode cannot name a MAP or Wolfram rule: copy the pattern as RLE")
	case s.HighestState() > rule.Alive:
		warnings = append(warnings, "an apgcode cannot hold states, so it names only the live cells")
	}
	s, err = liveCells(ctx, s, maxMemory)
	if err != nil {
		return "", nil, err
	}
	if s.Empty() {
		return "", nil, errors.New("there are no cells to name")
	}
	identity, err := analysis.Identify(ctx, s, analysis.Options{MaxMemory: maxMemory})
	switch {
	case err != nil:
		return "", nil, err
	case identity.Period == 0:
		return "", nil, errors.New("only a still life, an oscillator or a spaceship has an apgcode, and this pattern dies or was not seen to repeat")
	case identity.Apgcode == "" && s.Rule.Joined() && !s.Rule.Wraps():
		return "", nil, errors.New("the pattern has no apgcode: it lies across a twisted or shifted edge of the grid, or is too large")
	case identity.Apgcode == "":
		return "", nil, fmt.Errorf("%w for an apgcode", pattern.ErrTooLarge)
	case identity.Start > s.Generation:
		warnings = append(warnings, fmt.Sprintf("the apgcode names what the pattern becomes at generation %d", identity.Start))
	}
	if s.Rule == (rule.Rule{}) {
		return identity.Apgcode, warnings, nil
	}
	return identity.Apgcode + "/" + strings.ToLower(strings.Replace(s.Rule.String(), "/", "", 1)), warnings, nil
}
