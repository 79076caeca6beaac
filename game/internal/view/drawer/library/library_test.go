package library

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifescope/assets"
	"lifescope/game/internal/expect"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/drawer/drawertest"
	"lifescope/life/pattern"
)

// fakeHost records what the tab asks of the window.
type fakeHost struct {
	drawertest.Host
	folders         []string
	own, golly      string
	stamped, opened []pattern.Pattern
}

func newHost(t testing.TB, name string) *fakeHost {
	return &fakeHost{Host: drawertest.Host{Pattern: drawertest.Pattern(t, name)}, own: filepath.Join(t.TempDir(), "patterns")}
}

func (h *fakeHost) Stamp(p pattern.Pattern)     { h.stamped = append(h.stamped, p) }
func (h *fakeHost) OpenAlone(p pattern.Pattern) { h.opened = append(h.opened, p) }
func (h *fakeHost) OpenFile(path string)        { h.Notify("open " + filepath.Base(path)) }
func (h *fakeHost) Folders() []string           { return h.folders }
func (h *fakeHost) AddFolder()                  {}
func (h *fakeHost) UserLibrary() string         { return h.own }
func (h *fakeHost) GollyPatterns() string       { return h.golly }
func (h *fakeHost) CommonRuleFolders() []string { return nil }

func (h *fakeHost) RemoveFolder(path string) {
	h.folders = slices.DeleteFunc(slices.Clone(h.folders), func(f string) bool { return f == path })
}

func search(u drawertest.User, text string) {
	u.Click(searchID)
	u.Press("Ctrl+A")
	u.Input.Text = []rune(text)
	u.Tick()
}

func openLibrary(t testing.TB, host Host) drawertest.User {
	l := New(host)
	t.Cleanup(l.Close)
	return drawertest.Show(t, l.Layout)
}

func writeFile(t testing.TB, path, text string) {
	expect.OK(t, os.MkdirAll(filepath.Dir(path), 0o700))
	expect.OK(t, os.WriteFile(path, []byte(text), 0o600))
}

func gliderFolder(t testing.TB, files int) string {
	folder := t.TempDir()
	for i := range files {
		writeFile(t, filepath.Join(folder, fmt.Sprintf("ship%04d.rle", i)), "x = 3, y = 3\nbo$2bo$3o!")
	}
	return folder
}

func TestClickStampsAndTheButtonOpensAlone(t *testing.T) {
	host := newHost(t, "block")
	u := openLibrary(t, host)
	u.Sees("c/4 diagonal · 5 cells")
	u.Clicks("Glider")
	u.Awaits("a stamp", func() bool { return len(host.stamped) == 1 })
	u.Click("library.item.glider.open")
	u.Awaits("an opening", func() bool { return len(host.opened) == 1 })
	if len(host.stamped) != 1 || host.stamped[0].Count() != 5 || host.opened[0].Name != "Glider" {
		t.Errorf("stamped %v and opened %v", host.stamped, host.opened)
	}
}

func TestSearch(t *testing.T) {
	host := newHost(t, "block")
	u := openLibrary(t, host)
	for query, want := range map[string]string{
		"GUN simkin": "Simkin glider gun", "hwss": "Heavyweight spaceship", "period 15": "Pentadecathlon",
		"eppstein": "Weekender", "zebra": "No pattern matches.",
	} {
		search(u, query)
		u.Sees(want)
		if u.Shows("Loafer") {
			t.Errorf("%q finds the loafer", query)
		}
	}
}

func TestEnterStampsTheBestMatch(t *testing.T) {
	host := newHost(t, "block")
	u := openLibrary(t, host)
	// Gosper also found patterns that stand earlier in the library.
	for query, want := range map[string]string{"acorn": "Acorn", "gosp": "Gosper glider gun", "block": "Block", "ship": "Ship"} {
		host.stamped = nil
		search(u, query)
		u.Press("Enter")
		u.Awaits("a stamp", func() bool { return len(host.stamped) == 1 })
		if got := host.stamped[0].Name; got != want {
			t.Errorf("%q stamps the %s", query, got)
		}
	}
}

func TestKeepingAndDeletingASelection(t *testing.T) {
	host := newHost(t, "pulsar")
	u := openLibrary(t, host)
	u.Clicks("Add selection")
	if len(host.Messages) != 1 || u.Shows("Add to the library") {
		t.Fatalf("with no selection it said %q", host.Messages)
	}
	host.Selection = host.Snapshot().Bounds()
	for _, listed := range []string{"-my-pulsar", "-my-pulsar 2"} {
		u.Clicks("Add selection")
		u.Type("../my/pulsar")
		u.Press("Enter")
		u.Sees(listed)
	}
	u.Clicks("-my-pulsar")
	u.Awaits("a stamp", func() bool { return len(host.stamped) == 1 })
	if got := host.stamped[0]; !got.Equal(host.Snapshot().Shape) || got.Name != "../my/pulsar" {
		t.Errorf("it came back as %q with %d cells", got.Name, got.Count())
	}
	u.Click(ui.ID("library.item." + filepath.Join(host.own, "-my-pulsar.rle") + ".delete"))
	u.Clicks("Delete")
	u.Awaits("the deletion", func() bool { return len(host.Messages) == 4 })
	if files, _ := os.ReadDir(host.own); len(files) != 1 || files[0].Name() != "-my-pulsar 2.rle" {
		t.Errorf("the folder holds %v", files)
	}
}

