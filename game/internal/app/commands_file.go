package app

import (
	"path/filepath"

	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/life/pattern"
	"lifescope/life/pattern/script"
)

func (a *App) fileMenu() menu {
	w, tabs, dialogs := a.work, a.work.session, a.screen.dialogs
	return menu{
		{ID: command.NewTab, Label: "New tab", Keys: keys{"Ctrl+N", "Ctrl+T"}, Do: tabs.NewTab},
		{Label: "Open…", Keys: keys{"Ctrl+O"}, Do: tabs.Open},
		{Label: "Open recent", Items: a.recentFiles},
		{Label: "Open the clipboard", Keys: keys{"Ctrl+Shift+O"}, Do: w.clipboard.system.Open},
		{Label: "Open the selection", Keys: keys{"Ctrl+Shift+N"}, Enabled: a.selected, Do: a.openSelection},
		{Label: "Unsaved work…", Do: func() { dialogs.OpenUnsavedWork(&tabs.Recovery, w.Theme()) }},
		{},
		{Label: "Save", Keys: keys{"Ctrl+S"}, Do: func() { w.document().Save() }},
		{Label: "Save as…", Keys: keys{"Ctrl+Shift+S"}, Do: func() { w.document().SaveAs() }},
		{Label: "Export picture…", Keys: keys{"Ctrl+E"}, Do: a.screen.openExport},
		{},
		{Label: "Tabs", Submenu: a.tabsMenu()},
		{Label: "Go to tab", Items: a.openTabs},
		{Label: "Close the tab", Keys: keys{"Ctrl+W"}, Do: func() { tabs.CloseTab(tabs.Current()) }},
		{},
		{Label: "Settings…", Keys: keys{"Ctrl+,"}, Do: dialogs.OpenSettings},
		{Label: "Quit", Keys: keys{"Ctrl+Q"}, Do: a.work.quit},
	}
}

func (a *App) tabsMenu() menu {
	tabs := a.work.session
	several := func() bool { return len(tabs.Tabs()) > 1 }
	return menu{
		{Label: "Next tab", Keys: keys{"Ctrl+Tab", "Ctrl+PageDown"}, Repeats: true, Enabled: several, Do: func() { tabs.Turn(1) }},
		{Label: "Previous tab", Keys: keys{"Ctrl+Shift+Tab", "Ctrl+PageUp"}, Repeats: true, Enabled: several, Do: func() { tabs.Turn(-1) }},
		{Label: "Move the tab right", Keys: keys{"Ctrl+Shift+PageDown"}, Enabled: several, Do: func() { tabs.Shift(1) }},
		{Label: "Move the tab left", Keys: keys{"Ctrl+Shift+PageUp"}, Enabled: several, Do: func() { tabs.Shift(-1) }},
		{},
		{Label: "Duplicate the tab", Keys: keys{"Ctrl+D"}, Do: tabs.Duplicate},
		{Label: "Reopen a closed tab", Keys: keys{"Ctrl+Shift+T"}, Enabled: func() bool { return tabs.LastClosed() != "" }, Do: tabs.ReopenTab},
		{Label: "Reopen an earlier session", Enabled: func() bool { return tabs.Recovery.Earlier() > 0 }, Do: tabs.Recovery.ReopenEarlier, Detail: func() string {
			if n := tabs.Recovery.Earlier(); n > 0 {
				return "(" + text.Count(n, "tab") + ")"
			}
			return ""
		}},
	}
}

func (a *App) openTabs() (items []ui.Item) {
	tabs := a.work.session
	for _, d := range tabs.Tabs() {
		items = append(items, ui.Item{Label: d.Title(), Checked: d == tabs.Current(), Do: func() { tabs.Show(d) }})
	}
	return items
}

func (a *App) recentFiles() (items []ui.Item) {
	for _, path := range a.work.settings().Recent {
		items = append(items, ui.Item{
			Label: filepath.Base(path), Keys: filepath.Base(filepath.Dir(path)),
			Do: func() { a.work.session.OpenPaths(path) },
		})
	}
	return items
}

func (a *App) openSelection() {
	d := a.work.document()
	a.work.session.OpenUnsaved(pattern.Pattern{Snapshot: d.Editor.Selected(), Name: "Part of " + d.Name(), Script: &script.Script{Labels: d.Editor.SelectedLabels()}})
}
