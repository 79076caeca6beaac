package drawer

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifescope/game/internal/ui"
)

func openLibrary(t testing.TB, host Host) (*Library, user) {
	l := NewLibrary(host)
	t.Cleanup(l.Close)
	return l, show(t, l.Layout)
}

func writeFile(t testing.TB, path, text string) {
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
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
	_, u := openLibrary(t, host)
	u.sees("c/4 diagonal · 5 cells")
	u.clicks("Glider")
	u.await("a stamp", func() bool { return len(host.stamped) == 1 })
	u.Click("library.item.glider.open")
	u.await("an opening", func() bool { return len(host.opened) == 1 })
	if len(host.stamped) != 1 || host.stamped[0].Count() != 5 || host.opened[0].Name != "Glider" {
		t.Errorf("stamped %v and opened %v", host.stamped, host.opened)
	}
}

func TestSearch(t *testing.T) {
	host := newHost(t, "block")
	_, u := openLibrary(t, host)
	for query, want := range map[string]string{
		"GUN simkin": "Simkin glider gun", "hwss": "Heavyweight spaceship", "period 15": "Pentadecathlon",
		"eppstein": "Weekender", "zebra": "No pattern matches.",
	} {
		u.searches(query)
		if u.sees(want); u.Shows("Loafer") {
			t.Errorf("%q finds the loafer", query)
		}
	}
}

func TestEnterStampsTheBestMatch(t *testing.T) {
	host := newHost(t, "block")
	_, u := openLibrary(t, host)
	// Gosper also found patterns that stand earlier in the library.
	for query, want := range map[string]string{"acorn": "Acorn", "gosp": "Gosper glider gun", "block": "Block", "ship": "Ship"} {
		host.stamped = nil
		u.searches(query)
		u.Press("Enter")
		u.await("a stamp", func() bool { return len(host.stamped) == 1 })
		if got := host.stamped[0].Name; got != want {
			t.Errorf("%q stamps the %s", query, got)
		}
	}
}

func TestKeepingAndDeletingASelection(t *testing.T) {
	host := newHost(t, "pulsar")
	_, u := openLibrary(t, host)
	u.clicks("Add selection")
	if len(host.messages) != 1 || u.Shows("Add to the library") {
		t.Fatalf("with no selection it said %q", host.messages)
	}
	host.selection = host.Snapshot().Bounds()
	for _, listed := range []string{"-my-pulsar", "-my-pulsar 2"} {
		u.clicks("Add selection")
		u.Type("../my/pulsar")
		u.Press("Enter")
		u.sees(listed)
	}
	u.clicks("-my-pulsar")
	u.await("a stamp", func() bool { return len(host.stamped) == 1 })
	if got := host.stamped[0]; !got.Equal(host.Snapshot().Shape) || got.Name != "../my/pulsar" {
		t.Errorf("it came back as %q with %d cells", got.Name, got.Count())
	}
	u.Click(ui.ID("library.item." + filepath.Join(host.own, "-my-pulsar.rle") + ".delete"))
	u.clicks("Delete")
	u.await("the deletion", func() bool { return len(host.messages) == 4 })
	if files, _ := os.ReadDir(host.own); len(files) != 1 || files[0].Name() != "-my-pulsar 2.rle" {
		t.Errorf("the folder holds %v", files)
	}
}

func TestALargeFolderIsReadOnlyWhereItShows(t *testing.T) {
	host := newHost(t, "block")
	l, u := openLibrary(t, host)
	u.await("the first listing", func() bool { return l.catalogue.scan == nil })
	host.folders = []string{gliderFolder(t, 4000)}
	u.sees("ship0000", "5 cells")
	u.searches("3999")
	u.clicks("ship3999")
	u.await("a stamp", func() bool { return len(host.stamped) == 1 })
	if read := len(l.previews.ready); read > 100 {
		t.Errorf("%d files were read", read)
	}
	u.Click(ui.ID("library.forget." + host.folders[0]))
	u.sees("No pattern matches.")
}

func TestBadFilesAndFoldersSaySo(t *testing.T) {
	host := newHost(t, "block")
	host.folders = []string{t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "gone")}
	writeFile(t, filepath.Join(host.folders[0], "letter.txt"), "Dear reader,\nthis is no pattern.\n")
	_, u := openLibrary(t, host)
	u.MoveTo(ui.Point{X: 700, Y: 300})
	u.await("the folders", func() bool { u.Scroll(-100); return u.Shows("letter") })
	u.sees("cannot be read", "No pattern files here.", "This folder is gone.")
	u.clicks("letter")
	u.await("a message", func() bool { return len(host.messages) == 1 && strings.Contains(host.messages[0], "letter.txt") })
}

func BenchmarkScrollingTheLibrary(b *testing.B) {
	for _, files := range []int{40, 4000} {
		b.Run(fmt.Sprint(files, " files"), func(b *testing.B) {
			l, u := openLibrary(b, &fakeHost{own: b.TempDir(), folders: []string{gliderFolder(b, files)}})
			u.await("the listing", func() bool { return l.catalogue.scan == nil })
			for tick := 0; b.Loop(); tick++ {
				l.list.Offset = float32(3000 + tick*20%(files*60))
				u.Tick()
			}
		})
	}
}

func TestOpeningAloneByKeyboard(t *testing.T) {
	for _, keys := range [][]ui.Chord{{"Tab", "Down", "Shift+Enter"}, {"Tab", "Down", "Tab", "Enter"}} {
		host := newHost(t, "block")
		_, u := openLibrary(t, host)
		u.Click(searchID)
		u.Press(keys...)
		u.await("the second pattern", func() bool { return len(host.opened) == 1 && host.opened[0].Name == "Lightweight spaceship" })
	}
}

func TestGollysPatternsAreListedLast(t *testing.T) {
	host := newHost(t, "block")
	host.golly = t.TempDir()
	folder := filepath.Join(host.golly, "Other-Rules")
	for name, text := range map[string]string{"zigzag.mcl": "#MCell\n#L 3A", "zither.rle": "x = 1, y = 1, rule = Lost\nA!", "zip.lua": ""} {
		if err := errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	l, u := openLibrary(t, host)
	u.await("the listing", func() bool { return l.catalogue.golly != nil })
	if rows := l.catalogue.rows; rows[len(rows)-3].shelf.title != "Golly: Other Rules" || rows[len(rows)-3].item != nil {
		t.Errorf("the last shelf is %+v", rows[len(rows)-3].shelf)
	}
	u.searches("golly zi")
	u.sees("3 cells", "needs the rule Lost")
	u.clicks("zither")
	u.await("the window's own way of opening", func() bool { return slices.Contains(host.messages, "open zither.rle") })
}
