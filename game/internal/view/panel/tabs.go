package panel

import (
	"cmp"
	"image/color"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"lifescope/game/internal/document"
	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
)

// Documents is the window's tabs.
type Documents interface {
	Tabs() []*document.Document
	Current() *document.Document
	Show(d *document.Document)
	CloseTab(d *document.Document)
	Move(d *document.Document, to int)
}

const (
	widestTab, narrowestTab = 220, 128
	tabPadding              = 12
	tabButton               = 26 // the width of the cross, the plus and the arrows
	// dragSlack is how far a tab must be pulled before it leaves its place.
	dragSlack = 6
	// scrollStep is how far a notch of the wheel, or an arrow, moves the strip.
	scrollStep = narrowestTab
)

// strip is the row of tabs. With many they first narrow, and then scroll.
type strip struct {
	offset   float32
	revealed reveal
	widths   map[*document.Document]nameWidth

	grip    float32 // from the left edge of the held tab to the pointer
	pressed float32 // the pointer's x
	pulled  bool
}

// reveal is what, on changing, scrolls the current tab into view.
type reveal struct {
	id           ui.ID
	index, count int
	room         float32
}

// nameWidth spares each frame the making and measuring of every name.
type nameWidth struct {
	madeFrom string // the path and the notes' name
	label    string
	metrics  ui.Metrics
	width    float32
}

func tabID(d *document.Document) ui.ID { return "tab." + ui.ID(d.ID()) }

// arrange returns where each tab lies along the strip, and their total width.
func (s *strip) arrange(c *ui.Context, tabs []*document.Document, room ui.Rect) (places []ui.Rect, total float32) {
	if len(s.widths) != len(tabs) {
		s.widths = map[*document.Document]nameWidth{}
	}
	widest := min(max(room.W/float32(len(tabs)), narrowestTab), widestTab)
	for _, d := range tabs {
		known := s.widths[d]
		madeFrom := d.File().Path + d.Editor.Notes().Name
		if known.madeFrom != madeFrom || known.metrics != c.Metrics() {
			// The room for the dot is always there, or the strip would twitch at the first edit.
			known = nameWidth{madeFrom, d.Name(), c.Metrics(), c.TextWidth(d.Name()+" •", ui.Body) + tabPadding + tabButton + 4}
			s.widths[d] = known
		}
		width := float32(int(min(known.width+1, widest)))
		places = append(places, ui.Rect{X: total, Y: room.Y, W: width, H: room.H})
		total += width
	}
	return places, total
}

func (s *strip) layout(c *ui.Context, room ui.Rect, documents Documents, commands *command.Table) {
	tabs, current := slices.Clone(documents.Tabs()), documents.Current()
	plus := room.CutRight(tabButton + 8)
	places, total := s.arrange(c, tabs, room)
	if total > room.W {
		s.scroll(c, &room, total)
	} else {
		plus.X = room.X + total
	}
	at := slices.Index(tabs, current)
	if now := (reveal{tabID(current), at, len(tabs), room.W}); now != s.revealed {
		s.revealed = now
		s.offset = min(max(s.offset, places[at].Right()-room.W), places[at].X)
	}
	s.offset = max(min(s.offset, total-room.W), 0)
	for i := range places {
		places[i].X += room.X - s.offset
	}

	c.Clip(room, func() {
		for i, d := range tabs {
			if i != at && !places[i].Intersect(room).Empty() {
				s.tab(c, places[i], d, documents, places)
			}
		}
		s.tab(c, places[at], current, documents, places) // last, so that it is pulled over the others
	})
	plus.CutBottom(5)
	commands.Button(c, plus.Centred(tabButton, tabButton), command.NewTab, ui.Button{Icon: icons.ContentAdd, IconSize: 18})
}

