package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// longestRule is far above the longest rule that can be run, and bounds the work spent on text that is none.
const longestRule = 400

// longestWord bounds a well-known rule, and any later word of a rule.
const longestWord = 24

// rleHeader is the line "x = 3, y = 3, rule = B3/S23".
type rleHeader struct {
	width, height uint64
	rule          string
	doubt         string // a warning about where the rule ends
	size          int    // in bytes; cells may follow on the same line
}

// parseHeader reads the header that the text begins with. With no header there, both results are nil.
func parseHeader(text []byte) (*rleHeader, error) {
	s := headerScanner{text[:min(len(text), 4*longestRule)]}
	var header rleHeader
	sizes := 0
	for {
		key, ok := s.key()
		if !ok {
			break
		}
		switch key {
		case "x", "y":
			size, ok := s.number()
			if !ok {
				return nil, malformedHeader(text)
			}
			if size > 9 && len(s.rest) > 0 && strings.IndexByte("bo$", s.rest[0]) >= 0 {
				return nil, errors.New("cannot tell where the header ends and the cells begin: put a line break between them")
			}
			if sizes++; key == "x" {
				header.width = size
			} else {
				header.height = size
			}
		case "rule":
			if sizes == 0 {
				return nil, nil
			}
			var err error
			if header.rule, header.doubt, err = s.rule(); err != nil {
				return nil, err
			}
		default:
			if sizes == 0 {
				return nil, nil
			}
			s.word()
		}
	}
	if sizes == 0 {
		return nil, nil
	}
	s.rest = bytes.TrimLeft(s.rest, ",;")
	line, _, _ := bytes.Cut(s.rest, []byte{'\n'})
	after, _ := unlitter(line)
	switch {
	case sizes != 2:
		return nil, malformedHeader(text)
	case len(after) == 0 || startsRLE(after):
	case header.rule != "":
		// Golly, too, ignores a remark after the rule. Anything that might be cells is left to be read or refused.
		if len(line) < longestRule && !bytes.ContainsAny(line, "$!") {
			s.rest = s.rest[len(line):]
		}
	default:
		return nil, malformedHeader(text)
	}
	header.size = min(len(text), 4*longestRule) - len(s.rest)
	return &header, nil
}

// malformedHeader returns nil for a sentence that merely begins like a header.
func malformedHeader(text []byte) error {
	line, rest, _ := bytes.Cut(text[:min(len(text), 4*longestRule)], []byte{'\n'})
	if bytes.Contains(bytes.ToLower(line), []byte("rule")) || len(trimBlanks(rest)) == 0 || startsRLE(rest) {
		return fmt.Errorf("expected an RLE header like \"x = 3, y = 3, rule = B3/S23\" but found %s", excerpt(line))
	}
	return nil
}

type headerScanner struct{ rest []byte }

// key reads a word and its equals sign. A header that an e-mail has wrapped goes on in the next line.
func (s *headerScanner) key() (string, bool) {
	text := bytes.TrimLeftFunc(s.rest, func(r rune) bool { return isBlank(r) || r == ',' || r == ';' || r == '>' })
	size := 0
	for size < len(text) && isLetter(text[size]) {
		size++
	}
	name := strings.ToLower(string(text[:size]))
	rest := bytes.TrimLeftFunc(text[size:], isBlank)
	switch {
	case size > 0 && bytes.HasPrefix(rest, []byte("=")), name == "rule" && bytes.HasPrefix(rest, []byte(":")):
		s.rest = rest[1:]
		if name == "rules" || name == "r" {
			name = "rule"
		}
		return name, true
	}
	return "", false
}

func (s *headerScanner) number() (uint64, bool) {
	text, negative := bytes.CutPrefix(bytes.TrimLeftFunc(s.rest, isBlank), []byte("-"))
	s.rest = bytes.TrimLeft(text, digits)
	size, err := strconv.ParseUint(string(text[:len(text)-len(s.rest)]), 10, 64)
	if negative {
		size = 0
	}
	// The size is only a hint.
	return min(size, math.MaxInt64), !errors.Is(err, strconv.ErrSyntax)
}

