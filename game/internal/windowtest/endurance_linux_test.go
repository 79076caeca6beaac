package windowtest

import (
	"debug/buildinfo"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"lifescope/game/internal/expect"
	"lifescope/game/internal/randomuser"
	"lifescope/game/internal/system/store"
)

var (
	endurance = flag.Duration("endurance", 0, "how long a random user drives the window in TestEndurance")
	seed      = flag.Uint64("seed", 1, "of that random user")
	frozen    = flag.Duration("frozen", 10*time.Second, "how long that window may leave its input unread")
)

// memoryLimit, in MiB, is the engine's limit during the test, low enough to be reached early.
const memoryLimit = 256

// TestEndurance fails if the program dies, freezes, prints anything (as the race detector does), or keeps growing.
func TestEndurance(t *testing.T) {
	if *endurance == 0 {
		t.Skip("give a duration to run it, as in -endurance 15m")
	}
	d := newDesktop(t, newProgram(t), "1040x806")
	d.env = append(d.env, "GODEBUG=gctrace=1", "GORACE=halt_on_error=1")
	preferences := store.OpenPreferences(filepath.Join(d.home, ".config", "lifescope"))
	preferences.Change(func(s *store.Settings) { s.MaxMemory = memoryLimit << 20 })
	preferences.Flush()
	files, err := randomuser.WriteFiles(d.home)
	expect.OK(t, err)
	// This file dialog always names one file, so that no click or key can reach another.
	dialog := fmt.Sprintf("#!/bin/sh\necho '%s'\n", files[0])
	expect.OK(t, os.WriteFile(filepath.Join(d.tools, "zenity"), []byte(dialog), 0o700))

	seat := newDesk(d.open("gun"))
	user := randomuser.New(seat, *seed, files)
	defer func() {
		if t.Failed() {
			t.Logf("the last actions:\n%s", user.Recent())
		}
	}()
	samples := max(int(*endurance/(30*time.Second)), 3)
	var resident []int
	for start, actions := time.Now(), 0; len(resident) < samples; actions++ {
		user.Act()
		if seat.longestWait > *frozen {
			d.fail(fmt.Sprint("the window was frozen for ", seat.longestWait))
		}
		if elapsed := time.Since(start); elapsed*time.Duration(samples) > *endurance*time.Duration(len(resident)+1) {
			seat.Watch()
			resident = append(resident, seat.residentMiB())
			t.Logf("%8v %6d actions %5d MiB resident, longest wait %v: %s", elapsed.Round(time.Second), actions,
				resident[len(resident)-1], seat.longestWait.Round(time.Millisecond), seat.title())
		}
	}
	seat.kill()
	if printed := seat.printed(); printed != "" {
		t.Error("the program should print nothing")
	}

	// What leaks never goes, so it shows in the least that the heap holds.
	heap := seat.heapMiB()
	early, late := slices.Min(heap[:len(heap)/3+1]), slices.Min(heap[2*len(heap)/3:])
	t.Logf("the heap held at least %d MiB in the first third of %d collections, and %d MiB in the last; at most %d MiB", early, len(heap), late, slices.Max(heap))
	if late > early+memoryLimit {
		t.Error("the heap does not level off")
	}
	// The race detector never gives its own memory back.
	if early, late := slices.Max(resident[:2*samples/3]), slices.Max(resident[2*samples/3:]); late > early+memoryLimit && !d.detectsRaces() {
		t.Errorf("memory does not level off: at most %d MiB in the first two thirds, and %d MiB in the last", early, late)
	}
}

func (d *desktop) detectsRaces() bool {
	info, err := buildinfo.ReadFile(d.program.path)
	expect.OK(d.t, err)
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// collection matches a line of Go's trace of its collector, and in it the MiB that were still in use.
var collection = regexp.MustCompile(`(?m)^gc \d+ @.*->(\d+) MB, .*\n?`)

// printed returns what the programs said for themselves.
func (d *desktop) printed() string {
	return strings.ReplaceAll(collection.ReplaceAllString(d.output.String(), ""), "GC forced\n", "")
}

func (w *window) heapMiB() (heap []int) {
	for _, match := range collection.FindAllStringSubmatch(w.output.String(), -1) {
		inUse, err := strconv.Atoi(match[1])
		expect.OK(w.t, err)
		heap = append(heap, inUse)
	}
	return heap
}

func (w *window) residentMiB() int {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", w.process.Process.Pid))
	expect.OK(w.t, err)
	var size, pages int
	_, err = fmt.Sscan(string(data), &size, &pages)
	expect.OK(w.t, err)
	return pages * os.Getpagesize() >> 20
}
