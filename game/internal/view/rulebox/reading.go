package rulebox

import (
	"context"
	"errors"
	"iter"
	"strings"

	"lifescope/game/internal/task"
	"lifescope/game/internal/ui"
	"lifescope/life/pattern"
	"lifescope/life/rule"
)

// Files finds rule files. Find and Names touch the disk, and are called in the background.
type Files struct {
	Find  func(ctx context.Context, typed string) (rule.Rule, error)
	Names func() []string
	// Choose asks for the file of a rule, and calls then once it can be found.
	Choose func(name string, then func())
}

// reading is what the typed text means. That is read at once, and if it is a name, a file is then looked for in the background.
type reading struct {
	subject *Subject

	typed   string
	rule    rule.Rule
	meaning string // "" while there is no rule
	err     error

	searching bool // a file may yet change the answer
	search    *task.Task[found]
	stale     bool // the search is for earlier text
}

type found struct {
	rule rule.Rule
	err  error
}

func (r *reading) valid() bool { return r.meaning != "" }

func (r *reading) missing() (*pattern.MissingRuleError, bool) {
	return errors.AsType[*pattern.MissingRuleError](r.err)
}

func (r *reading) stop() {
	r.search.Cancel()
	r.searching, r.stale = false, true
}

func (r *reading) start(typed string) {
	r.stop()
	r.typed = typed
	if typed == "" {
		r.meaning, r.err = "", nil
		return
	}
	if own, ok := ownTable(typed, r.subject.Rule); ok {
		r.settle(found{rule: own})
		return
	}
	parsed, err := rule.ParseWith(typed, func(string) iter.Seq2[rule.File, error] {
		r.searching = true
		return func(func(rule.File, error) bool) {}
	})
	if _, unknown := errors.AsType[*rule.NotFoundError](err); unknown {
		r.meaning = ""
		if _, wasMissing := r.missing(); !wasMissing { // or the list of places would flicker as a name is typed
			r.err = nil
		}
		return
	}
	r.settle(found{parsed, err})
}

// ownTable reads the name of the present rule, which needs no file: it may have come inside a pattern.
func ownTable(typed string, present rule.Rule) (rule.Rule, bool) {
	name, grid, _ := strings.Cut(typed, ":")
	if present.Family() != rule.Tabled || strings.TrimSpace(name) != present.OnGridOf(rule.Rule{}).String() {
		return rule.Rule{}, false
	}
	gridded, err := rule.ParseAny("Life:" + grid)
	return present.OnGridOf(gridded), err == nil
}

func (r *reading) settle(f found) {
	r.rule, r.meaning, r.err = f.rule, "", f.err
	if f.err == nil {
		r.meaning = meaning(f.rule)
	}
}

// poll reports whether the search has ended. It awaits a cancelled one before it starts the next, so that typing cannot pile them up.
func (r *reading) poll() (ended bool) {
	if result, done := r.search.Poll(); done {
		r.search = nil
		if !r.stale {
			r.searching = false
			r.settle(result)
			return true
		}
	}
	if r.search == nil && r.searching {
		typed, find := r.typed, r.subject.Files.Find
		r.stale = false
		r.search = task.Spend(r.subject.Budget, task.Unasked, func(ctx context.Context, _ task.Share) found {
			parsed, err := find(ctx, typed)
			return found{parsed, err}
		})
	}
	return false
}

// offerToChoose says where a file was looked for, in the preview's place.
func (b *Box) offerToChoose(c *ui.Context, area ui.Rect, missing *pattern.MissingRuleError) {
	b.preview.Stop()
	if c.Button(area.CutTop(32), ui.Button{ID: "rule.choose", Label: "Choose its file…", Kind: ui.Outlined}) {
		subject := b.subject
		b.opening = true // The field has the keyboard again, however the choice ends.
		subject.Files.Choose(missing.Name, func() {
			if b.subject == subject {
				b.read()
				b.examples.list(subject)
			}
		})
	}
	area.CutTop(gap)
	c.Heading(area.CutTop(22), "Where it was looked for")
	c.Clip(area, func() {
		for _, place := range missing.Looked {
			area.CutTop(c.Paragraph(area, place, ui.Small, c.Palette.Muted) + 6)
		}
	})
}