func TestALargeFolderIsReadOnlyWhereItShows(t *testing.T) {
	host := newHost(t, "block")
	writeFile(t, filepath.Join(host.own, "mine.rle"), "o!")
	u := openLibrary(t, host)
	u.MoveTo(ui.Point{X: 700, Y: 300}) // now, since its coming has the folders listed again
	u.Sees("mine")
	host.folders = []string{gliderFolder(t, 400)}
	u.Sees("ship0000", "5 cells")
	writeFile(t, filepath.Join(host.folders[0], "ship0399.rle"), "x = 7, y = 1\n7o!")
	search(u, "0399")
	u.Sees("7 cells")
	u.Clicks("ship0399")
	u.Awaits("a stamp", func() bool { return len(host.stamped) == 1 })
	u.Click(ui.ID("library.forget." + host.folders[0]))
	u.Sees("No pattern matches.")
}

func TestEveryNameCanBeReadWhole(t *testing.T) {
	const long = "a-pattern-whose-name-is-too-long-for-the-drawer"
	host := newHost(t, "block")
	writeFile(t, filepath.Join(host.own, long+".rle"), "3o!")
	u := openLibrary(t, host)
	u.Sees(long + " 3 cells")
	u.MoveTo(ui.Point{X: 620, Y: 100})
	u.Sees(long + " · 3 cells")

	u.MoveTo(ui.Point{})
	for _, entry := range assets.LibraryWithStates() {
		search(u, entry.Name)
		for _, label := range u.Context.Labels() {
			if label.Cut && label.Text != long {
				t.Errorf("%q is cut short", label.Text)
			}
		}
	}
}

func TestBadFilesAndFoldersSaySo(t *testing.T) {
	host := newHost(t, "block")
	host.folders = []string{t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "gone")}
	writeFile(t, filepath.Join(host.folders[0], "letter.txt"), "Dear reader,\nthis is no pattern.\n")
	u := openLibrary(t, host)
	u.MoveTo(ui.Point{X: 700, Y: 300})
	u.Awaits("the folders", func() bool { u.Scroll(-100); return u.Shows("letter") })
	u.Sees("cannot be read", "No pattern files here.", "This folder is gone.")
	u.Clicks("letter")
	u.Awaits("a message", func() bool { return len(host.Messages) == 1 && strings.Contains(host.Messages[0], "letter.txt") })
}

func BenchmarkScrollingTheLibrary(b *testing.B) {
	for _, files := range []int{40, 4000} {
		b.Run(fmt.Sprint(files, " files"), func(b *testing.B) {
			host := newHost(b, "block")
			host.folders = []string{gliderFolder(b, files)}
			u := openLibrary(b, host)
			search(u, "ship0")
			u.Sees("ship0000")
			u.MoveTo(ui.Point{X: 700, Y: 300})
			for tick := 0; b.Loop(); tick++ {
				u.Input.Wheel.Y = float32(tick/files%2*2 - 1)
				u.Tick()
			}
		})
	}
}

func TestOpeningAloneByKeyboard(t *testing.T) {
	for _, keys := range [][]ui.Chord{{"Tab", "Down", "Shift+Enter"}, {"Tab", "Down", "Tab", "Enter"}} {
		host := newHost(t, "block")
		u := openLibrary(t, host)
		u.Click(searchID)
		u.Press(keys...)
		u.Awaits("the second pattern", func() bool { return len(host.opened) == 1 && host.opened[0].Name == "Lightweight spaceship" })
	}
}

func TestGollysPatternsAreListedLast(t *testing.T) {
	host := newHost(t, "block")
	host.golly = t.TempDir()
	folder := filepath.Join(host.golly, "Other-Rules")
	for name, text := range map[string]string{"zigzag.mcl": "#MCell\n#L 3A", "zither.rle": "x = 1, y = 1, rule = Lost\nA!", "zip.lua": ""} {
		writeFile(t, filepath.Join(folder, name), text)
	}
	u := openLibrary(t, host)
	u.MoveTo(ui.Point{X: 700, Y: 300})
	u.Awaits("Golly's patterns at the end", func() bool {
		u.Scroll(-1000)
		return u.Shows("GOLLY: OTHER RULES zigzag")
	})
	search(u, "golly zi")
	u.Sees("3 cells", "needs the rule Lost")
	u.Clicks("zither")
	u.Awaits("the window's own way of opening", func() bool { return slices.Contains(host.Messages, "open zither.rle") })
}
