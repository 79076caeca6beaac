package app

import (
	"fmt"
	"slices"
	"strings"
)

// checkRestart shows that whatever was done, every tab comes back with its whole timeline.
func (r *randomUser) checkRestart() {
	describe := func(u *user) (tabs []string) {
		for _, d := range u.work.session.Tabs() {
			work := d.Work()
			selection := work.Selection.Intersect(work.Snapshot.Rule.Area())
			tab := fmt.Sprint(d.Title(), d == u.work.document(), work.Snapshot.Generation, work.Snapshot.Count(), selection, work.Unsaved)
			for _, line := range work.Lines {
				for _, era := range line.Eras {
					tab += fmt.Sprint("\n  ", era.Name, era.Start.Rule, era.Start.Generation, era.Start.Count(), era.Start.Bounds())
				}
			}
			tabs = append(tabs, tab)
		}
		return tabs
	}
	want := describe(r.user) // Closing ends work that is under way in other tabs.
	r.Close()
	if got := describe(launchIn(r.t, r.dir, "", 900, 600, 1)); !slices.Equal(got, want) {
		r.t.Errorf("after a restart the tabs are\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}
