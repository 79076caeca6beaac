package cli

import (
	"context"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

const (
	progressDelay    = 500 * time.Millisecond // short work shows no bar
	progressInterval = 100 * time.Millisecond
	progressSteps    = 1000
)

// progress shows a bar on standard error while long work runs, if that is a terminal.
type progress struct {
	done, total atomic.Int64
	// Stop clears the bar and returns when it is gone. It may be called more than once.
	Stop func()
}

func startProgress(cmd *cobra.Command, label string) *progress {
	p := &progress{Stop: func() {}}
	if isTerminal(cmd.ErrOrStderr()) {
		ctx, stop := context.WithCancel(cmd.Context())
		var drawing sync.WaitGroup
		drawing.Go(func() { p.draw(cmd.ErrOrStderr(), label, ctx.Done()) })
		p.Stop = func() {
			stop()
			drawing.Wait()
		}
	}
	return p
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Update records how far the work is, from any goroutine. A total of 0 is unknown.
func (p *progress) Update(done, total int64) {
	p.done.Store(done)
	p.total.Store(total)
}

func (p *progress) draw(terminal io.Writer, label string, stop <-chan struct{}) {
	var bar *progressbar.ProgressBar
	for wait := progressDelay; ; wait = progressInterval {
		select {
		case <-stop:
			if bar != nil {
				_ = bar.Clear()
			}
			return
		case <-time.After(wait):
		}
		done, total := p.done.Load(), p.total.Load()
		if bar == nil {
			bar = newBar(terminal, label, total > 0)
		}
		// A full bar would count as finished, and ignore what came after. A bar that fails to draw harms nothing.
		_ = bar.Set(min(progressSteps-1, int(progressSteps*float64(done)/float64(max(total, done, 1)))))
	}
}

// newBar returns a bar, or a spinner for work of unknown length.
func newBar(terminal io.Writer, label string, measured bool) *progressbar.ProgressBar {
	steps := -1
	if measured {
		steps = progressSteps
	}
	return progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(terminal),
		progressbar.OptionSetDescription(label),
		progressbar.OptionSetWidth(24),
		progressbar.OptionSetRenderBlankState(true),
		// HashLife's pace changes by orders of magnitude, so a forecast would mislead.
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(true),
		progressbar.OptionSetSpinnerChangeInterval(0),
	)
}
