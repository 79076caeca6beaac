package dialog

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"lifescope/game/internal/app/session"
	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/uitest"
	"lifescope/life/pattern"
	"lifescope/render"
)

// user works the dialogs in the smallest window.
type user struct {
	*uitest.Driver
	*Dialogs
	tabs   *session.Session
	t      *testing.T
	chosen string
}

func newUser(t *testing.T) *user {
	t.Helper()
	tabs := session.New(t.TempDir(), nil)
	t.Cleanup(tabs.Close)
	u := &user{Dialogs: New(&tabs.Shared), tabs: tabs, t: t}
	u.Driver = uitest.New(800, 600, 1, func(c *ui.Context) {
		tabs.Update(c.Input.Now)
		u.Layout(c)
	})
	return u
}

func (u *user) see(text string) {
	u.t.Helper()
	if !u.Until(func() bool { return u.Shows(text) }) {
		u.t.Fatalf("the window shows %q, want %q", u.Texts(), text)
	}
}

func (u *user) click(labels ...string) {
	u.t.Helper()
	for _, label := range labels {
		u.see(label)
		if !u.ClickText(label) {
			u.t.Fatalf("cannot click %q among %q", label, u.Texts())
		}
	}
}

func (u *user) enter(text string) {
	u.Press("Ctrl+A")
	u.Type(text)
	u.Press("Enter")
}

// choose opens the chooser on a folder of a few files, which it returns.
func (u *user) choose(kind desktop.Kind, suggestion string) string {
	u.t.Helper()
	dir := u.t.TempDir()
	for _, name := range []string{"acorn.rle", "letter.odt", ".hidden.rle", "ships/glider.RLE"} {
		path := filepath.Join(dir, name)
		if os.MkdirAll(filepath.Dir(path), 0o755) != nil || os.WriteFile(path, nil, 0o644) != nil {
			u.t.Fatal("cannot make", path)
		}
	}
	request := desktop.Request{Kind: kind, Title: "Pick", Path: filepath.Join(dir, suggestion), Extensions: []string{".rle"}}
	u.tabs.Choose(request, func(path string) { u.chosen = path })
	u.see("ships")
	return dir
}

func (u *user) wantChosen(path ...string) {
	u.t.Helper()
	if want := filepath.Join(path...); !u.Until(func() bool { return !u.Active() }) || u.chosen != want {
		u.t.Errorf("chose %q, want %q; the window shows %q", u.chosen, want, u.Texts())
	}
}

func TestOpeningByMouse(t *testing.T) {
	u := newUser(t)
	dir := u.choose(desktop.OpenFile, "")
	if u.Shows("letter.odt") || u.Shows(".hidden") {
		t.Errorf("it shows %q", u.Texts())
	}
	u.click("Show all", "letter.odt", "ships", "ships", "glider.RLE", "Open")
	u.wantChosen(dir, "ships", "glider.RLE")
}

func TestOpeningByKeyboard(t *testing.T) {
	u := newUser(t)
	dir := u.choose(desktop.OpenFile, "")
	u.enter("none.rle")
	u.see("There is no file named none.rle.")
	u.enter("ships")
	u.see("glider.RLE")
	u.Press("Alt+Up")
	u.see("acorn.rle")
	u.Press("Shift+Tab", "Down", "Enter")
	u.wantChosen(dir, "acorn.rle")
}

func TestTheNameToSaveUnderFollowsIntoFolders(t *testing.T) {
	u := newUser(t)
	dir := u.choose(desktop.SaveFile, "new.rle")
	u.click("ships", "Open")
	u.see("glider.RLE")
	u.click("Save")
	u.wantChosen(dir, "ships", "new.rle")
}

func TestSavingAsksBeforeReplacingAndEnterDeclines(t *testing.T) {
	u := newUser(t)
	dir := u.choose(desktop.SaveFile, "new.rle")
	u.enter("nowhere/a.rle")
	u.see("There is no folder")
	u.enter("acorn.rle")
	u.see("Replace acorn.rle?")
	u.Press("Enter")
	u.click("Save")
	u.see("Replace acorn.rle?")
	u.click("Replace")
	u.wantChosen(dir, "acorn.rle")
}

