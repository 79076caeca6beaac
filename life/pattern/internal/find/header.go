package find

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/formats"
	"lifescope/life/pattern/internal/spelling"
	"lifescope/life/rule"
)

// longestWord bounds a well-known rule, and any later word of a rule.
const longestWord = 24

// header is RLE's line "x = 3, y = 3, rule = B3/S23".
type header struct {
	width, height uint64
	rule          string
	doubt         string // a warning about the rule
	remark        string // after the rule
	size          int    // in bytes; cells may follow on the same line
}

// variant matches what makes another rule of one: a neighbourhood, a grid or marks.
var variant = chars.Expression(`(?i)\b(hex|von neumann|triangular|tor(us|oid)|klein|history|[tpk]\d+,\d)`)

// remarkMayBelongTo reports whether the remark is a grid that lacks its colon, tells of a variant
// that the rule is not, or may be a part of the rule's name.
func (h *header) remarkMayBelongTo(own rule.Rule) bool {
	plain := len(own.Neighbours()) == 8 && !own.Bounded() && !own.HasMarks()
	bare := spelling.TrimPunctuation(h.remark)
	if bare != "" && spelling.IsRule(h.rule+":"+bare) || plain && variant().MatchString(bare) {
		return true
	}
	again, err := spelling.Parse(bare)
	return h.remark[0] == '(' && !spelling.IsNotation(h.rule) && (err != nil || again != own)
}

// parseHeader reads the header that the text begins with. With no header there, both results are nil.
func parseHeader(text []byte) (*header, error) {
	text = text[:min(len(text), 4*spelling.Longest)]
	s := headerScanner{rest: text}
	sizes := 0
	for {
		before := s.rest
		key := s.key()
		isSize := key == "x" || key == "y"
		// Only a second header may follow, not a sentence such as "x = 5 is fine".
		if isSize && sizes == 2 && !s.sizeFollows() {
			return nil, malformedHeader(text)
		}
		if key == "" || isSize && sizes == 2 || !isSize && sizes == 0 || key == "rule" && s.rule != "" {
			s.rest = bytes.TrimLeft(before, ",;")
			break
		}
		switch {
		case isSize:
			size, ok := s.number()
			if !ok {
				return nil, malformedHeader(text)
			}
			if size > 9 && len(s.rest) > 0 && strings.IndexByte("bo$", s.rest[0]) >= 0 {
				return nil, errors.New("cannot tell where the header ends and the cells begin: put a line break between them")
			}
			sizes++
			if key == "x" {
				s.width = size
			} else {
				s.height = size
			}
		case key == "rule":
			if err := s.readRule(); err != nil {
				return nil, err
			}
		default:
			if value := s.word(); !chars.MadeOf(value, chars.Digits+"/,") && spelling.Alone(value) != "" || variant().Match(value) {
				s.doubt = fmt.Sprintf("the header gives %s as %s, not as its rule, so it is not used", chars.Excerpt(value), chars.Excerpt(key))
			}
		}
	}
	if sizes == 0 {
		return nil, nil
	}
	line, _, _ := bytes.Cut(s.rest, []byte{'\n'})
	after, _ := unlitter(line)
	switch {
	case sizes == 2 && (len(after) == 0 || startsRLE(after) && !spelling.IsSpelled(string(after))):
	case sizes != 2 || s.rule == "":
		return nil, malformedHeader(text)
	case len(line) < spelling.Longest && (!bytes.ContainsAny(line, "$!") || bytes.HasSuffix(after, []byte("]]"))):
		// Golly, too, ignores a remark after the rule. Anything that might be cells is left to be read or refused.
		s.remark, s.rest = string(after), s.rest[len(line):]
	}
	s.size = len(text) - len(s.rest)
	return &s.header, nil
}

