package dialog

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"lifescope/game/internal/task"
)

// completion is what Tab makes of a half-typed name.
type completion struct {
	typed, completed string
	choices          []string // the names that it could still become, if there are several
}

// completer completes the chooser's name.
type completer struct {
	search *task.Task[completion]
	last   completion
}

// start looks for the entries that a typed name or path could mean.
func (c *completer) start(folder, typed string, offered func(entry) bool) {
	c.search = task.Start(func(context.Context) completion {
		within, _ := filepath.Split(typed)
		return complete(typed, lookAt(resolve(folder, within)).entries, offered)
	})
}

// complete extends typed as far as all the entries agree that begin with its last part, in any case.
func complete(typed string, entries []entry, offered func(entry) bool) completion {
	within, begun := filepath.Split(typed)
	entries = slices.DeleteFunc(entries, func(e entry) bool {
		asked := strings.HasPrefix(begun, ".")
		return !strings.HasPrefix(strings.ToLower(e.name), strings.ToLower(begun)) || !offered(e) && !asked
	})
	result := completion{typed: typed, completed: typed}
	if len(entries) == 0 {
		return result
	}
	shared := []rune(entries[0].name)
	for _, e := range entries {
		name, n := []rune(e.name), 0
		for n < min(len(shared), len(name)) && strings.EqualFold(string(shared[n]), string(name[n])) {
			n++
		}
		shared = shared[:n]
		result.choices = append(result.choices, e.name)
	}
	if len(entries) > 1 && len(shared) == len([]rune(begun)) {
		return result
	}
	result.completed = within + string(shared)
	if len(entries) == 1 {
		result.choices = nil
		if entries[0].isFolder {
			result.completed += string(filepath.Separator)
		}
	}
	return result
}

// spent reports whether Tab has nothing to add to this text, and so may move the keyboard on.
func (c *completer) spent(text string) bool {
	intoFolder := c.last.completed != c.last.typed && strings.HasSuffix(text, string(filepath.Separator))
	return text == "" || text == c.last.completed && !intoFolder
}

// hint lists the names that this text could still become.
func (c *completer) hint(text string) string {
	const most = 12 // more than fit
	if text != c.last.completed {
		return ""
	}
	return strings.Join(c.last.choices[:min(len(c.last.choices), most)], "   ")
}
