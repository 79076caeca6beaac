// Package fonts finds the system's fonts for characters that the built-in ones
// lack. It touches the disk only once such a character turns up, and then in the
// background: the first search reads every font file, and leaves an index.
package fonts

import (
	"context"
	"io"
	"log"
	"os"
	"path/filepath"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"

	"lifescope/game/internal/task"
)

// Finder is a ui.Fonts. It belongs to one goroutine, and its zero value is ready for use.
type Finder struct {
	loaded []*font.Face
	sought map[rune]bool // true once the search for it has ended
	wanted []rune        // for the next search

	search *task.Task[search]
	index  *fontscan.FontMap // nil while a search has it
}

// search is one trip to the disk.
type search struct {
	index *fontscan.FontMap
	runes []rune
	found []*font.Font
}

// Face returns a font that has r, or nil. While it is still looking, known is false.
func (f *Finder) Face(r rune) (face *font.Face, known bool) {
	for _, face := range f.loaded {
		if draws(face, r) {
			return face, true
		}
	}
	known, asked := f.sought[r]
	if !asked {
		if f.sought == nil {
			f.sought = map[rune]bool{}
		}
		f.sought[r] = false
		f.wanted = append(f.wanted, r)
	}
	return nil, known
}

// Poll keeps the search going, and reports whether Face has new answers.
func (f *Finder) Poll() bool {
	result, done := f.search.Poll()
	if done {
		f.search, f.index = nil, result.index
		for _, found := range result.found {
			f.loaded = append(f.loaded, font.NewFace(found))
		}
		for _, r := range result.runes {
			f.sought[r] = true
		}
	}
	if f.search == nil && len(f.wanted) > 0 {
		next := search{index: f.index, runes: f.wanted}
		f.index, f.wanted = nil, nil
		f.search = task.Start(next.run)
	}
	return done
}

func (s search) run(context.Context) search {
	if s.index == nil {
		s.index = systemIndex()
	}
	var faces []*font.Face
next:
	for _, r := range s.runes {
		// One font for as much as it has keeps a name in one hand, and large fonts are few.
		for _, face := range faces {
			if draws(face, r) {
				continue next
			}
		}
		s.index.SetScript(language.LookupScript(r))
		if face := s.index.ResolveFace(r); face != nil && draws(face, r) {
			faces = append(faces, face)
			s.found = append(s.found, face.Font)
		}
	}
	return s
}

func systemIndex() *fontscan.FontMap {
	index := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	_ = index.UseSystemFonts(filepath.Join(cache, "lifescope")) // With no fonts the characters stay boxes.
	index.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	return index
}

// draws reports whether face has an outline for r. Fonts of coloured pictures have none.
func draws(face *font.Face, r rune) bool {
	glyph, ok := face.NominalGlyph(r)
	if ok {
		_, ok = face.GlyphDataOutline(glyph)
	}
	return ok
}
