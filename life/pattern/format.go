package pattern

import (
	"fmt"
	"path/filepath"
	"strings"

	"lifescope/life/pattern/internal/formats"
)

// Format is a way of writing a pattern down.
type Format int

// The formats. All can be read, and all but the last two written.
const (
	RLE       = Format(formats.RLE)
	Plaintext = Format(formats.Plaintext)
	Life105   = Format(formats.Life105)
	Life106   = Format(formats.Life106)
	Macrocell = Format(formats.Macrocell)
	Apgcode   = Format(formats.Apgcode)
	MCell     = Format(formats.MCell)
)

// String returns the short name that ParseFormat reads.
func (f Format) String() string {
	if f < RLE || f > MCell {
		return fmt.Sprintf("format %d", int(f))
	}
	return [...]string{"rle", "cells", "life105", "life106", "mc", "apgcode", "mcell"}[f]
}

// title returns the name for use in a sentence.
func (f Format) title() string {
	return formats.Format(f).String()
}

// ParseFormat returns the writable format with this name: rle, cells, life105, life106 or mc.
func ParseFormat(name string) (Format, error) {
	for f := RLE; f <= Macrocell; f++ {
		if strings.EqualFold(name, f.String()) || strings.EqualFold(name, f.title()) {
			return f, nil
		}
	}
	return 0, fmt.Errorf("%q is not a format: choose rle, cells, life105, life106 or mc", name)
}

// FormatOf returns the format that a file name asks for. Whether the name ends
// in .gz is reported even when the format is unknown.
func FormatOf(path string) (f Format, gzipped bool, err error) {
	name, gzipped := strings.CutSuffix(strings.ToLower(path), ".gz")
	switch filepath.Ext(name) {
	case ".rle":
		return RLE, gzipped, nil
	case ".cells", ".txt":
		return Plaintext, gzipped, nil
	case ".lif", ".life":
		return Life105, gzipped, nil
	case ".mc":
		return Macrocell, gzipped, nil
	}
	return 0, gzipped, fmt.Errorf("the name %q does not say which format to write: end it in .rle, .cells, .lif or .mc", filepath.Base(path))
}

// IsPatternName reports whether a file's name ends as those of patterns do, archives included.
func IsPatternName(path string) bool {
	_, _, err := FormatOf(path)
	extension := filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".gz"))
	return err == nil || extension == ".mcl" || extension == ".zip" || extension == ".gar"
}
