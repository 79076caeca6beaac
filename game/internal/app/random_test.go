package app

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/expect"
	"lifescope/game/internal/randomuser"
	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/game/internal/ui/uitest"
)

// A longer outing: go test ./game/internal/app -run RandomUser -v -users 20 -actions 5000
var (
	firstUser = flag.Uint64("first-user", 1, "seed of the first random user")
	users     = flag.Uint64("users", 2, "number of random users")
	actions   = flag.Int("actions", 150, "actions of each random user")
)

// TestRandomUser does whatever can be done, in any order and at every speed. A
// seed fixes the user's choices, though not how far background work has got.
func TestRandomUser(t *testing.T) {
	for seed := *firstUser; seed < *firstUser+*users; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := newRandomUser(t, seed)
			first, firstTab := r.pattern(), r.work.document()
			for done := 1; done <= *actions && !r.Window().Closed; done++ {
				r.actor.Act()
				if done%1000 == 0 {
					r.logMemory(done)
				}
			}
			r.stopEverything()
			defer r.checkRestart()
			if !slices.Contains(r.work.session.Tabs(), firstTab) {
				return // Its undo has gone with it.
			}
			r.work.session.Show(firstTab)
			r.stopEverything()
			last, steps := r.pattern(), 0
			for ed := r.work.editor(); ed.UndoName() != ""; steps++ {
				ed.Undo()
			}
			t.Logf("%d steps undone", steps)
			simtest.Want(t, r.pattern(), first)
			for range steps {
				r.work.editor().Redo()
			}
			simtest.Want(t, r.pattern(), last)
		})
	}
}

// randomUser sits at an application with no display, and chooses files in a folder of its own.
type randomUser struct {
	*user
	actor  *randomuser.User
	random *rand.Rand
	dir    string
}

func newRandomUser(t *testing.T, seed uint64) *randomUser {
	r := &randomUser{user: &user{t: t}, random: rand.New(rand.NewPCG(seed, 2))}
	folder := t.TempDir()
	files, err := randomuser.WriteFiles(folder)
	expect.OK(t, err)
	r.actor = randomuser.New(r, seed, files)
	choices := rand.New(rand.NewPCG(seed, 1))
	answers := make(chan int, 1024) // drawn beforehand, because dialogs run on other goroutines
	for range cap(answers) {
		answers <- choices.IntN(len(files))
	}
	close(answers)
	choose := func(_ context.Context, request desktop.Request) (string, error) {
		switch n := <-answers; request.Kind {
		case desktop.OpenFile:
			return files[n], nil
		case desktop.SaveFile:
			return filepath.Join(folder, fmt.Sprint("saved", n, request.Extensions[0])), nil
		}
		return folder, nil
	}

	r.dir = t.TempDir()
	r.App = New(Config{Dir: r.dir, Clipboard: desktop.PrivateClipboard(), Dialogs: choose})
	t.Cleanup(r.Close)
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the last actions:\n%s", r.actor.Recent())
		}
	})
	r.work.change(func(s *store.Settings) { s.MaxMemory = 256 << 20 })
	r.Driver = uitest.Drive(900, 600, 1, r.UI(), r.checkedTick)
	r.settle()
	return r
}

func (r *randomUser) checkedTick(in ui.Input) {
	r.App.Tick(in)
	present, line := r.pattern(), r.work.sim().Timeline()
	if !present.Bounds().In(present.Rule.Area()) {
		r.t.Fatalf("cells in %v under %v", present.Bounds(), present.Rule)
	}
	if highest := max(present.HighestState(), r.work.editor().Pen()); int(highest) >= present.Rule.States() {
		r.t.Fatalf("state %d under %v", highest, present.Rule)
	}
	if present.Generation < line.Start || present.Generation > line.End {
		r.t.Fatalf("generation %d is not within %d to %d", present.Generation, line.Start, line.End)
	}
	if camera := r.work.viewport().Camera(); camera != camera.Clamped() {
		r.t.Fatalf("the camera is %+v", camera)
	}
}

// Commands returns those that apply, so that one which rarely does is soon tried.
func (r *randomUser) Commands() []*command.Command {
	return slices.DeleteFunc(slices.Clone(r.App.Commands()), func(c *command.Command) bool { return !c.CanRun() })
}

func (r *randomUser) Widgets() []ui.Point { return r.UI().Reachable() }
func (r *randomUser) Size() ui.Point      { return r.Input.Size }

func (r *randomUser) Hold(buttons ui.Buttons, mods ui.Mods) {
	r.Input.Pressed, r.Input.Down, r.Input.Mods = buttons&^r.Input.Down, buttons, mods
	r.Driver.Tick()
}

func (r *randomUser) Offer(clipboard string) { r.work.clipboard.system.CopyText(clipboard) }

func (r *randomUser) Drop(path string) {
	r.Input.Dropped = []string{path}
	r.Driver.Tick()
}

// Resize changes the scale too, and goes by way of a size that no window should have.
func (r *randomUser) Resize(size ui.Point) {
	r.Input.Size, r.Input.Scale = ui.Point{X: 1, Y: 1}, []float32{1, 1, 1.5}[r.random.IntN(3)]
	r.Driver.Tick()
	r.Input.Size = size
	r.Driver.Tick()
}

// Watch lets real time pass too, so that the background gets somewhere.
func (r *randomUser) Watch() {
	for range 4 {
		time.Sleep(time.Millisecond)
		r.Wait([]time.Duration{0, 100 * time.Millisecond, 2 * time.Second}[r.random.IntN(3)])
	}
}

// stopEverything shows that Esc, pressed often enough, always brings the window to rest.
func (r *randomUser) stopEverything() {
	r.until("Esc has stopped everything", func() bool {
		r.Press("Esc")
		return len(r.screen.tasks()) == 0 && r.work.editor().Idle()
	})
}

func (r *randomUser) logMemory(done int) {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	r.t.Logf("%d actions: %d MiB in use, %d goroutines", done, stats.HeapAlloc>>20, runtime.NumGoroutine())
}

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
	r.screen.guide.close()   // A lesson is not meant to come back.
	want := describe(r.user) // Closing ends work that is under way in other tabs.
	r.Close()
	if got := describe(launchIn(r.t, r.dir, "", 900, 600, 1)); !slices.Equal(got, want) {
		r.t.Errorf("after a restart the tabs are\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}
