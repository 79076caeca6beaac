package windowtest

import (
	"strings"
	"testing"

	"lifescope/game/internal/expect"
	"lifescope/life/pattern"
	"lifescope/life/plane"
)

// forumRoundTrip opens one pattern of a post, labels it, copies it for the forum and reads it back.
func forumRoundTrip(t *testing.T, d *desktop) {
	const post = "A glider:\n[code]\nx = 3, y = 3\nbo$2bo$3o!\n[/code]\n" +
		"[code]\n#N Target\n#C [[ ZOOM 20 LABEL 0 -5 20 \"theirs\" ]]\nx = 2, y = 2\n2o$2o!\n[/code]"
	w, _, _ := openBlock(d)
	d.waitFor("a forum post on the clipboard", func() bool { d.offerClipboard(post); return d.clipboard() == post })
	w.xdotool("key", "ctrl+shift+o")
	w.waitFor("the patterns to be offered", w.dimmed)
	w.press("Down", "Return")
	w.waitForTitle("Target")
	at := w.measure()
	if pitch := at(1, 0).X - at(0, 0).X; pitch != 20 {
		t.Errorf("cells are %d pixels wide, want the script's 20", pitch)
	}

	w.moveTo(at(4, 3))
	w.answer("e", "ours")
	w.xdotool("key", "ctrl+shift+c")
	w.waitFor("the copy", func() bool { return strings.HasPrefix(d.clipboard(), "[code]") })
	p, err := pattern.Read(t.Context(), strings.NewReader(d.clipboard()), pattern.ReadOptions{})
	expect.OK(t, err)
	labels := map[string]plane.Cell{}
	for _, l := range p.Script.Labels {
		labels[l.Text] = l.At
	}
	if !p.Equal(shape(block)) || len(labels) != 2 || labels["theirs"] != (plane.Cell{Y: -5}) || labels["ours"] != (plane.Cell{X: 4, Y: 3}) {
		t.Errorf("read back %d cells and %v from\n%s", p.Count(), labels, d.clipboard())
	}
}
