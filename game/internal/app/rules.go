package app

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/system/source"
	"lifescope/game/internal/view/palette"
	"lifescope/game/internal/view/rulebox"
	"lifescope/game/internal/wording"
	"lifescope/life/pattern"
	"lifescope/life/rule"
)

func (s *screen) openRuleBox() {
	w, folders := s.work, s.work.session.RuleFolders()
	s.ruleBox.Open(rulebox.Subject{
		Rule: w.sim().Snapshot().Rule, Set: w.document().SetRule, Budget: w.session.Budget,
		Files: rulebox.Files{
			Find: func(ctx context.Context, typed string) (rule.Rule, error) {
				return pattern.FindRule(ctx, typed, folders)
			},
			Names:  func() []string { return source.RuleNames(folders) },
			Choose: w.session.ChooseRuleFile,
		},
	})
}

func (a *App) ruleEntries() (entries []palette.Entry) {
	for _, preset := range rule.AllPresets() {
		entries = append(entries, a.ruleEntry(preset.Name, preset.Rule, " · "+preset.Description))
	}
	return entries
}

func (a *App) ruleEntry(title string, r rule.Rule, remark string) palette.Entry {
	return palette.Entry{
		Title: title, Detail: "Rule " + r.String() + remark, Icon: icons.ImageTune,
		Do: func() { a.work.document().SetRule(r) },
	}
}

// typedRule offers the rule that the text spells. A bare letter or number may parse as one, but is the start of something else.
func (a *App) typedRule(typed string) []palette.Entry {
	r, err := rule.ParseAny(typed)
	if err != nil {
		return nil
	}
	spelt := strings.ContainsAny(typed, "0123456789") && strings.ContainsAny(typed, "/sS:")
	// These need no digit or slash: HighLifeHistory, a MAP rule, or five numbers.
	unusual := r.IsMap() || r.Family() != rule.TwoState
	if !spelt && (!unusual || slices.ContainsFunc(rule.AllPresets(), func(p rule.Preset) bool { return p.Rule == r })) {
		return nil
	}
	return []palette.Entry{a.ruleEntry(wording.RuleName(r), r, " · as typed")}
}
