package app

import (
	"path/filepath"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/view/palette"
)

func (a *App) openPalette() {
	entries := append(a.commandEntries(), a.tabEntries()...)
	entries = append(entries, a.bookmarkEntries()...)
	entries = append(entries, a.patternEntries()...)
	entries = append(entries, a.ruleEntries()...)
	a.screen.palette.Open(entries, a.typedRule)
}

func (a *App) commandEntries() (entries []palette.Entry) {
	for _, c := range a.commands.All() {
		if c.ID == command.Palette || c.Hidden() {
			continue
		}
		entry := palette.Entry{Title: c.Title(), Detail: c.Place(), Keywords: string(c.ID), Key: c.FirstKey(), Disabled: !c.CanRun(), Do: c.Do}
		if c.IsOn() {
			entry.Icon = icons.NavigationCheck
		}
		entries = append(entries, entry)
	}
	return entries
}

// tabEntries lists the open tabs, and then the recent files.
func (a *App) tabEntries() (entries []palette.Entry) {
	tabs, open := a.work.session, map[string]bool{}
	for _, d := range tabs.Tabs() {
		open[d.File().Path] = true
		detail := "Open tab"
		if d == tabs.Current() {
			detail = "This tab"
		}
		entries = append(entries, palette.Entry{
			Title: d.Name(), Detail: detail, Keywords: d.Editor.Notes().Name, Icon: icons.ActionTab, Do: func() { tabs.Show(d) },
		})
	}
	for _, path := range a.work.settings().Recent {
		if !open[path] {
			entries = append(entries, palette.Entry{
				Title: filepath.Base(path), Detail: "Recent file", Icon: icons.ActionHistory, Do: func() { tabs.OpenPaths(path) },
			})
		}
	}
	return entries
}

func (a *App) patternEntries() (entries []palette.Entry) {
	for _, p := range a.screen.side.library.Patterns(&a.ui) {
		entries = append(entries, palette.Entry{
			Title: p.Name, Detail: strings.TrimSuffix("Library › "+p.Section+" · "+p.Summary, " · "), Keywords: p.Author,
			Aliases: p.Aliases, Icon: icons.ImageGrain, Do: p.Stamp,
		})
	}
	return entries
}
