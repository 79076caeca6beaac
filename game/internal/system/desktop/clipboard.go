package desktop

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/atotto/clipboard"

	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/pattern"
)

const (
	// answerTime bounds the wait for the program that owns the clipboard, which may hang.
	answerTime = 10 * time.Second
	// windowsReadLimit is the number of UTF-16 units at which the library stops reading, without an error.
	windowsReadLimit = 1 << 20
	// maxRLECells keeps the clipboard's text to some tens of megabytes; more is copied as a tree.
	maxRLECells = 50_000_000

	installAdvice = "Copy and paste work only inside lifescope. Install xclip, xsel or wl-clipboard to share them with other programs."
)

// ClipboardEvent is the outcome of a request. Any of its fields may be set.
type ClipboardEvent struct {
	Pattern *pattern.Pattern // the answer to Paste
	Text    string           // the answer to PasteText
	Notice  string
	Err     error
}

// Clipboard carries patterns and text to and from the system's clipboard. Its
// methods belong to the game loop and never wait: requests run one after the
// other in the background, and Poll gives their outcomes.
type Clipboard struct {
	waiting []func(context.Context) ClipboardEvent
	running *task.Task[ClipboardEvent]
	board   *board // used only by the running request
}

// NewClipboard returns the system's clipboard or, where no program gives access to it, one of its own.
func NewClipboard() *Clipboard {
	if clipboard.Unsupported {
		return &Clipboard{board: &board{advice: installAdvice}}
	}
	b := &board{read: clipboard.ReadAll, write: clipboard.WriteAll}
	if runtime.GOOS == "windows" {
		b.readLimit = windowsReadLimit
	}
	return &Clipboard{board: b}
}

// PrivateClipboard returns a clipboard that leaves the system's alone.
func PrivateClipboard() *Clipboard { return &Clipboard{board: &board{}} }

// Copy puts the cells on the clipboard as RLE, or as a macrocell file when RLE would be enormous.
func (c *Clipboard) Copy(s life.Snapshot) {
	c.request(func(ctx context.Context) ClipboardEvent {
		p := pattern.Pattern{Snapshot: s}
		options := pattern.WriteOptions{Format: pattern.RLE}
		if _, err := pattern.Check(p, pattern.RLE); err != nil || s.Count() > maxRLECells {
			options.Format = pattern.Macrocell
		}
		var text strings.Builder
		if _, err := pattern.Write(ctx, &text, p, options); err != nil {
			return ClipboardEvent{Err: fmt.Errorf("cannot copy: %w", err)}
		}
		return ClipboardEvent{Notice: c.board.put(clipping{text.String(), &p})}
	})
}

// CopyText puts text on the clipboard.
func (c *Clipboard) CopyText(text string) {
	c.request(func(context.Context) ClipboardEvent { return ClipboardEvent{Notice: c.board.put(clipping{text: text})} })
}

// Paste asks for the pattern on the clipboard, in any form that a file may have.
func (c *Clipboard) Paste() {
	c.request(func(ctx context.Context) ClipboardEvent {
		got, err := c.board.get()
		if err == nil && got.pattern == nil {
			var p pattern.Pattern
			p, err = pattern.Read(ctx, strings.NewReader(got.text), pattern.ReadOptions{Name: "the clipboard"})
			got.pattern = &p
		}
		if err != nil {
			return ClipboardEvent{Err: err, Notice: c.board.advise()}
		}
		source := got.pattern.Source
		return ClipboardEvent{Pattern: got.pattern, Notice: strings.Join(append(source.Warnings, source.Notes...), ". ")}
	})
}

// PasteText asks for the text on the clipboard.
func (c *Clipboard) PasteText() {
	c.request(func(context.Context) ClipboardEvent {
		got, err := c.board.get()
		return ClipboardEvent{Text: got.text, Err: err, Notice: c.board.advise()}
	})
}

func (c *Clipboard) request(work func(context.Context) ClipboardEvent) {
	c.waiting = append(c.waiting, work)
	c.startNext()
}

func (c *Clipboard) startNext() {
	if c.running == nil && len(c.waiting) > 0 {
		c.running = task.Start(c.waiting[0])
		c.waiting = c.waiting[1:]
	}
}

// Poll returns the outcome of the oldest request, if it has finished.
func (c *Clipboard) Poll() (ClipboardEvent, bool) {
	event, done := c.running.Poll()
	if done {
		c.running = nil
		c.startNext()
	}
	return event, done
}

// Busy reports whether a request is still to be answered.
func (c *Clipboard) Busy() bool { return c.running != nil }

// clipping is the clipboard's text and, if we copied it from cells, those cells, which need no parsing.
type clipping struct {
	text    string
	pattern *pattern.Pattern
}

// board is the system's clipboard backed by our own last copy. Its methods wait.
type board struct {
	read      func() (string, error) // nil without a system clipboard
	write     func(string) error
	readLimit int

	own    clipping
	advice string
	// stranded says that own never reached the system, which held passedOver at the time.
	stranded   bool
	passedOver string
}

// advise returns the advice on what to install, the first time only.
func (b *board) advise() (advice string) {
	advice, b.advice = b.advice, ""
	return advice
}

func (b *board) put(c clipping) (notice string) {
	b.own, b.stranded = c, false
	if b.write == nil {
		return b.advise()
	}
	if _, err := within(func() (string, error) { return "", b.write(c.text) }); err != nil {
		b.stranded = true
		b.passedOver, _ = within(b.read)
		return fmt.Sprintf("Copied inside lifescope only: the system's clipboard failed (%v).", err)
	}
	return ""
}

func (b *board) get() (clipping, error) {
	got := b.own
	if b.read != nil {
		text, err := within(b.read)
		cut := b.readLimit > 0 && len(text) >= b.readLimit && len(utf16.Encode([]rune(text))) >= b.readLimit
		switch {
		case b.stranded && text == b.passedOver, text == b.own.text && err == nil, cut && strings.HasPrefix(b.own.text, text):
		case errors.Is(err, errNoAnswer):
			return clipping{}, fmt.Errorf("cannot paste: %w", err)
		case cut:
			return clipping{}, errors.New("the clipboard holds more text than can be read from it whole; save it as a file and open that")
		case err != nil:
			got = clipping{} // The programs report an empty clipboard, or a picture, as a failure.
		default:
			got = clipping{text: text}
		}
	}
	if got.text == "" {
		return clipping{}, errors.New("there is no text on the clipboard")
	}
	return got, nil
}

var errNoAnswer = errors.New("the clipboard did not answer")

// within gives up on call after answerTime; the library offers no way to stop it.
func within(call func() (string, error)) (string, error) {
	type answer struct {
		text string
		err  error
	}
	answers := make(chan answer, 1)
	go func() {
		text, err := call()
		answers <- answer{text, err}
	}()
	select {
	case a := <-answers:
		return a.text, a.err
	case <-time.After(answerTime):
		return "", errNoAnswer
	}
}
