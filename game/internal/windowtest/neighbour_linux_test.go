package windowtest

import (
	"image"
	"io"
	"net"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"lifescope/game/internal/expect"
)

// neighbour is another program on the desktop, with a window that can cover ours, drop files on it, or ask whether it is alive.
type neighbour struct {
	*desktop
	x     *xgb.Conn
	root  xproto.Window
	id    xproto.Window
	atoms map[string]xproto.Atom

	pongs    chan struct{}
	requests chan xproto.SelectionRequestEvent
}

func (d *desktop) neighbour() *neighbour {
	d.t.Helper()
	xgb.Logger.SetOutput(io.Discard) // It remarks on the server's lack of a password, and on its end.
	socket, err := net.Dial("unix", "/tmp/.X11-unix/X"+strings.TrimPrefix(d.display, ":"))
	expect.OK(d.t, err)
	x, err := xgb.NewConnNet(socket)
	expect.OK(d.t, err)
	d.t.Cleanup(x.Close)
	s := xproto.Setup(x).DefaultScreen(x)
	n := &neighbour{
		desktop: d, x: x, root: s.Root, atoms: map[string]xproto.Atom{},
		pongs: make(chan struct{}, 1), requests: make(chan xproto.SelectionRequestEvent, 1),
	}
	n.id, err = xproto.NewWindowId(x)
	expect.OK(d.t, err)
	expect.OK(d.t, xproto.CreateWindowChecked(x, s.RootDepth, n.id, s.Root, 0, 0, s.WidthInPixels, s.HeightInPixels, 0,
		xproto.WindowClassInputOutput, s.RootVisual, xproto.CwBackPixel, []uint32{s.WhitePixel}).Check())
	expect.OK(d.t, xproto.ChangeWindowAttributesChecked(x, s.Root, xproto.CwEventMask, []uint32{xproto.EventMaskSubstructureNotify}).Check())
	go func() {
		for event, err := x.WaitForEvent(); event != nil || err != nil; event, err = x.WaitForEvent() {
			switch event := event.(type) {
			case xproto.ClientMessageEvent:
				if event.Window == s.Root {
					n.pongs <- struct{}{}
				}
			case xproto.SelectionRequestEvent:
				n.requests <- event
			}
		}
	}()
	return n
}

// tell sends a window a message of one of the desktop's protocols.
func (n *neighbour) tell(w *window, kind string, words ...uint32) {
	data := xproto.ClientMessageDataUnionData32New(append(words, make([]uint32, 5-len(words))...))
	n.send(w.xID(), xproto.ClientMessageEvent{Format: 32, Window: w.xID(), Type: n.atom(kind), Data: data})
}

func (n *neighbour) send(to xproto.Window, event xgb.Event) {
	xproto.SendEvent(n.x, false, to, 0, string(event.Bytes()))
}

// ping asks a window whether it is alive, as a window manager does. It answers when it next reads its input.
func (n *neighbour) ping(w *window) {
	n.t.Helper()
	n.tell(w, "WM_PROTOCOLS", uint32(n.atom("_NET_WM_PING")), xproto.TimeCurrentTime, uint32(w.xID()))
	await(w, "the window to answer", n.pongs)
}

func await[T any](w *window, what string, from <-chan T) (value T) {
	w.t.Helper()
	select {
	case value = <-from:
	case <-w.ended:
		w.mustLive()
	case <-time.After(patience):
		w.fail("gave up waiting for " + what)
	}
	return value
}

func (n *neighbour) atom(name string) xproto.Atom {
	if n.atoms[name] == 0 {
		reply, err := xproto.InternAtom(n.x, false, uint16(len(name)), name).Reply()
		expect.OK(n.t, err)
		n.atoms[name] = reply.Atom
	}
	return n.atoms[name]
}

func (n *neighbour) setText(window xproto.Window, property, kind xproto.Atom, text string) {
	expect.OK(n.t, xproto.ChangePropertyChecked(n.x, xproto.PropModeReplace, window, property, kind, 8, uint32(len(text)), []byte(text)).Check())
}

// setScale does what a desktop's settings do, for programs that start later.
func (n *neighbour) setScale(percent int) {
	n.setText(n.root, xproto.AtomResourceManager, xproto.AtomString, "Xft.dpi:\t"+strconv.Itoa(96*percent/100)+"\n")
}

// passOver covers the whole screen and leaves it again.
func (n *neighbour) passOver() {
	expect.OK(n.t, xproto.MapWindowChecked(n.x, n.id).Check())
	expect.OK(n.t, xproto.ConfigureWindowChecked(n.x, n.id, xproto.ConfigWindowStackMode, []uint32{xproto.StackModeAbove}).Check())
	n.waitFor("the screen to be covered", func() bool { return n.screen.corner().R == 0xff })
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
	expect.OK(n.t, xproto.SetSelectionOwnerChecked(n.x, n.id, selection, xproto.TimeCurrentTime).Check())
	n.tell(w, "XdndEnter", uint32(n.id), version<<24, uint32(list))
	n.tell(w, "XdndPosition", uint32(n.id), 0, at, xproto.TimeCurrentTime, uint32(n.atom("XdndActionCopy")))
	n.tell(w, "XdndDrop", uint32(n.id), 0, xproto.TimeCurrentTime)

	request := await(w, "the window to ask what is dropped", n.requests)
	if !w.running() {
		return
	}
	var uris string
	for _, path := range paths {
		uris += (&url.URL{Scheme: "file", Path: path}).String() + "\r\n"
	}
	n.setText(request.Requestor, request.Property, list, uris)
	n.send(request.Requestor, xproto.SelectionNotifyEvent{
		Time: request.Time, Requestor: request.Requestor, Selection: selection, Target: list, Property: request.Property,
	})
}
