// Package randomuser does whatever can be done in a window, in any order. Tests sit it at the application
// with no display, and at the real program. It finds its commands in the table and its widgets on the screen,
// so it needs no teaching when features are added. Its habits only lead it deeper than chance would.
package randomuser

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
)

// Desk is a window with its mouse, keyboard and clipboard.
type Desk interface {
	Commands() []*command.Command // that may be worth trying now
	Widgets() []ui.Point          // where a click may do something now
	Size() ui.Point

	Press(chords ...ui.Chord)
	Type(text string)
	MoveTo(at ui.Point)
	Hold(buttons ui.Buttons, mods ui.Mods) // and let go of all others
	Scroll(notches float32)
	Offer(clipboard string)
	Drop(path string)
	Resize(size ui.Point)
	Watch() // lets a moment pass
}

// User acts at a desk. Its seed fixes its choices, though not what it finds on the screen.
type User struct {
	desk   Desk
	random *rand.Rand
	files  []string
	recent []string
}

// New returns a user who has some files to drop.
func New(desk Desk, seed uint64, files []string) *User {
	return &User{desk: desk, random: rand.New(rand.NewPCG(seed, 0)), files: files}
}

// Act does one thing.
func (u *User) Act() {
	oneOf(u,
		u.runCommand, u.runCommand, u.runCommand, u.runCommand, u.runCommand, u.runCommand,
		u.clickWidget, u.clickWidget, u.clickWidget, u.dragWidget, u.click, u.drag, u.drag, u.drag, u.turnWheel,
		u.pressCommonKey, u.pressCommonKey, u.pressCommonKey, u.followHabit, u.followHabit, u.followHabit, u.followHabit,
		u.watch, u.watch, u.escape, u.escape, u.escape, u.dropOrResize,
	)()
}

// Recent tells what it did last, to explain a failure.
func (u *User) Recent() string { return strings.Join(u.recent, "\n") }

// note comes before the action, which may not return.
func (u *User) note(action string) {
	const kept = 40
	u.recent = append(u.recent[max(len(u.recent)-kept, 0):], action)
}

func oneOf[T any](u *User, choices ...T) T { return choices[u.random.IntN(len(choices))] }

func (u *User) press(chords ...ui.Chord) {
	u.note(fmt.Sprintf("press %v", chords))
	u.desk.Press(chords...)
}

// enter fills in whatever field has the keyboard.
func (u *User) enter(text string) {
	u.note("enter " + text)
	u.desk.Type(text)
	u.desk.Press("Enter")
}

// runCommand uses a command's key or else the palette, and then may answer its dialog or try the widgets that it has brought.
func (u *User) runCommand() {
	commands := slices.DeleteFunc(slices.Clone(u.desk.Commands()), func(c *command.Command) bool { return c.Name() == "quit" })
	c := oneOf(u, commands...)
	if len(c.Keys) > 0 {
		u.press(oneOf(u, c.Keys...))
	} else {
		u.press("Ctrl+K")
		u.enter(strings.TrimSuffix(c.Title(), "…"))
	}
	if !strings.HasSuffix(c.Label, "…") {
		return
	}
	for range u.random.IntN(4) {
		u.clickWidget()
	}
	if u.random.IntN(3) > 0 {
		u.enter(oneOf(u, answers()...))
	}
	u.escape()
}

func (u *User) pressCommonKey() {
	u.press(oneOf[ui.Chord](u, "Space", "Space", "Shift+Space", "N", "B", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "D", "S", "F", "F", "Enter", "Tab", "Down"))
}

func (u *User) escape() { u.press("Esc") }

func (u *User) watch() {
	u.note("watch")
	u.desk.Watch()
}

func (u *User) anywhere() ui.Point {
	size := u.desk.Size()
	return ui.Point{X: (size.X+40)*u.random.Float32() - 20, Y: (size.Y+40)*u.random.Float32() - 20}
}

// onCanvas keeps near the middle of the plane, so that strokes, selections and pastes meet.
func (u *User) onCanvas() ui.Point {
	size := u.desk.Size()
	return ui.Point{X: size.X * (0.2 + 0.3*u.random.Float32()), Y: size.Y * (0.25 + 0.35*u.random.Float32())}
}

func (u *User) widget() ui.Point { return oneOf(u, append(u.desk.Widgets(), u.anywhere())...) }

func (u *User) mods() ui.Mods {
	return oneOf(u, 0, 0, 0, 0, 0, ui.Shift, ui.Shift, ui.Ctrl, ui.Ctrl|ui.Shift, ui.Alt)
}

func (u *User) clickAt(at ui.Point, button ui.Buttons, mods ui.Mods, times int) {
	u.note(fmt.Sprintf("click %v button %v mods %v times %d", at, button, mods, times))
	u.desk.MoveTo(at)
	for range times {
		u.desk.Hold(button, mods)
		u.desk.Hold(0, 0)
	}
}

func (u *User) clickWidget() { u.clickAt(u.widget(), ui.LeftButton, 0, 1) }

func (u *User) button() ui.Buttons {
	return oneOf(u, ui.LeftButton, ui.LeftButton, ui.LeftButton, ui.LeftButton, ui.RightButton, ui.MiddleButton)
}

func (u *User) click() {
	u.clickAt(oneOf(u, u.widget, u.onCanvas, u.onCanvas)(), u.button(), u.mods(), oneOf(u, 1, 1, 2))
}

func (u *User) drag()       { u.dragFrom(u.onCanvas(), u.button()) }
func (u *User) dragWidget() { u.dragFrom(u.widget(), ui.LeftButton) }

// dragFrom may change its modifiers and run commands on the way.
func (u *User) dragFrom(at ui.Point, button ui.Buttons) {
	u.desk.MoveTo(at)
	for range 1 + u.random.IntN(3) {
		to, mods := oneOf(u, u.anywhere, u.onCanvas, u.onCanvas)(), u.mods()
		u.note(fmt.Sprintf("drag %v to %v button %v mods %v", at, to, button, mods))
		u.desk.Hold(button, mods)
		u.desk.MoveTo(to)
		if u.random.IntN(6) == 0 {
			u.desk.Hold(button, 0)
			oneOf(u, u.pressAnyKey, u.pressCommonKey, u.escape)()
		}
		at = to
	}
	u.desk.Hold(0, 0)
}

func (u *User) pressAnyKey() {
	if c := oneOf(u, u.desk.Commands()...); len(c.Keys) > 0 && c.Name() != "quit" {
		u.press(c.Keys[0])
	}
}

func (u *User) turnWheel() {
	at, notches := u.anywhere(), oneOf[float32](u, -60, -3, -1, 0.3, 1, 3, 60)
	u.note(fmt.Sprintf("wheel %v at %v", notches, at))
	u.desk.MoveTo(at)
	u.desk.Scroll(notches)
}

func (u *User) dropOrResize() {
	if u.random.IntN(2) == 0 {
		file := oneOf(u, u.files...)
		u.note("drop " + file)
		u.desk.Drop(file)
		return
	}
	size := oneOf(u, ui.Point{X: 800, Y: 400}, ui.Point{X: 800, Y: 600}, ui.Point{X: 1023, Y: 701})
	u.note(fmt.Sprintf("resize %v", size))
	u.desk.Resize(size)
}