// headerIn finds a header at the start of a line's text, or further on if cells follow it.
func headerIn(l line) (found start, ok bool) {
	// Prose has few equals signs, and trying each of a great many would be slow.
	const tries = 16
	for at, try := 0, 0; try < tries; at, try = at+1, try+1 {
		next := bytes.IndexByte(l.text[at:], '=')
		if next < 0 {
			break
		}
		at += next
		key := len(bytes.TrimRightFunc(l.text[:at], chars.IsBlank)) - 1
		if key < 0 {
			continue
		}
		text := l.onward(l.text[key:])
		h, err := parseHeader(text)
		if key == 0 && (h != nil || err != nil) || h != nil && startsRLE(text[h.size:]) {
			return start{Format: formats.RLE, offset: l.offsetOf(text), header: h, fault: err}, true
		}
	}
	return start{}, false
}

// malformedHeader returns nil for a sentence that merely begins like a header.
func malformedHeader(text []byte) error {
	line, rest, _ := bytes.Cut(text, []byte{'\n'})
	if bytes.Contains(bytes.ToLower(line), []byte("rule")) || len(chars.TrimBlanks(rest)) == 0 || startsRLE(rest) {
		return fmt.Errorf("expected an RLE header like \"x = 3, y = 3, rule = B3/S23\" but found %s", chars.Excerpt(line))
	}
	return nil
}

type headerScanner struct {
	header
	rest []byte
}

// key reads a word and its equals sign, or returns "". A header that an e-mail has wrapped goes on in the next line.
func (s *headerScanner) key() string {
	text := bytes.TrimLeftFunc(s.rest, func(r rune) bool { return chars.IsBlank(r) || r == ',' || r == ';' || r == '>' })
	size := 0
	for size < len(text) && chars.IsLetter(text[size]) {
		size++
	}
	name := strings.ToLower(string(text[:size]))
	rest := bytes.TrimLeftFunc(text[size:], chars.IsBlank)
	if size == 0 || len(rest) == 0 || rest[0] != '=' && (name != "rule" || rest[0] != ':') {
		return ""
	}
	s.rest = rest[1:]
	if name == "rules" || name == "rulestring" || name == "r" {
		return "rule"
	}
	return name
}

func (s *headerScanner) number() (uint64, bool) {
	text, negative := bytes.CutPrefix(bytes.TrimLeftFunc(s.rest, chars.IsBlank), []byte("-"))
	s.rest = bytes.TrimLeft(text, chars.Digits)
	size, err := strconv.ParseUint(string(text[:len(text)-len(s.rest)]), 10, 64)
	if negative {
		size = 0
	}
	// The size is only a hint.
	return min(size, math.MaxInt64), !errors.Is(err, strconv.ErrSyntax)
}

// sizeFollows reports whether a number and then the key of a size come next.
func (s *headerScanner) sizeFollows() bool {
	ahead := headerScanner{rest: s.rest}
	_, ok := ahead.number()
	key := ahead.key()
	return ok && (key == "x" || key == "y")
}

func (s *headerScanner) word() []byte {
	text := bytes.TrimLeftFunc(s.rest, chars.IsBlank)
	end := bytes.IndexFunc(text, func(r rune) bool { return chars.IsBlank(r) || strings.ContainsRune("[<`;#", r) })
	if end < 0 {
		end = len(text)
	}
	s.rest = text[end:]
	return text[:end]
}

