package desktop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"lifescope/game/internal/system/source"
	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/pattern/post"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

const (
	// answerTime bounds the wait for the program that owns the clipboard, which may hang.
	answerTime = 10 * time.Second
	// maxRLECells keeps the clipboard's text to some tens of megabytes; more is copied as a tree.
	maxRLECells = 50_000_000

	installAdvice = "Copy and paste work only inside lifescope. Install xclip, xsel or wl-clipboard to share them with other programs."
)

// ClipboardEvent is the outcome of a request. Any of its fields may be set.
type ClipboardEvent struct {
	Pattern  *pattern.Pattern // the answer to Paste
	Several  []pattern.Found  // instead, if the text holds more than one
	Alone    bool             // it answers Open
	Text     string           // the answer to PasteText; with an error, what could not be read
	Notice   string
	Warnings []string // about a post
	Err      error
}

// Clipboard carries patterns and text to and from the system's clipboard. Its
// methods belong to the game loop and never wait: requests run one after the
// other in the background, and Poll gives their outcomes.
type Clipboard struct {
	Budget *task.Budget // nil for one of its own
	// Rules, if not nil, gives the rule of the tab that pastes, and where it finds rule files.
	Rules func() (rule.Rule, []string)

	requests  []request // still to be answered
	running   *task.Task[ClipboardEvent]
	cancelled bool   // the running request is none of those
	board     *board // used only by the running request
}

// NewClipboard returns the system's clipboard or, where no program gives access to it, one of its own.
func NewClipboard() *Clipboard { return &Clipboard{board: systemBoard(runtime.GOOS)} }

// PrivateClipboard returns a clipboard that leaves the system's alone.
func PrivateClipboard() *Clipboard { return &Clipboard{board: &board{}} }

// Copy puts cells and labels on the clipboard as RLE, or as a macrocell file when RLE would be enormous.
// The RLE's size is that of the selected area, if there is one, since paste modes act on its dead margin too.
func (c *Clipboard) Copy(s life.Snapshot, area plane.Rect, labels ...script.Label) {
	c.request(copying, func(ctx context.Context, share task.Share) ClipboardEvent {
		p := pattern.Pattern{Snapshot: s, Script: &script.Script{Labels: labels}, Source: pattern.Source{RuleGiven: true}}
		text, err := textOf(ctx, p, area, share.Memory)
		switch {
		case errors.Is(err, life.ErrMemoryLimit):
			c.board.strand(ctx, clipping{pattern: &p})
			return ClipboardEvent{Notice: "Copied inside lifescope only: as text it would not fit the memory limit. Save it as a file to share it."}
		case err != nil:
			return ClipboardEvent{Err: fmt.Errorf("cannot copy: %w", err)}
		}
		return ClipboardEvent{Notice: c.board.put(ctx, clipping{text, &p})}
	})
}

func textOf(ctx context.Context, p pattern.Pattern, area plane.Rect, memory int64) (string, error) {
	// Golly edits no further out, so a wider margin would only make it refuse the cells.
	const farthest = 1_000_000_000
	if !area.In(plane.Span(plane.Cell{}, plane.Cell{}).Grow(farthest)) {
		area = plane.Rect{}
	}
	write := func(format pattern.Format) (string, error) {
		// The text is copied as it grows, and again on its way to the system.
		text := boundedText{room: memory / 4}
		_, err := pattern.Write(ctx, &text, p, pattern.WriteOptions{Format: format, Area: area, MaxMemory: memory / 2})
		return text.text.String(), err
	}
	if _, err := pattern.Check(p, pattern.RLE); err == nil && p.Count() <= maxRLECells {
		if text, err := write(pattern.RLE); !errors.Is(err, life.ErrMemoryLimit) {
			return text, err
		}
	}
	return write(pattern.Macrocell)
}

// boundedText takes only so many bytes.
type boundedText struct {
	text strings.Builder
	room int64
}

func (t *boundedText) Write(p []byte) (int, error) {
	if int64(t.text.Len()+len(p)) > t.room {
		return 0, life.ErrMemoryLimit
	}
	return t.text.Write(p)
}

