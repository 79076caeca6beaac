// Package unpack turns a file into UTF-8 text, within limits that grow with its size.
package unpack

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

// Allowance holds a file to those limits. The members of a zip archive share one.
type Allowance struct {
	File, Unpacked atomic.Int64 // bytes, so far
	Lines          int64
}

// Exceeded returns the limit that has been passed, if any.
func (a *Allowance) Exceeded() error {
	size := a.File.Load()
	if most := baseText + textPerByte*size; a.Unpacked.Load() > most {
		return limit.Errorf("the data unpacks to over %d MiB, the limit for a file of this size", most>>20)
	}
	if most := baseLines + linesPerByte*size; a.Lines > most {
		return limit.Errorf("the data unpacks to over %d lines, the limit for a file of this size", most)
	}
	return nil
}

// Input undoes a file's gzip packing and its UTF-16 encoding.
type Input struct {
	unpacker  *pgzip.Reader // nil unless the file is gzipped
	Packed    *bufio.Reader
	allowance *Allowance
}

// Watch returns a reader that tells watch how many bytes each read gave, and ends at an error of either.
func Watch(source io.Reader, watch func(size int64) error) io.Reader {
	return &watched{source: source, watch: watch}
}

type watched struct {
	source io.Reader
	watch  func(size int64) error
	err    error // kept, since a peek takes an error away
}

func (w *watched) Read(p []byte) (n int, err error) {
	if w.err == nil {
		n, err = w.source.Read(p)
		w.err = cmp.Or(w.watch(int64(n)), err)
	}
	return n, w.err
}

// New takes a file, or a member that an archive unpacks, and counts its bytes in that part of the allowance.
func New(ctx context.Context, source io.Reader, a *Allowance, count *atomic.Int64) *Input {
	return &Input{allowance: a, Packed: bufio.NewReader(Watch(source, func(size int64) error {
		count.Add(size)
		return ctx.Err()
	}))}
}

// Text is to be called once, and followed by Close.
func (in *Input) Text() (io.Reader, error) {
	if !in.BeginsWith(gzipMark) {
		return decodeUnicode(in.Packed), nil
	}
	// Unpacking runs ahead on another core, far enough that neither side often waits.
	const blocks = 16
	unpacker, err := pgzip.NewReaderN(in.Packed, limit.Chunk, blocks)
	if err != nil {
		return nil, gzipError(err)
	}
	unpacker.Multistream(false)
	in.unpacker = unpacker
	return decodeUnicode(bufio.NewReader(in)), nil
}

const gzipMark = "\x1f\x8b"

// Gzipped is known once Text has been called.
func (in *Input) Gzipped() bool { return in.unpacker != nil }

// BeginsWith looks at the file as it is.
func (in *Input) BeginsWith(mark string) bool {
	// An error here comes again on the next read.
	start, _ := in.Packed.Peek(len(mark))
	return string(start) == mark
}

// Close returns once the source is no longer in use.
func (in *Input) Close() {
	if in.unpacker != nil {
		// Read has reported any error.
		_ = in.unpacker.Close()
	}
}

// Read unpacks within the limit on text. Like gzip itself, it joins streams and passes over padding after them.
func (in *Input) Read(p []byte) (int, error) {
	n, err := in.unpacker.Read(p)
	in.allowance.Unpacked.Add(int64(n))
	if errors.Is(err, io.EOF) {
		if !in.BeginsWith(gzipMark) {
			return n, err
		}
		err = in.unpacker.Reset(in.Packed)
		in.unpacker.Multistream(false)
	}
	if tooMuch := in.allowance.Exceeded(); tooMuch != nil {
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