// readRule reads the words of a rule, which may be several ("Day & Night", "B3 / S23"), and may have cells after them.
func (s *headerScanner) readRule() error {
	before := s.rest
	word := s.word()
	// A sign that begins no comment or tag is part of the name: "Conway#", "Life[2]".
	if len(s.rest) > 1 && len(word) > 0 && (s.rest[0] == '#' || s.rest[0] == '[') && !chars.IsLetter(s.rest[1]) && s.rest[1] != '/' && s.rest[1] != '[' {
		word = bytes.FieldsFunc(before[offsetIn(before, word):], chars.IsBlank)[0]
		s.rest = before[bytes.Index(before, word)+len(word):]
	}
	// Another key may follow with no blank: "B3/S23,gen=5".
	if equals := bytes.IndexByte(word, '='); equals > 0 && bytes.ContainsRune(word[:equals], ',') {
		word = word[:bytes.LastIndexByte(word[:equals], ',')]
		s.rest = before[offsetIn(before, word)+len(word):]
	}
	if bytes.ContainsAny(word, "$!") {
		s.rest = before
		return s.ruleJoinedToCells(word)
	}
	first, afterFirst := string(word), s.rest
	stated := first
	const mostWords = 8
	for count := 1; count < mostWords && s.ruleGoesOn(stated); count++ {
		stated += " " + string(s.word())
	}
	s.rule = strings.Trim(stated, `,"'`)
	if stated == first || !strings.Contains(first, "/") || !chars.IsLetter(stated[len(first)+1]) {
		return nil
	}
	// A remark may follow a spelling that is whole without it, but not a name.
	first = strings.Trim(first, `,"'`)
	if _, err := spelling.Parse(s.rule); err != nil && !errors.Is(err, errors.ErrUnsupported) && spelling.IsRule(first) {
		s.rule, s.rest = first, afterFirst
	}
	return nil
}

// ruleGoesOn reports whether the next word on the line belongs to the rule.
func (s *headerScanner) ruleGoesOn(stated string) bool {
	line, _, _ := bytes.Cut(s.rest, []byte{'\n'})
	ahead := headerScanner{rest: line}
	if ahead.key() != "" || stated == "" {
		return false
	}
	word := ahead.word()
	if len(word) == 0 || word[0] == '(' || bytes.ContainsAny(word, "$!") {
		return false
	}
	last := stated[len(stated)-1]
	switch {
	case last == '/' || last == ':' || last == ',' && strings.Contains(stated, ":"):
		return true
	case chars.MadeOf(word, chars.Digits) && len(chars.TrimBlanks(ahead.rest)) == 0:
		return true
	case len(word) > longestWord, spelling.MarksOf(stated) != rule.TwoState && word[0] != ':':
		return false
	case chars.MadeOf(word, chars.Digits):
		// After a digit it is the count of a first run, unless it completes a name.
		return !chars.IsDigit(last) || !strings.ContainsAny(stated, "/sS")
	}
	return chars.IsDigit(word[len(word)-1]) && len(word) < 10 && !hasCountedLetter(word) || !chars.MadeOf(word, chars.Digits+"bo.")
}

// ruleJoinedToCells parts "B3/S23bo$2bo$3o!", if exactly one well-known rule can be taken from its start.
func (s *headerScanner) ruleJoinedToCells(word []byte) error {
	if chars.MadeOf(word, rleAlphabet+"!") {
		return nil
	}
	var known []string
	previous := ""
	for end := 1; end <= min(bytes.IndexAny(word, "$!"), longestWord) && spelling.DigitsAscend(string(word[:end])); end++ {
		r, err := spelling.Parse(string(word[:end]))
		if err == nil && (r.Name() != "" || r.HasMarks() && r.Base().Name() != "") && r.String() != previous && chars.MadeOf(word[end:], rleAlphabet+"CDEF!") {
			known, previous = append(known, string(word[:end])), r.String()
		}
	}
	// Digits that could go on with the rule are taken for a count only after Life, by far the likeliest.
	if len(known) != 1 || previous != "B3/S23" && chars.IsDigit(word[len(known[0])]) {
		return fmt.Errorf("cannot tell where the rule ends and the cells begin in %s: put a line break between them", chars.Excerpt(word))
	}
	s.rule = known[0]
	if chars.IsDigit(word[len(s.rule)]) {
		s.doubt = "nothing separates the rule from the cells, so it was taken to be " + s.rule
	}
	s.rest = s.rest[offsetIn(s.rest, word)+len(s.rule):]
	return nil
}
