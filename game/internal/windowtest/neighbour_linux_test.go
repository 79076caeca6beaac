package windowtest

import (
	"image"
	"io"
	"net"
	"net/url"
	"strconv"
	"strings"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"lifescope/game/internal/expect"
)

// neighbour is another program on the desktop, with a window that can cover ours or drop files on it.
type neighbour struct {
	*desktop
	x      *xgb.Conn
	screen *xproto.ScreenInfo
	id     xproto.Window
}

func (d *desktop) neighbour() *neighbour {
	d.t.Helper()
	xgb.Logger.SetOutput(io.Discard) // It remarks on the server's lack of a password, and on its end.
	socket, err := net.Dial("unix", "/tmp/.X11-unix/X"+strings.TrimPrefix(d.display, ":"))
	expect.OK(d.t, err)
	x, err := xgb.NewConnNet(socket)
	expect.OK(d.t, err)
	d.t.Cleanup(x.Close)
	n := &neighbour{desktop: d, x: x, screen: xproto.Setup(x).DefaultScreen(x)}
	n.id, err = xproto.NewWindowId(x)
	expect.OK(d.t, err)
	s := n.screen
	expect.OK(d.t, xproto.CreateWindowChecked(x, s.RootDepth, n.id, s.Root, 0, 0, s.WidthInPixels, s.HeightInPixels, 0,
		xproto.WindowClassInputOutput, s.RootVisual, xproto.CwBackPixel, []uint32{s.WhitePixel}).Check())
	return n
}

func (n *neighbour) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(n.x, false, uint16(len(name)), name).Reply()
	expect.OK(n.t, err)
	return reply.Atom
}

func (n *neighbour) setText(window xproto.Window, property, kind xproto.Atom, text string) {
	expect.OK(n.t, xproto.ChangePropertyChecked(n.x, xproto.PropModeReplace, window, property, kind, 8, uint32(len(text)), []byte(text)).Check())
}

// setScale does what a desktop's settings do, for programs that start later.
func (n *neighbour) setScale(percent int) {
	n.setText(n.screen.Root, xproto.AtomResourceManager, xproto.AtomString, "Xft.dpi:\t"+strconv.Itoa(96*percent/100)+"\n")
}

// passOver covers the whole screen and leaves it again.
func (n *neighbour) passOver() {
	expect.OK(n.t, xproto.MapWindowChecked(n.x, n.id).Check())
	expect.OK(n.t, xproto.ConfigureWindowChecked(n.x, n.id, xproto.ConfigWindowStackMode, []uint32{xproto.StackModeAbove}).Check())
	n.waitFor("the screen to be covered", func() bool { return n.screenshot().RGBAAt(2, 2).R == 0xff })
	expect.OK(n.t, xproto.UnmapWindowChecked(n.x, n.id).Check())
}

func (w *window) xID() xproto.Window {
	id, err := strconv.ParseUint(w.id, 10, 32)
	expect.OK(w.t, err)
	return xproto.Window(id)
}

func (n *neighbour) sizeOf(w *window) image.Point {
	reply, err := xproto.GetGeometry(n.x, xproto.Drawable(w.xID())).Reply()
	expect.OK(n.t, err)
	return image.Pt(int(reply.Width), int(reply.Height))
}

// drop hands files to a window as a file manager does, by the XDND protocol.
func (n *neighbour) drop(w *window, paths ...string) {
	const version, at = 5, 300<<16 | 300
	list, selection := n.atom("text/uri-list"), n.atom("XdndSelection")
	send := func(to xproto.Window, event []byte) {
		expect.OK(n.t, xproto.SendEventChecked(n.x, false, to, 0, string(event)).Check())
	}
	tell := func(kind string, a, b, c, d uint32) {
		data := xproto.ClientMessageDataUnionData32New([]uint32{uint32(n.id), a, b, c, d})
		send(w.xID(), xproto.ClientMessageEvent{Format: 32, Window: w.xID(), Type: n.atom(kind), Data: data}.Bytes())
	}
	expect.OK(n.t, xproto.SetSelectionOwnerChecked(n.x, n.id, selection, xproto.TimeCurrentTime).Check())
	tell("XdndEnter", version<<24, uint32(list), 0, 0)
	tell("XdndPosition", 0, at, xproto.TimeCurrentTime, uint32(n.atom("XdndActionCopy")))
	tell("XdndDrop", 0, xproto.TimeCurrentTime, 0, 0)

	var request xproto.SelectionRequestEvent
	n.waitFor("the window to ask what is dropped", func() (asked bool) {
		event, _ := n.x.PollForEvent()
		request, asked = event.(xproto.SelectionRequestEvent)
		return asked
	})
	var uris string
	for _, path := range paths {
		uris += (&url.URL{Scheme: "file", Path: path}).String() + "\r\n"
	}
	n.setText(request.Requestor, request.Property, list, uris)
	send(request.Requestor, xproto.SelectionNotifyEvent{
		Time: request.Time, Requestor: request.Requestor, Selection: selection, Target: list, Property: request.Property,
	}.Bytes())
}
