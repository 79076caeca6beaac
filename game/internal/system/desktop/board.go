package desktop

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/atotto/clipboard"

	"lifescope/life/pattern"
)

// windowsReadLimit is the number of UTF-16 units at which the library stops reading, without an error.
const windowsReadLimit = 1 << 20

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
	crlf      bool // the system's lines end in CR LF

	own    clipping
	advice string
	// stranded says that own never reached the system, which held passedOver at the time.
	stranded   bool
	passedOver string
}

func systemBoard(system string) *board {
	switch {
	case system == "darwin":
		return &board{read: readPasteboard, write: writePasteboard}
	case system == "windows":
		return &board{read: clipboard.ReadAll, write: clipboard.WriteAll, readLimit: windowsReadLimit, crlf: true}
	case clipboard.Unsupported:
		return &board{advice: installAdvice}
	}
	return &board{read: clipboard.ReadAll, write: clipboard.WriteAll}
}

// forSystem returns text as the system holds it. On Windows a NUL would end it, and makes the library panic.
func (b *board) forSystem(text string) string {
	if !b.crlf {
		return text
	}
	return strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n", "\x00", "").Replace(text)
}

// advise returns the advice on what to install, the first time only.
func (b *board) advise() (advice string) {
	advice, b.advice = b.advice, ""
	return advice
}

func (b *board) put(ctx context.Context, c clipping) (notice string) {
	b.own, b.stranded = c, false
	if b.write == nil {
		return b.advise()
	}
	if _, err := within(ctx, func() (string, error) { return "", b.write(b.forSystem(c.text)) }); err != nil {
		b.strand(ctx, c)
		return fmt.Sprintf("Copied inside lifescope only: the system's clipboard failed (%v).", err)
	}
	return ""
}

// strand keeps a clipping that cannot reach the system, for as long as nothing else does.
func (b *board) strand(ctx context.Context, c clipping) {
	b.own, b.stranded = c, true
	if b.read != nil {
		b.passedOver, _ = within(ctx, b.read)
	}
}

func (b *board) get(ctx context.Context) (clipping, error) {
	got := b.own
	if b.read != nil {
		text, err := within(ctx, b.read)
		cut := b.readLimit > 0 && len(text) >= b.readLimit && len(utf16.Encode([]rune(text))) >= b.readLimit
		own := b.forSystem(b.own.text)
		ours := text == own && text != "" && err == nil || cut && strings.HasPrefix(own, text)
		switch {
		case ours, b.stranded && text == b.passedOver:
		case errors.Is(err, errNoAnswer), ctx.Err() != nil:
			return clipping{}, fmt.Errorf("cannot paste: %w", err)
		case cut:
			return clipping{}, errors.New("the clipboard holds more text than can be read from it whole; save it as a file and open that")
		case err != nil:
			got = clipping{} // The programs report an empty clipboard, or a picture, as a failure.
		default:
			got = clipping{text: strings.ReplaceAll(text, "\r\n", "\n")}
		}
	}
	if got == (clipping{}) {
		return clipping{}, errors.New("there is no text on the clipboard")
	}
	return got, nil
}

var errNoAnswer = errors.New("the clipboard did not answer")

// within gives up on call after answerTime, or when cancelled; the library offers no way to stop it.
func within(ctx context.Context, call func() (string, error)) (string, error) {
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
	case <-ctx.Done():
		return "", ctx.Err()
	case <-time.After(answerTime):
		return "", errNoAnswer
	}
}
