// Package source finds rule files and Golly, and opens the FILE of the command line, for the window and every
// command alike: a path, a.zip!member, - for standard input, a library pattern's name or an apgcode.
package source

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"lifescope/assets"
	"lifescope/life/pattern"
)

// Open reads the pattern that file stands for. A file on disk comes before a
// library pattern of the same name; path is "" unless such a file was read.
func Open(ctx context.Context, file string, o pattern.ReadOptions) (p pattern.Pattern, path string, err error) {
	return reader[pattern.Pattern]{pattern.Read, pattern.ReadFile}.open(ctx, file, o)
}

// OpenAll is Open for every pattern that file holds.
func OpenAll(ctx context.Context, file string, o pattern.ReadOptions) (found []pattern.Found, path string, err error) {
	return reader[[]pattern.Found]{pattern.ReadAll, pattern.ReadAllInFile}.open(ctx, file, o)
}

// reader reads one pattern of a text, or all of them.
type reader[T pattern.Pattern | []pattern.Found] struct {
	text func(context.Context, io.Reader, pattern.ReadOptions) (T, error)
	file func(context.Context, string, pattern.ReadOptions) (T, error)
}

func (r reader[T]) open(ctx context.Context, file string, o pattern.ReadOptions) (p T, path string, err error) {
	if file == "-" {
		p, err = r.stream(ctx, os.Stdin, o)
		return p, "", err
	}
	info, statErr := os.Stat(file)
	if archive, member := cutMember(file); statErr != nil && member != "" {
		o.Member = member
		p, err = r.file(ctx, archive, o)
		return p, archive, err
	}
	if statErr != nil || info.IsDir() {
		if entry, ok := assets.FindWithStates(file); ok {
			p, err = r.text(ctx, bytes.NewReader(entry.RLE()), o)
			return p, "", err
		}
		if isApgcode(file) {
			p, err = r.text(ctx, strings.NewReader(file), o)
			// The code's own words say more than "line 1" would.
			if _, cause := pattern.ParseApgcode(file); err != nil && cause != nil && !strings.Contains(file, "/") {
				err = cause
			}
			return p, "", err
		}
	}
	if errors.Is(statErr, fs.ErrNotExist) && !strings.ContainsAny(file, `./\`) {
		return p, "", fmt.Errorf("%q is not a file, a library pattern or an apgcode", file)
	}
	p, err = r.file(ctx, file, o)
	return p, file, err
}

// cutMember splits a.zip!member at the first ! that follows the name of a file.
func cutMember(file string) (archive, member string) {
	for at, c := range file {
		if c != '!' {
			continue
		}
		if info, err := os.Stat(file[:at]); err == nil && !info.IsDir() {
			return file[:at], file[at+1:]
		}
	}
	return "", ""
}

// Plausible reports whether a word is meant as a FILE: it names one, or looks like a path.
func Plausible(word string) bool {
	info, err := os.Stat(word)
	_, inLibrary := assets.FindWithStates(word)
	return word == "-" || err == nil && !info.IsDir() || inLibrary || isApgcode(word) || strings.ContainsAny(word, `./\`)
}

// isApgcode covers Catagolue's forms too: a code with /rule after it, and an object's address, which is only read as text.
func isApgcode(file string) bool {
	if host, _, is := strings.Cut(file, "/object/"); is && strings.Contains(strings.ToLower(host), "catagolue") {
		return true
	}
	prefix, _, ok := strings.Cut(strings.ToLower(file), "_")
	switch strings.TrimRight(prefix, "0123456789") {
	case "xs", "xp", "xq", "yl", "ov", "zz":
		return ok && !strings.ContainsAny(file, `.\`)
	}
	return false
}

// ReadStream reads standard input, and returns when ctx ends even if no input ever comes.
func ReadStream(ctx context.Context, input io.Reader, o pattern.ReadOptions) (pattern.Pattern, error) {
	return reader[pattern.Pattern]{text: pattern.Read}.stream(ctx, input, o)
}

func (r reader[T]) stream(ctx context.Context, input io.Reader, o pattern.ReadOptions) (T, error) {
	o.Name = "standard input"
	// A blocked read cannot be interrupted, so it is left to a goroutine that nobody waits for.
	piped, writer := io.Pipe()
	defer piped.Close()
	defer context.AfterFunc(ctx, func() { piped.Close() })()
	go func() {
		_, err := io.Copy(writer, input)
		writer.CloseWithError(err)
	}()
	return r.text(ctx, piped, o)
}