// scroll takes the room for two arrows, and acts on them and the wheel.
func (s *strip) scroll(c *ui.Context, room *ui.Rect, total float32) {
	arrows := room.CutRight(2 * tabButton)
	arrows.CutBottom(5)
	arrow := func(id ui.ID, icon []byte, tip string, atEnd bool) bool {
		place := arrows.CutLeft(tabButton).Centred(tabButton, tabButton)
		return c.Button(place, ui.Button{ID: id, Icon: icon, IconSize: 18, Tip: tip, Disabled: atEnd})
	}
	page := max(room.W-scrollStep, scrollStep)
	if arrow("tabs.left", icons.NavigationChevronLeft, "Tabs to the left", s.offset <= 0) {
		s.offset -= page
	}
	if arrow("tabs.right", icons.NavigationChevronRight, "Tabs to the right", s.offset >= total-room.W) {
		s.offset += page
	}
	wheel := c.Wheel("tabs.strip", *room)
	s.offset -= (wheel.X + wheel.Y) * scrollStep
}

func (s *strip) tab(c *ui.Context, place ui.Rect, d *document.Document, documents Documents, places []ui.Rect) {
	id, pointer := tabID(d), c.Input.Pointer.X
	response := c.Interact(id, place)
	if response.Pressed {
		s.grip, s.pressed, s.pulled = pointer-place.X, pointer, false
		documents.Show(d)
	}
	if response.Held || response.Released {
		s.pulled = s.pulled || max(pointer-s.pressed, s.pressed-pointer) > dragSlack
		if s.pulled {
			place.X = max(min(pointer-s.grip, places[len(places)-1].Right()-place.W), places[0].X)
			s.pull(d, place, documents, places)
		}
	}

	ink := c.Palette.Muted
	shape := ui.Rect{X: place.X, Y: place.Y, W: place.W, H: place.H + ui.Radius} // Its lower corners are clipped off.
	if d == documents.Current() {
		ink = c.Palette.Text
		c.FillRound(shape, ui.Radius, c.Palette.Canvas)
		c.Outline(shape, ui.Radius, c.Palette.Line)
	} else if response.Hovered {
		c.FillRound(ui.Rect{X: place.X + 2, Y: place.Y, W: place.W - 4, H: place.H - 5}, ui.Radius, c.Palette.Raised)
	}
	cross := s.label(c, place, d, d == documents.Current(), ink)
	c.Tip(id, place, cmp.Or(d.File().Path, s.widths[d].label), "")
	otherPressed := response.OtherPressed || c.Interact(id+".close", cross).OtherPressed
	closed := c.Button(cross, ui.Button{ID: id + ".close", Icon: icons.NavigationClose, IconSize: 14, Tip: "Close the tab"})
	if closed || c.Input.Pressed&ui.MiddleButton != 0 && otherPressed {
		documents.CloseTab(d)
	}
}

// label writes a tab's name, with the signs of a run and of unsaved work, and returns the place of its cross.
func (s *strip) label(c *ui.Context, place ui.Rect, d *document.Document, current bool, ink color.RGBA) (cross ui.Rect) {
	label, unsaved := place, d.Unsaved()
	label.CutBottom(5) // to stand in line with the menus
	if !unsaved && place.W >= s.widths[d].width {
		label.CutRight(c.TextWidth(" •", ui.Body)) // The cross stays beside its own name.
	}
	label.CutLeft(tabPadding)
	cross = label.CutRight(tabButton).Centred(20, 20)
	if !current && d.Sim.Motion() != sim.Paused {
		label.X, label.W = label.X-8, label.W+8
		c.Icon(label.CutLeft(14), icons.AVPlayArrow, 14, c.Palette.Accent)
	}
	name := s.widths[d].label
	if unsaved {
		// The dot is drawn apart, so that a long name does not push it out.
		dot := c.TextWidth(" •", ui.Body) + 1
		c.Text(label.CutLeft(min(c.TextWidth(name, ui.Body)+1, label.W-dot)), name, ui.Body, ink, ui.Left)
		c.Text(label, " •", ui.Body, ink, ui.Left)
	} else {
		c.Text(label, name, ui.Body, ink, ui.Left)
	}
	return cross
}

// pull moves a held tab past each neighbour whose middle its edge has crossed.
func (s *strip) pull(d *document.Document, held ui.Rect, documents Documents, places []ui.Rect) {
	from := slices.Index(documents.Tabs(), d)
	to := from
	for to > 0 && held.X < places[to-1].Middle().X {
		to--
	}
	for to >= from && to+1 < len(places) && held.Right() > places[to+1].Middle().X {
		to++
	}
	if to != from && from >= 0 {
		documents.Move(d, to)
	}
}
