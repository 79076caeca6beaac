package app

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/document/sim/simtest"
	"lifescope/game/internal/system/desktop"
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/uitest"
)

// A longer outing: go test ./game/internal/app -run RandomUser -v -users 20 -actions 5000
var (
	firstUser = flag.Uint64("first-user", 1, "seed of the first random user")
	users     = flag.Uint64("users", 2, "number of random users")
	actions   = flag.Int("actions", 300, "actions of each random user")
)

// TestRandomUser does whatever can be done, in any order and at every speed. A
// seed fixes the user's choices, though not how far background work has got.
func TestRandomUser(t *testing.T) {
	for seed := *firstUser; seed < *firstUser+*users; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := newRandomUser(t, seed)
			first, firstTab := r.pattern(), r.work.document()
			for done := 1; done <= *actions && !r.Window().Closed; done++ {
				r.act()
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

// randomUser works the mouse and the keyboard, and chooses files in a folder of its own.
type randomUser struct {
	*user
	random *rand.Rand
	dir    string
	files  []string
	chords []ui.Chord
	recent []string // what it did last, to explain a failure
}

func newRandomUser(t *testing.T, seed uint64) *randomUser {
	r := &randomUser{user: &user{t: t}, random: rand.New(rand.NewPCG(seed, 0))}
	folder := t.TempDir()
	for i, text := range []string{
		"x = 3, y = 3\nb2o$2o$bo!",
		"x = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!",
		"x = 2, y = 2, rule = B2/S\n2o$2o!",
		"#CXRLE Pos=4611686018427387900,0\nx = 3, y = 3\nbo$2bo$3o!",
		"#CXRLE Pos=-2147483648,2147483647 Gen=9223372036854775000\nx = 3, y = 1\n3o!",
		"x = 5, y = 3, rule = LifeHistory\nBCB.F$2BA.F$AEAD!",
		"x = 3, y = 2, rule = 345/2/4:K20*,20\nABC$ABC!",
		"x = 3, y = 3, rule = WireWorld\n3A!",
		"no pattern at all",
	} {
		r.files = append(r.files, filepath.Join(folder, fmt.Sprint(i, ".rle")))
		if err := os.WriteFile(r.files[i], []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	choices := rand.New(rand.NewPCG(seed, 1))
	answers := make(chan int, 1024) // drawn beforehand, because dialogs run on other goroutines
	for range cap(answers) {
		answers <- choices.IntN(len(r.files))
	}
	close(answers)
	choose := func(_ context.Context, request desktop.Request) (string, error) {
		switch n := <-answers; request.Kind {
		case desktop.OpenFile:
			return r.files[n], nil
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
			t.Logf("the last actions:\n%s", strings.Join(r.recent, "\n"))
		}
	})
	r.work.change(func(s *store.Settings) { s.MaxMemory = 256 << 20 })
	r.Driver = uitest.Drive(900, 600, 1, r.UI(), r.checkedTick)
	r.settle()
	for _, section := range r.commands.Reference() {
		for _, entry := range section.Entries {
			r.chords = append(r.chords, entry.Keys...)
		}
	}
	r.chords = slices.DeleteFunc(r.chords, func(chord ui.Chord) bool { return chord == "Ctrl+Q" })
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

func oneOf[T any](r *randomUser, choices ...T) T { return choices[r.random.IntN(len(choices))] }

func (r *randomUser) anywhere() ui.Point {
	size := r.Input.Size
	return ui.Point{X: (size.X+40)*r.random.Float32() - 20, Y: (size.Y+40)*r.random.Float32() - 20}
}

func (r *randomUser) onCanvas() ui.Point {
	return ui.Point{X: 200 + 200*r.random.Float32(), Y: 200 + 200*r.random.Float32()}
}

func (r *randomUser) act() {
	action := oneOf(r,
		r.pressKey, r.pressKey, r.pressKey, r.pressKey, r.pressCommonKey, r.pressCommonKey, r.pressCommonKey, r.pressCommonKey,
		r.click, r.click, r.clickLabel, r.clickLabel, r.drag, r.drag, r.drag, r.scrub, r.turnWheel,
		r.fillIn, r.changeFamily, r.useStates, r.useStates, r.paste, r.changeSpeed, r.watch, r.watch, r.escape, r.escape, r.rarely)
	r.recent = append(r.recent[max(len(r.recent)-30, 0):], action())
}

func (r *randomUser) pressKey() string {
	chord := oneOf(r, r.chords...)
	r.Press(chord)
	return string(chord)
}

func (r *randomUser) pressCommonKey() string {
	chord := oneOf[ui.Chord](r, "Space", "Space", "Shift+Space", "N", "B", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "D", "S", "R", "F", "Alt+Left", "Enter")
	r.Press(chord)
	return string(chord)
}

func (r *randomUser) escape() string {
	r.Press("Esc")
	return "Esc"
}

func (r *randomUser) click() string {
	at, times := oneOf(r, r.anywhere, r.onCanvas)(), oneOf(r, 1, 1, 2)
	for range times {
		r.ClickAt(at)
	}
	return fmt.Sprint("click ", at, " × ", times)
}

func (r *randomUser) clickLabel() string {
	label := oneOf(r, r.UI().Labels()...)
	if label.Text != "Quit" {
		r.ClickAt(label.Area.Middle())
	}
	return "click " + label.Text
}

// drag may press keys on the way.
func (r *randomUser) drag() string {
	button := oneOf(r, ui.LeftButton, ui.LeftButton, ui.LeftButton, ui.RightButton, ui.MiddleButton)
	r.MoveTo(r.onCanvas())
	done := fmt.Sprint("drag ", button, " from ", r.Input.Pointer)
	r.Input.Down, r.Input.Pressed = button, button
	for range 1 + r.random.IntN(4) {
		r.Input.Mods = oneOf(r, 0, 0, ui.Shift)
		r.Driver.Tick()
		r.MoveTo(oneOf(r, r.anywhere, r.onCanvas, r.onCanvas)())
		if r.random.IntN(6) == 0 {
			done += ", " + oneOf(r, r.pressKey, r.pressCommonKey, r.escape)()
		}
	}
	r.Input.Down, r.Input.Mods = 0, 0
	r.Driver.Tick()
	return done
}

func (r *randomUser) scrub() string {
	if well, ok := r.UI().Find("timeline"); ok {
		along := func() ui.Point { return ui.Point{X: well.X + well.W*r.random.Float32(), Y: well.Middle().Y} }
		r.Drag(ui.LeftButton, along(), along(), along())
	}
	return "scrub"
}

func (r *randomUser) turnWheel() string {
	notches := oneOf[float32](r, -60, -3, -1, 0.3, 1, 3, 60)
	r.MoveTo(r.anywhere())
	r.Scroll(notches)
	return fmt.Sprint("wheel ", notches)
}

func (r *randomUser) fillIn() string {
	chord, text := ui.Chord("G"), oneOf(r, "0", "100", "+500", "1e9", "2^62", "9223372036854775807", "soon")
	switch r.random.IntN(4) {
	case 0:
		chord, text = "U", oneOf(r, "Life", "Life", "HighLife", "B03/S23", "B3/S23:P30,20", "B3/S23:T64,0", "B2-a/S12", "B9")
	case 1:
		chord, text = "Ctrl+G", oneOf(r, "0, 0", "0, 0", "2147483647, -2147483648", "4611686018427387904, -4611686018427387904")
	}
	r.Press(chord)
	r.Type(text)
	r.Press("Enter")
	return fmt.Sprint(chord, " ", text)
}

func (r *randomUser) changeFamily() string {
	name := oneOf(r, "Life", "LifeHistory", "LifeHistory", "LifeSuper", "LifeInvestigator", "Star Wars", "23/3/256",
		"LifeHistory:K30*,20", "/2/3:S24", "B36/S23Super:T20+3,20", "Life:C20,20", "WireWorld:T30,30", "R2,C3,S6-9,B7-8:T30,30", "W30:P30,30")
	r.Press("U")
	r.Type(name)
	r.Press("Enter")
	r.Until(func() bool { return !r.UI().Waiting })
	return "rule " + name
}

func (r *randomUser) useStates() string {
	chord := oneOf[ui.Chord](r, "0", "1", "2", "3", "6", "9", "{", "Q", "Shift+Q", "Shift+T", "K", "Shift+K", "Shift+C", "Ctrl+Alt+C", "Ctrl+A")
	r.Press(chord)
	return string(chord)
}

func (r *randomUser) paste() string {
	text := oneOf(r, "bo$2bo$3o!", "x = 3, y = 1, rule = B36/S23\n3o!", "xq4_6frc", "o1000000000bo!", "hello",
		"x = 4, y = 2, rule = LifeSuper\nABCD$FGpAN!", "x = 3, y = 1, rule = /2/256\nAByO!", "x = 3, y = 1, rule = LifeInvestigator\nAHT!")
	r.work.clipboard.system.CopyText(text)
	r.Press("Ctrl+V")
	return "paste " + text
}

func (r *randomUser) changeSpeed() string {
	speed := sim.SpeedAt(1.1 * r.random.Float64())
	r.work.setSpeed(speed)
	r.work.setStepSize(oneOf[int64](r, 1, 1, 1, 1, 2, 30, 1<<62))
	return speed.String()
}

// watch lets real time pass too, so that the background gets somewhere.
func (r *randomUser) watch() string {
	for range 4 {
		time.Sleep(time.Millisecond)
		r.Wait(oneOf(r, 0, 100*time.Millisecond, 2*time.Second))
	}
	return "watch"
}

func (r *randomUser) rarely() string {
	if r.random.IntN(2) == 0 {
		file := oneOf(r, r.files...)
		r.Input.Dropped = []string{file}
		r.Driver.Tick()
		return "drop " + filepath.Base(file)
	}
	r.Input.Size = oneOf(r, ui.Point{X: MinWidth, Y: MinHeight}, ui.Point{X: 1023, Y: 701}, ui.Point{X: 1, Y: 1})
	r.Input.Scale = oneOf[float32](r, 1, 1, 1.5)
	r.Driver.Tick()
	done := fmt.Sprint("resize ", r.Input.Size, " × ", r.Input.Scale)
	r.Input.Size = ui.Point{X: max(r.Input.Size.X, MinWidth), Y: max(r.Input.Size.Y, MinHeight)}
	r.Driver.Tick()
	return done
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
