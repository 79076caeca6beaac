// Package searchtab is the drawer's Search tab and its dialogs. They show a soups.Searcher, and act through the table of commands.
package searchtab

import (
	"context"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/search"
	"lifescope/game/internal/soups"
	"lifescope/game/internal/task"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/drawer"
	"lifescope/game/internal/wording"
)

// Host is the window, as the tab sees it.
type Host interface {
	drawer.Host
	OpenSample(soups.Sample)
}

// Tab shows the open search.
type Tab struct {
	// Request runs a soup again, in order to open it.
	drawer.Request

	host     Host
	searcher *soups.Searcher
	commands *command.Table

	table  table
	chosen soups.Row // whose soup was last opened; it has no key if there is none
	sample int       // which of its soups
}

// New returns the tab for a window.
func New(host Host, searcher *soups.Searcher, commands *command.Table) *Tab {
	return &Tab{host: host, searcher: searcher, commands: commands, table: newTable()}
}

// Layout declares the tab.
func (t *Tab) Layout(c *ui.Context, area ui.Rect) {
	area.CutTop(drawer.Gap)
	t.layoutButtons(c, area.CutTop(drawer.ControlHeight).Inset(drawer.Margin, 0))
	area.CutTop(drawer.Gap)
	results := t.searcher.Results()
	if results == nil {
		t.chosen = soups.Row{}
		if !t.searcher.Opening() {
			area.CutTop(4)
			drawer.Explain(c, area,
				"A search runs random soups until they settle, and lists what they leave, rarest first.",
				"Start searches this tab's rule. Click a result to open its soup, and rewind to see the object form.",
				"Results are kept when you quit. Nothing is sent anywhere.")
		}
		return
	}
	if t.table.follow(c, results) {
		t.chosen = soups.Row{}
	}
	t.layoutFigures(c, area.CutTop(44).Inset(drawer.Margin, 0), results)
	for _, problem := range []error{t.searcher.Stopped(), t.searcher.Unsaved()} {
		if problem != nil {
			area.CutTop(c.Paragraph(area.Inset(drawer.Margin, 0), text.Sentence(problem)+".", ui.Small, c.Palette.Warning) + drawer.Gap)
		}
	}
	t.table.layoutFilters(c, area.CutTop(drawer.ControlHeight).Inset(drawer.Margin, 0))
	area.CutTop(4)
	t.chosen = results.Latest(t.chosen)
	// In the smallest window the list needs all the room, and the footer's commands are in the menu.
	var footer ui.Rect
	if area.H > footerHeight+2*drawer.RowHeight {
		footer = area.CutBottom(footerHeight)
	}
	t.takeKeys(c)
	if row, ok := t.table.layout(c, area.Inset(drawer.RowMargin, 0), t.host.Theme(), t.chosen.Key); ok {
		t.open(row, 0)
	}
	if !footer.Empty() {
		t.layoutFooter(c, footer, results)
	}
}

func (t *Tab) layoutButtons(c *ui.Context, r ui.Rect) {
	play := ui.Button{Label: "Start", Icon: icons.AVPlayArrow, Kind: ui.Primary, Tip: "Search soups"}
	switch {
	case t.searcher.Running():
		play = ui.Button{Label: "Pause", Icon: icons.AVPause, Kind: ui.Outlined, Tip: "Pause the search"}
	case t.searcher.Results() != nil:
		play.Label, play.Tip = "Resume", "Go on from the next soup"
	}
	t.commands.Button(c, r.CutLeft(96), command.Search, play)
	r.CutLeft(drawer.Gap)
	t.commands.Button(c, r.CutLeft(r.W-2*drawer.ControlHeight-drawer.Gap), command.NewSearch,
		ui.Button{Label: "New…", Kind: ui.Outlined, Tip: "Choose a rule, a symmetry and a seed"})
	r.CutLeft(drawer.Gap)
	t.commands.Button(c, r.CutLeft(drawer.ControlHeight), command.EarlierSearches, ui.Button{Icon: icons.ActionHistory})
	t.commands.Button(c, r, command.ExportSearch, ui.Button{Icon: icons.FileFileDownload})
}

