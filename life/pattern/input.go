package pattern

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync/atomic"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// input undoes a file's gzip packing and its UTF-16 encoding.
type input struct {
	text    io.Reader
	file    countingReader
	gzipped bool
	stop    func() // ends any reading ahead
}

type countingReader struct {
	source io.Reader
	bytes  atomic.Int64
}

func (c *countingReader) Read(p []byte) (int, error) {
	n, err := c.source.Read(p)
	c.bytes.Add(int64(n))
	return n, err
}

func openInput(source io.Reader) (*input, error) {
	in := &input{stop: func() {}}
	in.file.source = source
	buffered := bufio.NewReader(&in.file)
	start, err := buffered.Peek(2)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if in.gzipped = bytes.Equal(start, []byte{0x1f, 0x8b}); in.gzipped {
		unpacker, err := gzip.NewReader(buffered)
		if err != nil {
			return nil, gzipError(err)
		}
		ahead := readAhead(&gzipText{unpacker: unpacker, file: &in.file})
		buffered, in.stop = bufio.NewReader(ahead), ahead.stop
	}
	in.text = decodeUnicode(buffered)
	return in, nil
}

// decodeUnicode drops a byte order mark and turns UTF-16, with or without one, into UTF-8.
func decodeUnicode(text *bufio.Reader) io.Reader {
	// An error here comes again on the next read.
	start, _ := text.Peek(4)
	var order unicode.Endianness
	switch wide := len(start) == 4; {
	case bytes.HasPrefix(start, []byte("\ufeff")):
		_, _ = text.Discard(len("\ufeff"))
		return text
	case bytes.HasPrefix(start, []byte{0xff, 0xfe}), wide && start[0] != 0 && start[1] == 0 && start[3] == 0:
		order = unicode.LittleEndian
	case bytes.HasPrefix(start, []byte{0xfe, 0xff}), wide && start[0] == 0 && start[1] != 0 && start[2] == 0:
		order = unicode.BigEndian
	default:
		return text
	}
	return transform.NewReader(text, unicode.UTF16(order, unicode.UseBOM).NewDecoder())
}

// gzipText unpacks within the limit on text.
type gzipText struct {
	unpacker io.Reader
	file     *countingReader
	unpacked int64
}

func (g *gzipText) Read(p []byte) (int, error) {
	n, err := g.unpacker.Read(p)
	g.unpacked += int64(n)
	switch {
	case g.unpacked > baseText+textPerByte*g.file.bytes.Load():
		return 0, tooLargef("the gzip data unpacks to over %d MiB, the limit for a file of this size", g.unpacked>>20)
	case err == nil || errors.Is(err, io.EOF):
		return n, err
	case errors.Is(err, gzip.ErrHeader):
		// Padding after a whole stream, which gzip itself passes over.
		return n, io.EOF
	}
	return n, gzipError(err)
}

func gzipError(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return errors.New("the gzip data is cut short")
	}
	return fmt.Errorf("the gzip data is damaged: %w", err)
}

// aheadReader reads on a goroutine of its own, so that unpacking and parsing take a core each.
type aheadReader struct {
	filled, emptied chan []byte
	stopped         chan struct{}
	err             error // valid once filled is closed

	chunk, unread []byte
}

func readAhead(source io.Reader) *aheadReader {
	// Enough that neither side often has to wake the other.
	const chunks = 64
	a := &aheadReader{filled: make(chan []byte, chunks), emptied: make(chan []byte, chunks), stopped: make(chan struct{})}
	for range chunks {
		a.emptied <- nil
	}
	go func() {
		defer close(a.filled)
		for a.err == nil {
			select {
			case <-a.stopped:
				return
			case chunk := <-a.emptied:
				chunk = slices.Grow(chunk[:0], chunkSize)
				var n int
				n, a.err = fill(source, chunk[:cap(chunk)])
				a.filled <- chunk[:n]
			}
		}
	}()
	return a
}

func (a *aheadReader) Read(p []byte) (int, error) {
	for len(a.unread) == 0 {
		if a.chunk != nil {
			a.emptied <- a.chunk
		}
		var open bool
		if a.chunk, open = <-a.filled; !open {
			return 0, a.err
		}
		a.unread = a.chunk
	}
	n := copy(p, a.unread)
	a.unread = a.unread[n:]
	return n, nil
}

// stop returns once the source is no longer in use.
func (a *aheadReader) stop() {
	close(a.stopped)
	for open := true; open; {
		_, open = <-a.filled
	}
}

// fill reads until p is full. Unlike io.ReadFull it returns the source's own error.
func fill(source io.Reader, p []byte) (n int, err error) {
	for n < len(p) && err == nil {
		var more int
		more, err = source.Read(p[n:])
		n += more
	}
	return n, err
}
