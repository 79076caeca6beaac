package palette

import (
	"slices"
	"testing"

	"lifescope/game/internal/ui/uitest"
)

type bench struct {
	*uitest.Driver
	palette Palette
	done    []string
}

func open() *bench {
	b := &bench{}
	b.Driver = uitest.New(800, 600, 1, b.palette.Layout)
	b.reopen()
	return b
}

func (b *bench) reopen() {
	entries := []Entry{
		{Title: "Select from the cursor up"}, {Title: "Save as…", Key: "Ctrl+Shift+S"}, {Title: "Save"}, {Title: "Undo", Disabled: true},
		{Title: "Run or pause", Keywords: "play"}, {Title: "Step forward", Key: "N"}, {Title: "Step back"}, {Title: "Dark", Detail: "View › Theme"},
		{Title: "Gosper glider gun"}, {Title: "Glider"}, {Title: "Kok's galaxy"}, {Title: "Café pond"}, {Title: "グライダー銃"}, {Title: "HighLife"},
		{Title: "Turned domino"},
	}
	for i, e := range entries {
		entries[i].Do = func() { b.done = append(b.done, e.Title) }
	}
	b.palette.Open(entries, func(string) []Entry { return nil })
	b.Tick()
}

func TestEnterDoesTheBestMatch(t *testing.T) {
	for typed, want := range map[string]string{
		"step forw": "Step forward", "forw step": "Step forward", "STEPF": "Step forward", "frwrd": "Step forward", "sb": "Step back",
		"save": "Save", "gli": "Glider", "ggg": "Gosper glider gun", "play": "Run or pause", "theme d": "Dark",
		"koks": "Kok's galaxy", "cafe": "Café pond", "ダー": "グライダー銃", "high life": "HighLife", "Ctrl+Shift+S": "Save as…",
	} {
		b := open()
		b.Type(typed)
		b.Press("Enter")
		if !slices.Equal(b.done, []string{want}) || b.palette.Active() {
			t.Errorf("%q did %q, want %q", typed, b.done, want)
		}
	}
}

func TestEnterDoesNothingElseInPlaceOfWhatCannotBeDone(t *testing.T) {
	for typed, want := range map[string]string{"undo": "does not apply", "zzz": "Nothing matches"} {
		b := open()
		b.Type(typed)
		b.Press("Enter")
		if b.done != nil || !b.Shows(want) {
			t.Errorf("%q did %q and shows %q", typed, b.done, b.Texts())
		}
	}
}

func TestArrowsAndClicksChooseAndTheLastChoiceComesFirst(t *testing.T) {
	b := open()
	b.Type("step")
	if !b.Shows("Step forward") || !slices.Contains(b.Texts(), "N") {
		t.Errorf("it shows %q", b.Texts())
	}
	b.Press("Down", "Enter")
	b.reopen()
	b.Press("Enter")
	b.reopen()
	b.ClickText("Dark")
	b.reopen()
	b.Press("Esc")
	if want := []string{"Step back", "Step back", "Dark"}; !slices.Equal(b.done, want) || b.palette.Active() {
		t.Errorf("it did %q, want %q", b.done, want)
	}
}