func (t *Tab) layoutFigures(c *ui.Context, r ui.Rect, results *soups.Results) {
	line, pace := r.CutTop(20), "paused"
	switch {
	case t.searcher.Stopped() != nil:
		pace = "stopped"
	case !t.searcher.Running():
	case results.Rate == 0:
		pace = "searching…"
	case results.Rate < 1:
		pace = "under 1 a second"
	default:
		pace = text.Commas(int64(results.Rate+0.5)) + " a second"
	}
	c.Text(line.CutRight(c.TextWidth(pace, ui.Small)), pace, ui.Small, c.Palette.Muted, ui.Right)
	c.Text(line, text.Count(results.Count, "soup"), ui.Strong, c.Palette.Text, ui.Left)
	line = r.CutTop(18)
	c.Text(line, describe(results.Soups), ui.Small, c.Palette.Muted, ui.Left)
	c.Interact("search.subject", line)
	c.Tip("search.subject", line, results.Rule.String()+" · "+results.Root+" · "+text.Count(len(results.Finds), "kind")+" of object", "")
}

func describe(s search.Soups) string {
	return strings.TrimSuffix(wording.RuleName(s.Rule)+" · "+string(s.Symmetry)+" · "+s.Root, " · ")
}

// takeKeys gives the list's row the keys that the list itself has no use for.
func (t *Tab) takeKeys(c *ui.Context) {
	row, ok := t.table.focused(c)
	if !ok {
		return
	}
	turn := func(by int) {
		if row.Key == t.chosen.Key {
			t.Turn(by)
		} else {
			t.open(row, 0)
		}
	}
	switch {
	case c.Take("Right"):
		turn(1)
	case c.Take("Left"):
		turn(-1)
	case row.Apgcode != "" && c.Take("Ctrl+C"):
		t.copy(c, row.Apgcode)
	case c.Take("Ctrl+C", "Ctrl+Shift+C"):
		t.copy(c, t.seedOf(row))
	}
}

// Focus gives the filter the keyboard.
func (t *Tab) Focus(c *ui.Context) {
	t.table.filter.SelectAll()
	c.Focus(filterID)
}

// Chosen returns the row whose soup was last opened, if the search is still the same.
func (t *Tab) Chosen() (soups.Row, bool) {
	results := t.searcher.Results()
	return t.chosen, t.chosen.Key != "" && results != nil && results.Soups == t.table.results.Soups
}

// Turn opens another of that row's soups.
func (t *Tab) Turn(by int) {
	count := len(t.chosen.Samples)
	t.open(t.chosen, (t.sample+by+count)%count)
}

// CopyApgcode copies that row's.
func (t *Tab) CopyApgcode(c *ui.Context) { t.copy(c, t.chosen.Apgcode) }

// CopySeed copies the seed of that soup.
func (t *Tab) CopySeed(c *ui.Context) { t.copy(c, t.seedOf(t.chosen)) }

func (t *Tab) seedOf(row soups.Row) string {
	if row.Key == t.chosen.Key {
		return t.table.results.Seed(t.chosen.Samples[t.sample])
	}
	return t.table.results.Seed(row.Samples[0])
}

func (t *Tab) copy(c *ui.Context, code string) {
	const longest = 48
	c.Clipboard.Copy(code)
	if letters := []rune(code); len(letters) > longest {
		code = string(letters[:longest]) + "…"
	}
	t.host.Notify("Copied " + code)
}

func (t *Tab) open(row soups.Row, sample int) {
	t.chosen, t.sample = row, sample
	from := t.table.results.Soups
	t.Start(t.host.Budget(), "Running the soup again…", func(ctx context.Context, share task.Share) func() {
		found, err := soups.Find(ctx, from, row, row.Samples[sample], share)
		if err != nil {
			return func() { t.host.Fail(err) }
		}
		return func() { t.host.OpenSample(found) }
	})
}
