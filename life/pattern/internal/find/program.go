package find

import (
	"bytes"
	"cmp"
	"strings"

	"lifescope/life/pattern/internal/chars"
)

var programLine = chars.Expression(`^(import (golly|glife|lifelib|sys|os|math|random|re)\b|from [\w.]+ import |local [\w, ]+=|def \w+\(|use strict|#!/|#include *[<"]` +
	`|(var|let|const|my) [$\w]+ *=|print\(|[a-z][\w.]*\((.*\);$|["'].*\)$|\w+(, ?-?\w+)+\)$)|import \w+ as \w+$|require ?\(?["']|function [\w.]+\(|for \w+ ?=.* do$|for [\w, ]+ in \w+\(.*(:| do)$` +
	`|([^=(]*[=(] *)?((g|golly|glife|lt)\.\w+|g_\w+)\(|[\w.\[\]]+ *= *[\w.(]*("""|'''|\[\[$)|[\w.\[\] =]*\b(parse|pattern) ?\( *["'\[])`)

// isProgram reports whether a line belongs to a program or to a LifeViewer script. Cells there are only its material.
func (s *scout) isProgram(text []byte, number int) bool {
	text = sample(text)
	if isComment(text) && !chars.HasPrefixFold(text, "#!") && !chars.HasPrefixFold(text, "#include") {
		return s.program
	}
	// The expression is slow, and most prose has none of its signs.
	if !s.program && (strings.IndexByte("ifur#", text[0]) >= 0 || bytes.ContainsAny(text, "=(")) && programLine().Match(text) {
		s.program, s.codeLine = true, cmp.Or(s.codeLine, number)
	}
	if !s.program && bytes.IndexByte(text, '[') < 0 && bytes.IndexByte(text, ']') < 0 {
		return s.quoting
	}
	was := s.quoting
	opens, closes := bytes.LastIndex(text, []byte("[[ ")), bytes.LastIndex(text, []byte("]]"))
	switch {
	case bytes.HasSuffix(text, []byte("[[")):
		s.quoting = true
	case opens != closes:
		s.quoting = opens > closes
	case s.program && (bytes.Count(text, []byte(`"""`))+bytes.Count(text, []byte("'''")))%2 == 1:
		s.quoting = !s.quoting
	}
	return s.program || was || s.quoting || opens >= 0
}
