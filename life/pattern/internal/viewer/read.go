package viewer

import (
	"context"
	"maps"
	"math/big"
	"slices"
	"strings"

	"lifescope/life/pattern/internal/report"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
)

// Frame is what a script's positions are measured from.
type Frame struct {
	Box     plane.Rect // of the pattern as its file has it
	Bounded bool       // the grid is finite
}

// centre is what the view is measured from.
func (f Frame) centre() (x, y *big.Rat) {
	middle := func(from, to int64) *big.Rat { return sum(big.NewRat(from, 2), big.NewRat(to, 2)) }
	return middle(f.Box.Min.X, f.Box.Max.X), middle(f.Box.Min.Y, f.Box.Max.Y)
}

// origin is what labels are measured from.
func (f Frame) origin() plane.Cell {
	if f.Bounded {
		return plane.Cell{}
	}
	return f.Box.Min
}

func listed(words, word string) bool {
	for known := range strings.SplitSeq(words, " ") {
		if known == word {
			return true
		}
	}
	return false
}

func ofCamera(name string) bool { return listed("ZOOM Z X Y AUTOFIT GPS STEP", name) }

func ofPlayback(name string) bool {
	return listed("AUTOSTART STARTFROM STOP LOOP TRACK TRACKLOOP TRACKBOX", name)
}

func ofPasting(name string) bool { return listed("PASTE RLE PASTET PASTEMODE PASTEDELTA RECIPE", name) }

func changesCells(name string) bool {
	return listed("PASTE PASTET PASTEMODE KILLGLIDERS RANDOMIZE RANDOMIZE2 RANDCELLS MAXGRIDSIZE DELETERANGE XOFFSET YOFFSET", name)
}

func known(name string) bool {
	return len(name) > 1 && (ofCamera(name) || ofPlayback(name) || ofPasting(name) || changesCells(name) || name == "LABEL")
}

// stylesLabels reports whether the command applies to the labels that follow.
func (c command) stylesLabels() bool {
	return listed("LABELSIZE LABELALPHA LABELT LABELTRACK LABELANGLE LABELALIGN LABELVIEW LABELTARGET LABELSHADOW", c.text) ||
		(c.text == "COLOR" || c.text == "COLOUR") && len(c.args) > 0 && c.args[0].text == "LABEL"
}

// Read returns what the script in the comments asks for, short of its pastes.
func Read(ctx context.Context, comments []string, frame Frame) script.Script {
	return scan(ctx, comments...).read(ctx, frame, new(report.Report))
}

type reader struct {
	script.Script
	frame Frame
	x, y  *big.Rat

	size   int
	styles map[string]string // by command
	style  string
}

func (s source) read(ctx context.Context, frame Frame, told *report.Report) script.Script {
	r := reader{Script: script.Script{Frame: frame.Box}, frame: frame, styles: map[string]string{}}
	if s.fault != "" {
		told.Warn("%s", s.fault)
	}
	var unused []string
	for _, c := range s.commands {
		if ctx.Err() != nil {
			break
		}
		understood := true
		switch name := c.text; {
		case name == "LABEL":
			understood = r.label(c)
		case c.quoted, ofPasting(name), c.ofTour:
		case ofCamera(name):
			understood = r.camera(c)
		case ofPlayback(name):
			understood = r.playback(c)
		case changesCells(strings.ToUpper(name)):
			told.Warn("the script's %s changes cells and is not applied, so the pattern may differ from what LifeViewer shows", name)
		default:
			if c.stylesLabels() {
				r.setStyle(c)
			}
			const most = 12
			if len(unused) < most && name != "LABELSIZE" && !slices.Contains(unused, brief(name)) {
				unused = append(unused, brief(name))
			}
		}
		if !understood {
			told.Warn("the script's %q cannot be read and is ignored", brief(s.text[c.start:c.last()]))
		}
	}
	if len(unused) > 0 {
		told.Note("these commands of the script are kept but not used: %s", strings.Join(unused, ", "))
	}
	if !r.centre() {
		told.Warn("the script's X or Y lies outside the plane and is ignored")
	}
	return r.Script
}

