package ui_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lifescope/game/internal/expect"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/uitest"
)

// fieldWindow has one focused field, and lists the keys that it passes on.
func fieldWindow(f *ui.Field, passed *[]ui.Chord) *uitest.Driver {
	area := row(0)
	if f.Multiline {
		area.H = 70
	}
	d := uitest.New(400, 300, 1.5, func(c *ui.Context) {
		c.Field("field", area, f)
		for _, key := range c.Input.Keys {
			*passed = append(*passed, key.Chord)
		}
	})
	d.Click("field")
	return d
}

func TestEditingText(t *testing.T) {
	for _, c := range []struct {
		typed string
		keys  []ui.Chord
		want  string // after the keys, "|" is typed to show the caret
	}{
		{"one two", []ui.Chord{"Left", "Left"}, "one t|wo"},
		{"one two", []ui.Chord{"Home", "Delete"}, "|ne two"},
		{"one two", []ui.Chord{"Ctrl+Backspace"}, "one |"},
		{"one two", []ui.Chord{"Home", "Ctrl+Shift+Right"}, "| two"},
		{"one two", []ui.Chord{"Ctrl+A", "Right"}, "one two|"},
		{"one two", []ui.Chord{"Ctrl+Shift+Left", "Ctrl+X", "Home", "Ctrl+V"}, "two|one "},
		{"one", []ui.Chord{"Ctrl+A", "Delete", "Ctrl+Z", "End"}, "one|"},
		{"one", []ui.Chord{"Ctrl+Z", "Ctrl+Z", "Ctrl+Y"}, "on|"},
		{"héé", []ui.Chord{"Backspace"}, "hé|"},
		{"طائرة", []ui.Chord{"Home"}, "|طائرة"},
		{"طائرة", []ui.Chord{"Home", "Left"}, "ط|ائرة"},
	} {
		var f ui.Field
		d := fieldWindow(&f, new([]ui.Chord))
		d.Type(c.typed)
		d.Press(c.keys...)
		d.Type("|")
		if f.Text() != c.want {
			t.Errorf("%q then %v gave %q, want %q", c.typed, c.keys, f.Text(), c.want)
		}
	}
}

func TestThePointerPlacesTheCaretAndSelects(t *testing.T) {
	var f ui.Field
	d := fieldWindow(&f, new([]ui.Chord))
	d.Type("one two three")
	x := func(before string) ui.Point { return at(20+d.Context.TextWidth(before, ui.Body), 25) }
	d.Drag(ui.LeftButton, x("on"), x("one t"))
	d.Type("-")
	d.ClickAt(x("on-wo th"))
	d.ClickAt(x("on-wo th"))
	d.Type("3")
	want(t, "text", []string{f.Text()}, "on-wo 3")
}

func TestAnArabicFieldStartsOnTheRight(t *testing.T) {
	var f ui.Field
	d := fieldWindow(&f, new([]ui.Chord))
	d.Type("طائرة")
	d.ClickAt(at(row(0).Right()-8, 25))
	d.Type("|")
	want(t, "text", []string{f.Text()}, "|طائرة")
}

func TestTypingIsNoShortcut(t *testing.T) {
	var passed []ui.Chord
	d := fieldWindow(new(ui.Field), &passed)
	d.Type("a b")
	d.Press("Ctrl+Z", "Delete", "Enter", "Ctrl+S", "Esc", "A")
	want(t, "keys passed on", passed, "Ctrl+S", "A")
}

func TestPastedTextIsMadeToFit(t *testing.T) {
	var line ui.Field
	d := fieldWindow(&line, new([]ui.Chord))
	d.Context.Clipboard.Copy("one\r\ntwo\x1b\r\n")
	d.Press("Ctrl+V")
	want(t, "text", []string{line.Text()}, "one two")
	d.Context.Clipboard.Copy(strings.Repeat("o", 1<<20))
	d.Press("Ctrl+V")
	want(t, "length", []int{len(line.Text())}, 4096)
}

func TestATextAreaMovesByLinesAndScrollsToItsCaret(t *testing.T) {
	f := ui.Field{Multiline: true}
	d := fieldWindow(&f, new([]ui.Chord))
	for _, line := range []string{"1", "2", "3", "4", "5", "6"} {
		d.Type(line)
		d.Press("Enter")
	}
	d.Press("Up", "Up", "End")
	d.Type("!")
	want(t, "text", []string{f.Text()}, "1\n2\n3\n4\n5!\n6\n")
	if !d.Shows("5!") || d.Shows("1") {
		t.Errorf("shows %q", d.Texts())
	}
}

func TestAnyEditingCanBeUndone(t *testing.T) {
	keys := []ui.Chord{
		"Left", "Shift+Right", "Ctrl+Shift+Left", "Up", "Shift+Down", "Home", "Shift+End", "Ctrl+End",
		"Enter", "Backspace", "Ctrl+Delete", "Ctrl+A", "Ctrl+X", "Ctrl+V", "Ctrl+Z", "Ctrl+Y",
	}
	expect.Always(t, func(t *rapid.T) {
		const first = "a first line that is long enough to be wrapped in a text area"
		f := ui.Field{Multiline: rapid.Bool().Draw(t, "multiline")}
		f.SetText(first)
		d := fieldWindow(&f, new([]ui.Chord))
		const ticks, keysInATick = 12, 3
		for range ticks {
			d.Input.Text = []rune(rapid.StringN(0, 30, -1).Draw(t, "text"))
			for _, chord := range rapid.SliceOfN(rapid.SampledFrom(keys), 0, keysInATick).Draw(t, "keys") {
				d.Input.Keys = append(d.Input.Keys, ui.Keystroke{Chord: chord})
			}
			d.ClickAt(at(rapid.Float32Range(10, 195).Draw(t, "x"), 25))
		}
		for range ticks * (keysInATick + 1) {
			d.Press("Ctrl+Z")
		}
		if f.Text() != first {
			t.Fatalf("undoing everything gave %q", f.Text())
		}
	})
}
