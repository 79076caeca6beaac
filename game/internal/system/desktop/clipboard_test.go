package desktop

import (
	"errors"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lifescope/game/internal/task"
	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/plane"
)

// system stands for the desktop's clipboard.
type system struct {
	text       string
	writeError error
}

func (s *system) clipboard(readLimit int) *Clipboard {
	return &Clipboard{board: &board{
		readLimit: readLimit,
		read: func() (string, error) {
			if readLimit > 0 && len(s.text) > readLimit {
				return s.text[:readLimit], nil
			}
			return s.text, nil
		},
		write: func(text string) error {
			if s.writeError == nil {
				s.text = text
			}
			return s.writeError
		},
	}}
}

// outcomes waits for every request, and returns the last event and all notices.
func outcomes(c *Clipboard) (last ClipboardEvent, notices []string) {
	for c.Busy() {
		time.Sleep(time.Millisecond)
		if event, ok := c.Poll(); ok {
			last = event
			if event.Notice != "" {
				notices = append(notices, event.Notice)
			}
		}
	}
	return last, notices
}

func cells(t *testing.T, text string) life.Snapshot {
	t.Helper()
	p, err := pattern.Read(t.Context(), strings.NewReader(text), pattern.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return p.Snapshot
}

func wantPaste(t *testing.T, c *Clipboard, population int64) (notices []string) {
	t.Helper()
	c.Paste()
	event, notices := outcomes(c)
	if event.Pattern == nil || event.Pattern.Count() != population {
		t.Fatalf("pasted %+v, want %d cells", event, population)
	}
	return notices
}

func wantRefusal(t *testing.T, c *Clipboard, reason string) {
	t.Helper()
	c.Paste()
	if event, _ := outcomes(c); event.Pattern != nil || event.Err == nil || !strings.Contains(event.Err.Error(), reason) {
		t.Errorf("pasted %+v, want a refusal with %q", event, reason)
	}
}

func TestPatternsTravelAsText(t *testing.T) {
	var s system
	c := s.clipboard(0)
	wantRefusal(t, c, "no text")
	c.Copy(cells(t, "bo$2bo$3o!"), plane.Rect{})
	wantPaste(t, c, 5)
	if !strings.Contains(s.text, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!") {
		t.Errorf("the clipboard holds %q", s.text)
	}
	s.text = "[code]\r\nx = 3, y = 1\r\n3o!\r\n[/code]"
	wantPaste(t, c, 3)
	s.text = "Dear Sir, thank you for the letter."
	wantRefusal(t, c, "the clipboard")
}

func TestATreeIsCopiedAsATree(t *testing.T) {
	tree := cells(t, "2o$2o!")
	for doubling := range 40 {
		moved, err := tree.Translate(plane.Cell{X: 8 << doubling})
		if err != nil {
			t.Fatal(err)
		}
		tree.Shape = tree.Union(moved)
	}
	var s system
	c := s.clipboard(0)
	c.Copy(tree, plane.Rect{})
	outcomes(c)
	wantPaste(t, s.clipboard(0), 4<<40)
}

func TestWithoutAProgramItWorksInsideAndAdvisesOnce(t *testing.T) {
	c := &Clipboard{board: &board{advice: installAdvice}}
	c.Copy(cells(t, "3o!"), plane.Rect{})
	c.Copy(cells(t, "4o!"), plane.Rect{})
	if notices := wantPaste(t, c, 4); len(notices) != 1 || !strings.Contains(notices[0], "xclip") {
		t.Errorf("it said %q", notices)
	}
}

func TestAFailedCopyIsStillWhatGetsPasted(t *testing.T) {
	s := system{text: "o!", writeError: errors.New("no display")}
	c := s.clipboard(0)
	c.Copy(cells(t, "3o!"), plane.Rect{})
	if notices := wantPaste(t, c, 3); len(notices) != 1 || !strings.Contains(notices[0], "no display") {
		t.Errorf("it said %q", notices)
	}
	s.text = "x = 2, y = 1\n2o!"
	wantPaste(t, c, 2)
}

func TestATruncatedClipboardIsNeverPasted(t *testing.T) {
	long := "x = 200, y = 1\n" + strings.Repeat("ob", 100) + "!"
	s := system{text: long}
	c := s.clipboard(100)
	wantRefusal(t, c, "save it as a file")
	c.Copy(cells(t, long), plane.Rect{})
	wantPaste(t, c, 100)
}

func TestAHungClipboardGivesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hang := make(chan struct{})
		defer close(hang)
		wantRefusal(t, &Clipboard{board: &board{read: func() (string, error) { <-hang; return "", nil }}}, "did not answer")
	})
}

func TestACancelledPasteNeverArrives(t *testing.T) {
	hang := make(chan struct{})
	defer close(hang)
	var s system
	c := s.clipboard(0)
	c.board.read = func() (string, error) { <-hang; return "3o!", nil }
	c.Paste()
	if !c.Pasting() || !c.Cancel() || c.Busy() {
		t.Fatal("the paste should have been under way, and then given up")
	}
	c.CopyText("next")
	if event, _ := outcomes(c); !reflect.DeepEqual(event, ClipboardEvent{}) || s.text != "next" {
		t.Errorf("the next request gave %+v and left %q", event, s.text)
	}
}

func TestWhatIsTooLargeAsTextIsCopiedInside(t *testing.T) {
	soup, err := life.RandomShape(t.Context(), plane.Rect{Max: plane.Cell{X: 1000, Y: 1000}}, 0.5, 1)
	if err != nil {
		t.Fatal(err)
	}
	s := system{text: "o!"}
	c := s.clipboard(0)
	c.Budget = task.NewBudget(1 << 20)
	c.Copy(life.Snapshot{Shape: soup}, plane.Rect{})
	if notices := wantPaste(t, c, soup.Count()); len(notices) != 1 || !strings.Contains(notices[0], "memory limit") || s.text != "o!" {
		t.Errorf("it said %q, and gave the system %d bytes", notices, len(s.text))
	}
}

func TestWindowsGetsItsOwnLineEnds(t *testing.T) {
	var s system
	c := s.clipboard(100)
	c.board.crlf = systemBoard("windows").crlf
	c.CopyText("one\ntwo\r\nthree\x00\n")
	outcomes(c)
	if s.text != "one\r\ntwo\r\nthree\r\n" {
		t.Errorf("the clipboard holds %q", s.text)
	}
	s.text = "from\r\nNotepad"
	c.PasteText()
	if event, _ := outcomes(c); event.Text != "from\nNotepad" {
		t.Errorf("pasted %q", event.Text)
	}
	// It still knows its own copy, of which it can read only the start.
	c.Copy(cells(t, "x = 200, y = 1\n"+strings.Repeat("ob", 100)+"!"), plane.Rect{})
	wantPaste(t, c, 100)
}
