package library

import (
	"context"
	"errors"
	"maps"

	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/thumbnail"
	"lifescope/game/internal/wording"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/rule"
)

// preview is what a row of the library shows once its pattern has been read.
type preview struct {
	picture *ui.Picture // nil if there is none
	detail  string      // its size, or its rule where that is not Life
}

const (
	maxPreviewBytes = 2 << 20 // larger files are read only when chosen
	maxPreviewTasks = 6
	keptPreviews    = 256
)

// previews reads patterns in the background, and only for the rows in view, so
// the size of a folder costs neither time nor memory.
type previews struct {
	budget      *task.Budget
	ruleFolders []string
	look        thumbnail.Look
	ready       map[item]preview
	pending     map[item]*task.Task[preview]
	wanted      map[item]bool // in this tick
}

// begin starts a tick. It drops what the last tick did not ask for, and
// everything if the look has changed.
func (p *previews) begin(now thumbnail.Look) {
	if now != p.look {
		p.close()
		*p = previews{p.budget, p.ruleFolders, now, map[item]preview{}, map[item]*task.Task[preview]{}, map[item]bool{}}
	}
	for it, reading := range p.pending {
		result, done := reading.Poll()
		if done {
			p.ready[it] = result
		}
		if done || !p.wanted[it] {
			reading.Cancel()
			delete(p.pending, it)
		}
	}
	if len(p.ready) > keptPreviews {
		maps.DeleteFunc(p.ready, func(it item, _ preview) bool { return !p.wanted[it] })
	}
	clear(p.wanted)
}

// get returns the item's preview, which is blank until it is ready.
func (p *previews) get(it item) preview {
	p.wanted[it] = true
	result, ready := p.ready[it]
	if !ready && p.pending[it] == nil && len(p.pending) < maxPreviewTasks {
		look, folders := p.look, p.ruleFolders
		p.pending[it] = task.Spend(p.budget, task.Unasked, func(ctx context.Context, share task.Share) preview {
			return makePreview(ctx, it, look, share.Memory, folders)
		})
	}
	return result
}

func (p *previews) close() {
	for _, reading := range p.pending {
		reading.Cancel()
	}
}

func makePreview(ctx context.Context, it item, look thumbnail.Look, memory int64, ruleFolders []string) preview {
	if it.size > maxPreviewBytes {
		return preview{detail: text.Bytes(it.size)}
	}
	p, err := it.read(ctx, memory, ruleFolders)
	switch missing, is := errors.AsType[*pattern.MissingRuleError](err); {
	case is:
		return preview{detail: "needs the rule " + missing.Name}
	case errors.Is(err, errors.ErrUnsupported):
		return preview{detail: "a rule that lifescope does not run"}
	case errors.Is(err, life.ErrMemoryLimit):
		return preview{detail: text.Bytes(it.size)}
	case err != nil:
		return preview{detail: "cannot be read"}
	}
	result := preview{look.Picture(p.Rule, p.Shape), text.Count(p.Count(), "cell")}
	if p.Rule != (rule.Rule{}) {
		result.detail = wording.RuleName(p.Rule)
	}
	if isCollection(p) {
		result.detail = text.Count(p.Source.Patterns, "pattern") + " · " + result.detail
	}
	return result
}

func isCollection(p pattern.Pattern) bool { return p.Source.Member != "" && p.Source.Patterns > 1 }
