package viewer

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"lifescope/life"
	"lifescope/life/pattern/internal/report"
	"lifescope/life/pattern/script"
)

// Rewrite returns the comments for a file in which the pattern has this frame. Their script, when
// read again, asks for what want does, if that is not nil, and leaves the cells as they are.
func (p Paster) Rewrite(ctx context.Context, comments []string, want *script.Script, cells life.Snapshot, frame Frame) ([]string, error) {
	s := scan(ctx, comments...)
	var edits []edit
	var added []string
	if want != nil {
		s = scan(ctx, s.edited(s.moves(ctx, Frame{want.Frame, frame.Bounded}, frame)))
		edits, added = s.changesFor(ctx, want, frame)
	}
	again, err := p.paste(ctx, s, cells, frame, new(report.Report))
	if err != nil {
		return nil, err
	}
	if len(again.applied) > 0 && !again.Crop(cells.Rule.Area()).Equal(cells.Shape) {
		for _, c := range again.applied {
			edits = append(edits, edit{c.start, c.last(), ""})
			added = append(added, "Not pasted again: "+strings.Join(strings.Fields(escapeMarks(s.text[c.start:c.last()])), " "))
		}
	}
	return s.comments(comments, edits, added), nil
}

// Restate is Rewrite for comments that stay in their frame. It leaves their pastes alone.
func Restate(ctx context.Context, comments []string, want *script.Script, frame Frame) []string {
	s := scan(ctx, comments...)
	edits, added := s.changesFor(ctx, want, frame)
	return s.comments(comments, edits, added)
}

// changesFor returns what to edit and which lines to add, for the view and the labels to be those wanted.
func (s source) changesFor(ctx context.Context, want *script.Script, frame Frame) (edits []edit, added []string) {
	have := s.read(ctx, frame, new(report.Report))
	if have.View != want.View {
		edits = append(edits, s.removals(command.setsView)...)
		added = append(added, viewLines(want.View, frame)...)
	}
	if moves, ok := s.movesOfLabels(have.Labels, want.Labels, frame); ok {
		edits = append(edits, moves...)
	} else {
		edits = append(edits, s.removals(command.setsLabels)...)
		added = append(added, labelLines(ctx, want, frame)...)
	}
	return edits, added
}

// movesOfLabels edits only the labels' positions, if nothing else about them is to change.
func (s source) movesOfLabels(have, want []script.Label, frame Frame) (edits []edit, ok bool) {
	if slices.Equal(have, want) {
		return nil, true
	}
	var places [][]word
	for _, c := range s.commands {
		if c.text == "LABEL" {
			places = append(places, c.args)
		}
	}
	if len(have) != len(want) || len(have) != len(places) {
		return nil, false
	}
	origin := frame.origin()
	for i, l := range have {
		if l == want[i] {
			continue
		}
		l.At = want[i].At
		if l != want[i] {
			return nil, false
		}
		edits = append(edits, edit{places[i][0].start, places[i][1].end, spellOffset(origin.X, l.At.X) + " " + spellOffset(origin.Y, l.At.Y)})
	}
	return edits, true
}

// comments returns the changed text as lines, or the lines that it came from if nothing has changed.
func (s source) comments(comments []string, edits []edit, added []string) []string {
	if len(edits)+len(added) == 0 && s.text == strings.Join(comments, "\n") {
		return comments
	}
	// New lines go above the script, where no waypoint or open quote can take them in.
	above := len(comments)
	if s.first >= 0 {
		above = strings.Count(s.text[:s.first], "\n")
	}
	lines := strings.Split(s.edited(edits), "\n")
	if len(comments) == 0 {
		lines = nil
	}
	return slices.Concat(lines[:above], added, slices.DeleteFunc(lines[above:], isEmptyScript))
}

func isEmptyScript(line string) bool {
	first := nextWord(line, 0)
	second := nextWord(line, first.end)
	return first.text == opening && second.text == closing && nextWord(line, second.end).text == ""
}

// edit replaces a stretch of the text.
type edit struct {
	start, end int
	text       string
}

func (s source) edited(edits []edit) string {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.start, b.start) })
	var text strings.Builder
	at := 0
	for _, e := range edits {
		text.WriteString(s.text[at:e.start])
		text.WriteString(e.text)
		at = e.end
		if e.text == "" && strings.HasPrefix(s.text[at:], " ") {
			at++
		}
	}
	return text.String() + s.text[at:]
}

// moves returns the edits that keep every position in its place on the plane when the frame changes.
func (s source) moves(ctx context.Context, from, to Frame) (edits []edit) {
	move := func(words []word, by ...*big.Rat) {
		for i, value := range numbers(words) {
			if offset := by[i%len(by)]; offset.Sign() != 0 {
				edits = append(edits, edit{words[i].start, words[i].end, spell(sum(value, offset))})
			}
		}
	}
	first := func(words []word, count int) []word { return words[:max(0, min(len(words), count))] }
	x, y := difference(whole(from.Box.Min.X), whole(to.Box.Min.X)), difference(whole(from.Box.Min.Y), whole(to.Box.Min.Y))
	fromX, fromY := from.centre()
	toX, toY := to.centre()
	for _, c := range s.commands {
		if ctx.Err() != nil {
			break
		}
		switch rest := c.args[c.cellsEnd():]; {
		case c.text == "X":
			move(first(c.args, 1), difference(fromX, toX))
		case c.text == "Y":
			move(first(c.args, 1), difference(fromY, toY))
		case c.text == "PASTE" && len(numbers(rest)) > 0:
			move(first(rest, 2), x, y)
		case c.text == "PASTE" && len(c.args) > 0 && from.Box.Min != to.Box.Min:
			end := c.args[c.cellsEnd()-1].end
			edits = append(edits, edit{end, end, " " + spell(x) + " " + spell(y)})
		case to.Bounded:
		case c.text == "LABEL":
			move(first(c.args, 2), x, y)
		case c.text == "ARROW", c.text == "POLYLINE", c.text == "POLYGON":
			// The last number is a zoom.
			move(first(c.args, len(numbers(c.args))-1), x, y)
		}
	}
	return edits
}