// Post puts a pattern on the clipboard in a form for other people. Its event's notice is done, if that works.
func (c *Clipboard) Post(p pattern.Pattern, form post.Form, done string) {
	c.request(copying, func(ctx context.Context, share task.Share) ClipboardEvent {
		text, warnings, err := post.Text(ctx, p, form, share.Memory)
		if err != nil {
			return ClipboardEvent{Err: fmt.Errorf("cannot copy: %w", err)}
		}
		return ClipboardEvent{Notice: cmp.Or(c.board.put(ctx, clipping{text: text}), done), Warnings: warnings}
	})
}

// CopyText puts text on the clipboard.
func (c *Clipboard) CopyText(text string) {
	c.request(copying, func(ctx context.Context, _ task.Share) ClipboardEvent {
		return ClipboardEvent{Notice: c.board.put(ctx, clipping{text: text})}
	})
}

// Paste asks for the pattern on the clipboard, in any form that a file may have.
func (c *Clipboard) Paste() { c.Read(false) }

// Open is Paste for a pattern that is to have a tab of its own.
func (c *Clipboard) Open() { c.Read(true) }

// Read is Open if alone, and otherwise Paste.
func (c *Clipboard) Read(alone bool) {
	var own rule.Rule
	var folders []string
	if c.Rules != nil {
		own, folders = c.Rules()
	}
	c.request(pasting, func(ctx context.Context, share task.Share) ClipboardEvent {
		got, err := c.board.get(ctx)
		if err == nil && got.pattern == nil {
			var found []pattern.Found
			o := pattern.ReadOptions{States: pattern.AllStates, Name: "the clipboard", MaxMemory: share.Memory, Known: own, RuleFolders: func() []string { return folders }}
			found, err = pattern.ReadAll(ctx, strings.NewReader(got.text), o)
			if len(found) > 1 && !source.LackOneRule(found) {
				return ClipboardEvent{Several: found, Alone: alone}
			}
			if err == nil {
				got.pattern, err = &found[0].Pattern, found[0].Err
			}
		}
		if err != nil {
			return ClipboardEvent{Err: err, Alone: alone, Notice: c.board.advise()}
		}
		return ClipboardEvent{Pattern: got.pattern, Alone: alone}
	})
}

// PasteText asks for the text on the clipboard.
func (c *Clipboard) PasteText() {
	c.request(pasting, func(ctx context.Context, _ task.Share) ClipboardEvent {
		got, err := c.board.get(ctx)
		return ClipboardEvent{Text: got.text, Err: err, Notice: c.board.advise()}
	})
}

// What a request does, as the user is told while it lasts.
const (
	copying = "Copying"
	pasting = "Pasting"
)

type request struct {
	name string
	work func(context.Context, task.Share) ClipboardEvent
}

func (c *Clipboard) request(name string, work func(context.Context, task.Share) ClipboardEvent) {
	c.requests = append(c.requests, request{name, work})
	c.startNext()
}

func (c *Clipboard) startNext() {
	if c.Budget == nil {
		c.Budget = task.NewBudget(0)
	}
	if c.running == nil && len(c.requests) > 0 {
		c.running = task.Spend(c.Budget, task.Asked, c.requests[0].work)
	}
}

// Poll returns the outcome of the oldest request, if it has finished.
func (c *Clipboard) Poll() (event ClipboardEvent, ok bool) {
	event, done := c.running.Poll()
	if !done {
		return event, false
	}
	ok = !c.cancelled
	if ok {
		c.requests = slices.Delete(c.requests, 0, 1)
	}
	c.running, c.cancelled = nil, false
	c.startNext()
	return event, ok
}

// Cancel gives up all requests, and reports whether there were any.
func (c *Clipboard) Cancel() bool {
	if !c.Busy() {
		return false
	}
	c.running.Cancel() // It is polled to its end all the same, since it has the board until then.
	c.requests, c.cancelled = nil, true
	return true
}

// Busy reports whether a request is still to be answered.
func (c *Clipboard) Busy() bool { return len(c.requests) > 0 }

// Doing names the oldest request that is still to be answered, if Busy.
func (c *Clipboard) Doing() string { return c.requests[0].name }

// Pasting reports whether a paste is on its way.
func (c *Clipboard) Pasting() bool {
	return slices.ContainsFunc(c.requests, func(r request) bool { return r.name == pasting })
}
