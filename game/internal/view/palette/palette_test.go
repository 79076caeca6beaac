package palette

import (
	"slices"
	"testing"

	"lifescope/game/internal/ui/uitest"
)

type user struct {
	*uitest.Driver
	palette Palette
	done    []string
}

func open() *user {
	u := &user{}
	u.Driver = uitest.New(800, 600, 1, u.palette.Layout)
	u.reopen()
	return u
}

func (u *user) reopen() {
	entries := []Entry{
		{Title: "Select from the cursor up"}, {Title: "Save as…", Key: "Ctrl+Shift+S"}, {Title: "Save"}, {Title: "Undo", Disabled: true},
		{Title: "Run or pause", Keywords: "play"}, {Title: "Step forward", Key: "N"}, {Title: "Step back"}, {Title: "Dark", Detail: "View › Theme"},
		{Title: "Gosper glider gun"}, {Title: "Glider"}, {Title: "Kok's galaxy"}, {Title: "Café pond"}, {Title: "グライダー銃"}, {Title: "HighLife"},
		{Title: "Turned domino"},
	}
	for i, e := range entries {
		entries[i].Do = func() { u.done = append(u.done, e.Title) }
	}
	u.palette.Open(entries, func(string) []Entry { return nil })
	u.Tick()
}

func TestEnterDoesTheBestMatch(t *testing.T) {
	for typed, want := range map[string]string{
		"step forw": "Step forward", "forw step": "Step forward", "STEPF": "Step forward", "frwrd": "Step forward", "sb": "Step back",
		"save": "Save", "gli": "Glider", "ggg": "Gosper glider gun", "play": "Run or pause", "theme d": "Dark",
		"koks": "Kok's galaxy", "cafe": "Café pond", "ダー": "グライダー銃", "high life": "HighLife", "Ctrl+Shift+S": "Save as…",
	} {
		u := open()
		u.Type(typed)
		u.Press("Enter")
		if !slices.Equal(u.done, []string{want}) || u.palette.Active() {
			t.Errorf("%q did %q, want %q", typed, u.done, want)
		}
	}
}

func TestEnterDoesNothingElseInPlaceOfWhatCannotBeDone(t *testing.T) {
	for typed, want := range map[string]string{"undo": "does not apply", "zzz": "Nothing matches"} {
		u := open()
		u.Type(typed)
		u.Press("Enter")
		if u.done != nil || !u.Shows(want) {
			t.Errorf("%q did %q and shows %q", typed, u.done, u.Texts())
		}
	}
}

func TestArrowsAndClicksChooseAndTheLastChoiceComesFirst(t *testing.T) {
	u := open()
	u.Type("step")
	if !u.Shows("Step forward") || !slices.Contains(u.Texts(), "N") {
		t.Errorf("it shows %q", u.Texts())
	}
	u.Press("Down", "Enter")
	u.reopen()
	u.Press("Enter")
	u.reopen()
	u.ClickText("Dark")
	u.reopen()
	u.Press("Esc")
	if want := []string{"Step back", "Step back", "Dark"}; !slices.Equal(u.done, want) || u.palette.Active() {
		t.Errorf("it did %q, want %q", u.done, want)
	}
}