func (c command) setsView() bool { return ofPlayback(c.text) || ofCamera(c.text) && !c.ofTour }

func (c command) setsLabels() bool { return c.text == "LABEL" || c.stylesLabels() }

// removals leave any text after a command, which is a waypoint's caption.
func (s source) removals(unwanted func(command) bool) (edits []edit) {
	for _, c := range s.commands {
		if caption := slices.IndexFunc(c.args, word.isQuoted); caption >= 0 && c.text != "LABEL" {
			c.args = c.args[:caption]
		}
		if unwanted(c) {
			edits = append(edits, edit{c.start, c.last(), ""})
		}
	}
	return edits
}

func block(commands ...string) string {
	return opening + " " + strings.Join(commands, " ") + " " + closing
}

func viewLines(v script.View, frame Frame) []string {
	var commands []string
	add := func(wanted bool, format string, args ...any) {
		if wanted {
			commands = append(commands, fmt.Sprintf(format, args...))
		}
	}
	offset := func(cell int64, fraction float64, centre *big.Rat) string {
		return spell(difference(sum(whole(cell), new(big.Rat).SetFloat64(fraction)), centre))
	}
	// LifeViewer takes at most this many steps a second, so a higher speed needs longer steps.
	const mostSteps = 60
	if v.Rate > mostSteps {
		speed := min(v.Rate*float64(max(v.Step, 1)), 1<<62)
		v.Step = int64(math.Ceil(speed / mostSteps))
		v.Rate = speed / float64(v.Step)
	}
	x, y := frame.centre()
	add(v.Zoom > 0, "ZOOM %s", spellZoom(v.Zoom))
	add(v.Centred, "X %s Y %s", offset(v.Centre.X, v.FractionX, x), offset(v.Centre.Y, v.FractionY, y))
	add(v.AutoFit, "AUTOFIT")
	add(v.Rate > 0, "GPS %.0f", max(v.Rate, 1))
	add(v.Step > 0, "STEP %d", v.Step)
	add(v.AutoStart, "AUTOSTART")
	add(v.StartFrom > 0, "STARTFROM %d", v.StartFrom)
	add(v.Stop > 0, "STOP %d", v.Stop)
	add(v.Loop > 0, "LOOP %d", v.Loop)
	add(v.TrackX != 0 || v.TrackY != 0, "TRACK %s %s", spellSpeed(v.TrackX), spellSpeed(v.TrackY))
	if len(commands) == 0 {
		return nil
	}
	return []string{block(commands...)}
}

func labelLines(ctx context.Context, s *script.Script, frame Frame) (lines []string) {
	const usualSize, usualZoom = 20, 8
	// A style cannot be taken back, so the labels with the least come first.
	styles := map[string][]command{}
	for _, l := range s.Labels {
		if _, known := styles[l.Style]; !known {
			styles[l.Style] = scan(ctx, block(l.Style)).commands
		}
	}
	labels := slices.SortedStableFunc(slices.Values(s.Labels), func(a, b script.Label) int {
		return cmp.Or(len(styles[a.Style])-len(styles[b.Style]), min(a.Size, 1)-min(b.Size, 1))
	})
	var last script.Label
	for _, l := range labels {
		if ctx.Err() != nil {
			break
		}
		var commands []string
		if l.Size != last.Size {
			commands = append(commands, fmt.Sprint("LABELSIZE ", cmp.Or(l.Size, usualSize)))
		}
		for _, c := range styles[l.Style] {
			if l.Style != last.Style && c.stylesLabels() {
				commands = append(commands, c.plainly())
			}
		}
		origin := frame.origin()
		commands = append(commands, "LABEL", spellOffset(origin.X, l.At.X), spellOffset(origin.Y, l.At.Y), spellZoom(cmp.Or(l.Zoom, s.View.Zoom, usualZoom)))
		if l.Fixed {
			commands = append(commands, "FIXED")
		}
		lines = append(lines, strings.Split(block(append(commands, quoteInLines(l.Text))...), "\n")...)
		last = l
	}
	return lines
}

// quoteInLines quotes text in lines short enough that nobody else need break them, perhaps inside an escape.
func quoteInLines(text string) string {
	const longest = 1000
	var lines []string
	for len(text) > longest {
		end := longest
		for end > longest-utf8.UTFMax && !utf8.RuneStart(text[end]) {
			end--
		}
		lines = append(lines, escape(text[:end]))
		text = text[end:]
	}
	return `"` + strings.Join(append(lines, escape(text)), "\\\n") + `"`
}