func (s *headerScanner) word() []byte {
	text := bytes.TrimLeftFunc(s.rest, isBlank)
	end := bytes.IndexFunc(text, func(r rune) bool { return isBlank(r) || strings.ContainsRune("[<`;#", r) })
	if end < 0 {
		end = len(text)
	}
	s.rest = text[end:]
	return text[:end]
}

// rule reads the words of a rule, which may be several ("Day & Night", "B3 / S23"), and may have cells after them.
func (s *headerScanner) rule() (spelling, doubt string, err error) {
	before := s.rest
	word := s.word()
	// Another key may follow with no blank: "B3/S23,gen=5".
	if equals := bytes.IndexByte(word, '='); equals > 0 && bytes.ContainsRune(word[:equals], ',') {
		word = word[:bytes.LastIndexByte(word[:equals], ',')]
		s.rest = before[offsetIn(before, word)+len(word):]
	}
	if bytes.ContainsAny(word, "$!") {
		s.rest = before
		if madeOf(word, rleAlphabet+"!") {
			return "", "", nil
		}
		return s.ruleJoinedToCells(word)
	}
	spelling = string(word)
	first, afterFirst := spelling, s.rest
	const mostWords = 8
	for count := 1; count < mostWords && s.ruleGoesOn(spelling); count++ {
		spelling += " " + string(s.word())
	}
	trim := func(text string) string { return strings.Trim(text, `,"'`) }
	if _, _, err := parseMarkedRule(trim(spelling)); err != nil && !errors.Is(err, errors.ErrUnsupported) && spelling != first {
		// A remark may follow a rule that is whole without it.
		if _, _, err := parseMarkedRule(trim(first)); err == nil && strings.Contains(first, "/") && isLetter(spelling[len(first)+1]) {
			spelling, s.rest = first, afterFirst
		}
	}
	return trim(spelling), "", nil
}

// ruleGoesOn reports whether the next word on the line belongs to the rule.
func (s *headerScanner) ruleGoesOn(spelling string) bool {
	line, _, _ := bytes.Cut(s.rest, []byte{'\n'})
	ahead := headerScanner{line}
	if _, isKey := ahead.key(); isKey || spelling == "" {
		return false
	}
	word := ahead.word()
	if len(word) == 0 || word[0] == '(' || bytes.ContainsAny(word, "$!") {
		return false
	}
	last := spelling[len(spelling)-1]
	switch {
	case last == '/' || last == ':' || last == ',' && strings.Contains(spelling, ":"):
		return true
	case len(word) > longestWord, hasMarks(spelling) && word[0] != ':':
		return false
	case madeOf(word, digits):
		return !isDigit(last)
	}
	return isDigit(word[len(word)-1]) && len(word) < 10 && !hasCountedLetter(word) || !madeOf(word, digits+"bo.")
}

func hasMarks(spelling string) bool {
	_, marked, _ := parseMarkedRule(spelling)
	return marked != ""
}

// ruleJoinedToCells parts "B3/S23bo$2bo$3o!", if exactly one well-known rule can be taken from its start.
func (s *headerScanner) ruleJoinedToCells(word []byte) (spelling, doubt string, err error) {
	var known []string
	previous := ""
	for end := 1; end <= min(bytes.IndexAny(word, "$!"), longestWord); end++ {
		// The digits of a well-known rule ascend.
		if end > 1 && isDigit(word[end-1]) && isDigit(word[end-2]) && word[end-1] <= word[end-2] {
			break
		}
		r, marked, err := parseMarkedRule(string(word[:end]))
		if err == nil && r.Name() != "" && r.String()+marked != previous && madeOf(word[end:], rleAlphabet+"CDEF!") {
			known, previous = append(known, string(word[:end])), r.String()+marked
		}
	}
	// Digits that could go on with the rule are taken for a count only after Life, by far the likeliest.
	if len(known) != 1 || previous != "B3/S23" && isDigit(word[len(known[0])]) {
		return "", "", fmt.Errorf("cannot tell where the rule ends and the cells begin in %s: put a line break between them", excerpt(word))
	}
	spelling = known[0]
	if isDigit(word[len(spelling)]) {
		doubt = "nothing separates the rule from the cells, so it was taken to be " + spelling
	}
	s.rest = s.rest[offsetIn(s.rest, word)+len(spelling):]
	return spelling, doubt, nil
}
