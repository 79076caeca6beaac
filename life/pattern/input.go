package pattern

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"github.com/klauspost/pgzip"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lifescope/life/pattern/internal/limit"
)

// The limits on unpacked data grow with the size of the file. Short lines cost more than their bytes.
const (
	baseText, textPerByte   = 128 << 20, 100
	baseLines, linesPerByte = 4_000_000, 10
)

// allowance holds a file to those limits. The members of a zip archive share one.
type allowance struct {
	file, unpacked atomic.Int64 // bytes, so far
	lines          int64
}

func (a *allowance) exceeded() error {
	size := a.file.Load()
	if most := baseText + textPerByte*size; a.unpacked.Load() > most {
		return limit.Errorf("the data unpacks to over %d MiB, the limit for a file of this size", most>>20)
	}
	if most := baseLines + linesPerByte*size; a.lines > most {
		return limit.Errorf("the data unpacks to over %d lines, the limit for a file of this size", most)
	}
	return nil
}

// input undoes a file's gzip packing and its UTF-16 encoding.
type input struct {
	unpacker  *pgzip.Reader // nil unless the file is gzipped
	packed    *bufio.Reader
	allowance *allowance
}

type countingReader struct {
	ctx    context.Context
	source io.Reader
	bytes  *atomic.Int64
	err    error // kept, since a peek takes an error away
}

func (c *countingReader) Read(p []byte) (n int, err error) {
	if c.err == nil {
		n, err = c.source.Read(p)
		c.bytes.Add(int64(n))
		c.err = cmp.Or(c.ctx.Err(), err)
	}
	return n, c.err
}

// newInput takes a file, or a member that an archive unpacks.
func newInput(ctx context.Context, source io.Reader, a *allowance, member bool) *input {
	counted := &countingReader{ctx: ctx, source: source, bytes: &a.file}
	if member {
		counted.bytes = &a.unpacked
	}
	return &input{packed: bufio.NewReader(counted), allowance: a}
}

func (in *input) text() (io.Reader, error) {
	if !in.beginsWith(gzipMark) {
		return decodeUnicode(in.packed), nil
	}
	// Unpacking runs ahead on another core, far enough that neither side often waits.
	const blocks = 16
	unpacker, err := pgzip.NewReaderN(in.packed, chunkSize, blocks)
	if err != nil {
		return nil, gzipError(err)
	}
	unpacker.Multistream(false)
	in.unpacker = unpacker
	return decodeUnicode(bufio.NewReader(in)), nil
}

const gzipMark = "\x1f\x8b"

func (in *input) beginsWith(mark string) bool {
	// An error here comes again on the next read.
	start, _ := in.packed.Peek(len(mark))
	return string(start) == mark
}

// close returns once the source is no longer in use.
func (in *input) close() {
	if in.unpacker != nil {
		// Read has reported any error.
		_ = in.unpacker.Close()
	}
}

// Read unpacks within the limit on text. Like gzip itself, it joins streams and passes over padding after them.
func (in *input) Read(p []byte) (int, error) {
	n, err := in.unpacker.Read(p)
	in.allowance.unpacked.Add(int64(n))
	if errors.Is(err, io.EOF) {
		if !in.beginsWith(gzipMark) {
			return n, err
		}
		err = in.unpacker.Reset(in.packed)
		in.unpacker.Multistream(false)
	}
	if tooMuch := in.allowance.exceeded(); tooMuch != nil {
		return 0, tooMuch
	}
	return n, gzipError(err)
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

func gzipError(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF):
		return errors.New("the gzip data is cut short")
	}
	return fmt.Errorf("the gzip data is damaged: %w", err)
}
