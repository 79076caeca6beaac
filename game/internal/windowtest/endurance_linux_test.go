package windowtest

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/expect"
	"lifescope/game/internal/system/store"
)

var (
	endurance = flag.Duration("endurance", 0, "how long a random user drives the window in TestEndurance")
	seed      = flag.Uint64("seed", 1, "of that random user")
)

// memoryLimit is the engine's limit during the test, low enough to be reached early.
const memoryLimit = 256 << 20

// TestEndurance fails if the program ends, stops answering, prints anything, or keeps growing.
func TestEndurance(t *testing.T) {
	if *endurance == 0 {
		t.Skip("give a duration to run it, as in -endurance 15m")
	}
	d := newDesktop(t, build(t), "1296x904")
	config := filepath.Join(d.home, ".config", "lifescope")
	preferences := store.OpenPreferences(config)
	preferences.Change(func(s *store.Settings) { s.MaxMemory = memoryLimit })
	preferences.Flush()
	// This file dialog always names one file, so that no click or key can reach another.
	dialog := fmt.Sprintf("#!/bin/sh\necho '%s'\n", d.file("work.rle", pastes[0]))
	expect.OK(t, os.WriteFile(filepath.Join(d.tools, "zenity"), []byte(dialog), 0o700))

	u := user{window: d.open("gun"), random: rand.New(rand.NewPCG(*seed, 0)), size: image.Pt(1280, 800)}
	samples := max(int(*endurance/(30*time.Second)), 3)
	var resident []int
	for start, actions := time.Now(), 0; len(resident) < samples; actions++ {
		u.doSomething()
		u.mustLive()
		if elapsed := time.Since(start); elapsed*time.Duration(samples) > *endurance*time.Duration(len(resident)+1) {
			u.mustAnswer(filepath.Join(config, "settings.json"))
			resident = append(resident, u.residentMiB())
			t.Logf("%8v %6d actions %5d MiB resident", elapsed.Round(time.Second), actions, resident[len(resident)-1])
		}
	}
	early, late := slices.Max(resident[:2*samples/3]), slices.Max(resident[2*samples/3:])
	if late > early+memoryLimit>>20 {
		t.Errorf("memory does not level off: at most %d MiB in the first two thirds, and %d MiB in the last", early, late)
	}
	if u.kill(); u.output.Len() > 0 {
		t.Error("the program should print nothing")
	}
}

// mustAnswer backs out of whatever is open, and turns the grid on or off to see the settings change.
func (w *window) mustAnswer(settings string) {
	w.t.Helper()
	hidden := func() bool { data, _ := os.ReadFile(settings); return bytes.Contains(data, []byte("hide_grid")) }
	before := hidden()
	w.waitFor("the window to answer", func() bool {
		w.mustLive()
		w.xdotool("key", "Escape", "sleep", "0.1", "key", "Escape", "sleep", "0.1", "key", "l")
		for deadline := time.Now().Add(3 * time.Second); hidden() == before && time.Now().Before(deadline); {
			time.Sleep(50 * time.Millisecond)
		}
		return hidden() != before
	})
}

func (w *window) residentMiB() int {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", w.process.Process.Pid))
	expect.OK(w.t, err)
	var size, pages int
	_, err = fmt.Sscan(string(data), &size, &pages)
	expect.OK(w.t, err)
	return pages * os.Getpagesize() >> 20
}

var pastes = []string{
	"x = 7, y = 3\nbo$3bo$2o2b3o!", "x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!", ".OO\nOO.\n.O.", "xq4_6frc",
	"x = 2, y = 1, rule = WireWorld\nAB!", "no pattern at all", "x = 0, y = 0\n3o2000000000$3o!",
}

// user acts at random and does not wait to see what happens. It keeps
// away from the File menu and the settings, where it could quit or lift the memory limit.
type user struct {
	*window
	random *rand.Rand
	size   image.Point
}

func (u *user) pick(choices string) string {
	all := strings.Fields(choices)
	return all[u.random.IntN(len(all))]
}

// somewhere returns xdotool's words for moving to a point below the menu bar.
func (u *user) somewhere() string {
	const menuBar = 44
	return fmt.Sprintf(" mousemove --window %s %d %d sleep 0.04 ", u.id, u.random.IntN(u.size.X), menuBar+u.random.IntN(u.size.Y-menuBar))
}

func (u *user) doSomething() {
	send := func(script string) { u.xdotool(strings.Fields(script + " sleep 0.04")...) }
	answer := func(key, answers string) {
		send("key " + key + " sleep 0.1")
		u.xdotool("type", "--", u.pick(answers))
		send("sleep 0.05 key Return")
	}
	switch n := u.random.IntN(100); {
	case n < 16:
		send(u.somewhere() + "click --repeat " + u.pick("1 1 2") + " 1")
	case n < 30:
		button, shift := u.pick("1 1 1 2 3"), u.pick("keyup keyup keydown")
		send(u.somewhere() + shift + " shift mousedown " + button + " sleep 0.04" + u.somewhere() + u.somewhere() + "mouseup " + button + " keyup shift")
	case n < 37:
		send(u.somewhere() + "click --delay 10 --repeat " + u.pick("1 3 12") + " " + u.pick("4 5"))
	case n < 55:
		send("key " + u.pick("space space n b shift+space ctrl+r equal equal equal minus Escape Escape"))
	case n < 64:
		send("key " + u.pick("ctrl+z ctrl+z ctrl+z ctrl+y"))
	case n < 82:
		send("key " + u.pick("d s h r x y f f t m a i c v period Delete alt+Left Up Down ctrl+a ctrl+c ctrl+x ctrl+v ctrl+shift+r ctrl+b F1 Return"))
	case n < 86:
		u.offerClipboard(pastes[u.random.IntN(len(pastes))])
		send("key ctrl+v" + u.somewhere() + "click 1")
	case n < 89:
		send(fmt.Sprintf("mousemove --window %s %s 20 click 1 sleep 0.1 mousemove_relative 20 %d sleep 0.1 click 1 sleep 0.1 key Escape",
			u.id, u.pick("72 118 163"), 30+u.random.IntN(300)))
	case n < 92:
		answer("g", "0 100 +500 -20 1e4 1e9 2^40 nonsense")
	case n < 94:
		answer("ctrl+g", "0,0 100,-100 2147483647,-2147483648 2^62,2^62")
	case n < 96:
		answer("u", "Life Life Life HighLife B2/S B3/S23:T64,64 B2-a/S12 B0/S8 WireWorld")
	case n < 99:
		send("key " + u.pick("ctrl+o ctrl+s ctrl+n"))
	default:
		u.size = image.Pt(800+u.random.IntN(481), 600+u.random.IntN(201))
		send(fmt.Sprintf("windowsize %s %d %d", u.id, u.size.X, u.size.Y))
	}
}