// brief shortens text for a message.
func brief(text string) string {
	const longest = 40
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return strings.Join(strings.Fields(text), " ")
}

func (r *reader) camera(c command) bool {
	values := numbers(c.args)
	if c.text == "AUTOFIT" {
		r.View.AutoFit = !c.has("OFF")
		return true
	}
	if len(values) == 0 {
		return false
	}
	ok := true
	switch value := values[0]; c.text {
	case "X":
		r.x = value
	case "Y":
		r.y = value
	case "GPS":
		r.View.Rate = max(0, approximate(value))
		ok = r.View.Rate > 0
	case "STEP":
		r.View.Step, ok = count(value)
	default:
		r.View.Zoom = zoom(value)
		ok = r.View.Zoom > 0
	}
	return ok
}

func (r *reader) playback(c command) (ok bool) {
	v, values := &r.View, numbers(c.args)
	generation := map[string]*int64{"STARTFROM": &v.StartFrom, "STOP": &v.Stop, "LOOP": &v.Loop}[c.text]
	switch {
	case c.text == "AUTOSTART":
		v.AutoStart = !c.has("OFF")
	case generation != nil && c.has("OFF"):
		*generation = 0
	case generation != nil && len(values) > 0:
		*generation, ok = count(values[0])
		return ok
	case c.text == "TRACK" && len(values) >= 2:
		v.TrackX, v.TrackY = approximate(values[0]), approximate(values[1])
	case c.text == "TRACKLOOP" && len(values) >= 3:
		v.TrackX, v.TrackY = approximate(values[1]), approximate(values[2])
		v.Loop, ok = count(values[0])
		return ok
	case c.text == "TRACKBOX" && len(values) >= 4:
		// The middle of a box moves at the mean speed of its edges.
		v.TrackX, v.TrackY = approximate(sum(values[0], values[2]))/2, approximate(sum(values[1], values[3]))/2
	default:
		return false
	}
	return true
}

// centre places the view, and reports whether that was possible.
func (r *reader) centre() bool {
	if r.x == nil && r.y == nil {
		return true
	}
	x, y := r.frame.centre()
	column, fractionX, okX := split(sum(x, r.x))
	row, fractionY, okY := split(sum(y, r.y))
	if !okX || !okY {
		return false
	}
	r.View.Centred, r.View.Centre = true, plane.Cell{X: column, Y: row}
	r.View.FractionX, r.View.FractionY = fractionX, fractionY
	return true
}

func (r *reader) label(c command) bool {
	values := numbers(c.args)
	text := slices.IndexFunc(c.args, word.isQuoted)
	if len(values) < 3 || text < 0 {
		return false
	}
	at, ok := cellAt(r.frame.origin(), values)
	if ok {
		r.Labels = append(r.Labels, script.Label{
			At: at, Text: unquote(c.args[text].text), Zoom: zoom(values[2]), Size: r.size, Fixed: c.has("FIXED"), Style: r.style,
		})
	}
	return ok
}

func (r *reader) setStyle(c command) {
	if values := numbers(c.args); c.text == "LABELSIZE" && len(values) > 0 {
		const largest = 1000
		r.size = int(min(max(0, approximate(values[0])), largest))
		return
	}
	r.styles[c.text] = c.plainly()
	r.style = strings.Join(slices.Sorted(maps.Values(r.styles)), " ")
}

// plainly spells a command of style with those of its arguments that can be nothing else.
func (c command) plainly() string {
	const mostArguments, longest = 4, 40
	text := c.text
	for _, arg := range c.args[:min(len(c.args), mostArguments)] {
		if !arg.quoted && len(arg.text) <= longest && !strings.ContainsAny(arg.text, `"[]`) {
			text += " " + arg.text
		}
	}
	return text
}