func TestChoosingAFolderOrNothing(t *testing.T) {
	u := newUser(t)
	u.choose(desktop.OpenFolder, "")
	u.Press("Esc")
	u.wantChosen()
	dir := u.choose(desktop.OpenFolder, "")
	u.click("ships", "Choose")
	u.wantChosen(dir, "ships")
}

func TestAQuestionWidensForItsTitle(t *testing.T) {
	u := newUser(t)
	u.tabs.Ask("The rule AbsoluteTurmite_0N21S10E00S01W11N2 was not found", "It is in no folder.")
	u.see("It is in no folder.")
	for _, label := range u.Context.Labels() {
		if label.Cut {
			t.Errorf("%q is cut off", label.Text)
		}
	}
}

func TestSettings(t *testing.T) {
	u := newUser(t)
	u.OpenSettings()
	u.click("High contrast", "Plain", "Steps", "Pans (trackpad)")
	u.Click("settings.memory")
	u.enter("12")
	u.see("at least 64 MiB")
	if !u.Active() || u.tabs.Preferences.Get().MaxMemory != 0 {
		t.Fatal("twelve bytes were accepted")
	}
	u.enter("2 GiB")
	want := store.Settings{Theme: "high-contrast", Colouring: store.PlainColouring, SpaceSteps: true, ScrollPans: true, MaxMemory: 2 << 30}
	if got := u.tabs.Preferences.Get(); !reflect.DeepEqual(got, want) || u.Active() {
		t.Errorf("settings %+v, still open: %v", got, u.Active())
	}
}

func TestLookingAtTheSettingsDoesNotRoundTheMemoryLimit(t *testing.T) {
	u := newUser(t)
	u.tabs.Preferences.Change(func(s *store.Settings) { s.MaxMemory = 1234567890 })
	u.OpenSettings()
	u.click("Done")
	if got := u.tabs.Preferences.Get().MaxMemory; got != 1234567890 {
		t.Errorf("the limit became %d", got)
	}
}

// leave closes a tab of unsaved work for each name, and shows them.
func (u *user) leave(names ...string) {
	for _, name := range names {
		u.tabs.CloseTab(u.tabs.OpenUnsaved(pattern.Pattern{Snapshot: simtest.Pattern(simtest.Glider), Name: name}))
	}
	u.OpenUnsavedWork(&u.tabs.Recovery, render.Dark())
	u.see(names[0])
}

// showsThumbnail looks for the colour of cells in the row of some work.
func (u *user) showsThumbnail(id store.ID) bool {
	button, _ := u.Context.Find(ui.ID("unsaved." + id + ".open"))
	screen := u.Screenshot()
	for y := button.Y; y < button.Bottom(); y++ {
		for x := range int(button.X) {
			if screen.RGBAAt(x, int(y)) == render.Dark().Cell {
				return true
			}
		}
	}
	return false
}

func TestUnsavedWorkCanBeOpenedOrDiscarded(t *testing.T) {
	u := newUser(t)
	u.leave("Keeper", "Scribble")
	u.see("Today, ")
	newest := u.tabs.Recovery.Entries()[0].ID
	if !u.Until(func() bool { return u.showsThumbnail(newest) }) {
		t.Error("there is no thumbnail")
	}
	u.Click(ui.ID("unsaved." + newest + ".discard"))
	u.click("Discard")
	if !u.Until(func() bool { return u.Shows("Keeper") && !u.Shows("Scribble") }) {
		t.Fatalf("it shows %q", u.Texts())
	}
	u.click("Open")
	if !u.Until(func() bool { return u.tabs.Current().Title() == "Keeper •" }) || u.Active() {
		t.Errorf("the title is %q, still open: %v", u.tabs.Current().Title(), u.Active())
	}
}

func TestAllUnsavedWorkCanBeDiscardedAtOnce(t *testing.T) {
	u := newUser(t)
	u.leave("One", "Two", "Three")
	u.click("Discard all…")
	u.see("all 3 patterns?")
	u.Press("Enter") // which cancels
	u.click("Discard all…", "Discard")
	u.see("There are none now.")
	if name := u.tabs.LastClosed(); name != "" {
		t.Errorf("%s can still be reopened", name)
	}
}
