package find

import (
	"bytes"
	"cmp"
	"strings"

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/decode"
	"lifescope/life/pattern/internal/formats"
	"lifescope/life/pattern/internal/spelling"
)

// start says where a pattern's header or cells begin, and how to read them.
type start struct {
	Format formats.Format
	rank   rank
	offset int
	header *header      // of RLE
	style  pictureStyle // of plaintext and Life 1.05
	fault  error        // why it cannot be read
	// doubtful cells are so few that, if there is prose around them, they may be a part of it.
	doubtful bool
}

// rank orders the signs of a pattern by how unlikely they are to be a passing mention or an accident of prose.
type rank int

const (
	sure rank = iota // a header, tidy RLE on lines of its own, or a picture under ! comments
	looseRLE
	picture
	code // an apgcode, or lines of numbers
	inSentence
	inComment
)

// ample is the length of bare cells after which they need no further evidence.
const ample = 256 << 10

// scout looks at the lines of a gap in turn, until it is clear that a pattern has started.
type scout struct {
	*finder
	announced *start // by a "#Life" line
	// faint is the best sign so far of those that count only in a text with no other pattern.
	faint   *start
	rle     rleBlock
	rows    pictureBlock
	top     start // of the rows that the text begins with
	topRows int

	commented, blockLine, hashLine int // offsets of the end of the last ! comment, the first #P, and a row of #
	seen, beforeBox                int // lines that are not comments; those before the last edge of a box
	pairs, pairsOffset             int // lines at the top that are two numbers

	above []byte // the start of the last line that may be a rule

	table                bool // begins in the last line
	prose, binary, boxed bool
	program, quoting     bool // inside a program; inside its string, or a LifeViewer script
}

func (s *scout) noteFaint(found start) {
	if s.faint == nil || found.rank < s.faint.rank {
		s.faint = &found
	}
}

// last returns what has been found when the text ends.
func (s *scout) last() (start, bool) {
	if s.announced != nil {
		return *s.announced, true
	}
	if s.rle.open && s.rle.live && s.rle.coded && !s.prose && s.commented < 0 {
		s.noteFaint(start{Format: formats.RLE, rank: looseRLE, offset: s.rle.offset})
	}
	if found, ok := s.endPicture(); ok {
		return found, true
	}
	// Rows that are all the text has need no other evidence.
	if s.seen > 0 && s.topRows == s.seen {
		s.noteFaint(s.top)
	}
	if s.faint == nil || s.count > 0 || s.codeLine > 0 {
		return start{}, false
	}
	return *s.faint, true
}

func (s *scout) look(l line, number int) (start, bool) {
	s.table = false
	if l.fenced {
		s.program, s.quoting = false, false
	}
	if l.fenced && isFence(l.raw) {
		if found, ok := s.endBox(l); ok {
			return found, true
		}
	}
	if len(l.text) == 0 {
		return start{}, false
	}
	found, ok := s.announcement(l)
	if ok || s.announced != nil {
		if earlier, evident := s.endPicture(); evident {
			return earlier, true
		}
		return found, ok
	}
	s.binary = s.binary || bytes.IndexByte(l.raw, 0) >= 0
	switch {
	case s.binary:
		// Any large binary file has something that looks like a few cells.
	case s.isProgram(l.text, number), bytes.HasPrefix(l.text, []byte(formats.RuleMark)):
		s.rle, s.prose, s.table = rleBlock{}, true, !s.program && bytes.HasPrefix(l.text, []byte(formats.RuleMark))
		return s.endPicture()
	case isComment(l.text):
		if chars.HasPrefixFold(l.text, "#r ") {
			s.above = append(s.above[:0], l.text[len("#r "):min(len(l.text), spelling.Longest)]...)
		}
		return s.comment(l)
	case s.beginsStates(l.text):
		return start{Format: formats.RLE, rank: sure, offset: l.offsetOf(l.text)}, true
	default:
		s.above = append(s.above[:0], l.text[:min(len(l.text), spelling.Longest)]...)
		return s.bareCells(l)
	}
	return start{}, false
}

// announcement recognises the line that names a format.
func (s *scout) announcement(l line) (start, bool) {
	here := start{Format: announcedFormat(l.text), offset: l.offsetOf(l.text)}
	switch {
	case s.program && s.quoting:
	case here.Format == formats.MCell, here.Format == formats.Macrocell:
		return here, true
	case here.Format != formats.RLE:
		s.announced = cmp.Or(s.announced, &here)
	case !isComment(l.text):
		// An RLE header overrules a "#Life" line that was left above it.
		found, ok := headerIn(l)
		// After a pattern, or in a program, "x = 5" is more likely a remark than a damaged header.
		if ok && (found.fault == nil || !s.program && (s.count == 0 || bytes.ContainsRune(l.text, ','))) && (!s.program || found.offset == here.offset) {
			return found, true
		}
		if s.announced != nil {
			return *s.announced, true
		}
	}
	return start{}, false
}

// announcedFormat returns the format whose first line this is, and RLE, which has none, for any other line.
func announcedFormat(line []byte) formats.Format {
	switch {
	case chars.HasPrefixFold(line, formats.MacrocellMark):
		return formats.Macrocell
	case chars.HasPrefixFold(line, formats.MCellMark):
		return formats.MCell
	case !chars.HasPrefixFold(line, "#") || !chars.HasPrefixFold(chars.TrimBlanks(line[1:]), "Life"):
		return formats.RLE
	}
	switch version := chars.TrimBlanks(chars.TrimBlanks(line[1:])[len("Life"):]); {
	case bytes.HasPrefix(version, []byte("1.05")):
		return formats.Life105
	case bytes.HasPrefix(version, []byte("1.06")):
		return formats.Life106
	}
	return formats.RLE
}

func (s *scout) comment(l line) (start, bool) {
	switch {
	case chars.MadeOf(l.text, ".#"):
		return s.addRow(l)
	case l.text[0] == '!' && isTitle(l.text) && s.rows.rows > 0:
		return s.endPicture()
	case s.rows.rows > 0:
	case chars.HasPrefixFold(l.text, "#P") && s.blockLine < 0:
		s.blockLine = l.offsetOf(l.text)
	case l.text[0] == '!':
		s.commented = l.at + len(l.raw)
	}
	s.hashLine = -1
	// A file whose line breaks were lost looks like one comment.
	found, ok := headerIn(l)
	if end := l.offsetOf(l.text) + len(l.text); ok && found.fault == nil && found.offset+found.header.size < end {
		cells, next := s.lines.unread[found.offset+found.header.size:end], headerScanner{rest: l.window[len(l.raw):]}
		goesOn := !l.whole || startsRLE(next.rest) && next.key() == ""
		if l.text[0] == '#' && bytes.ContainsRune(cells, '$') && !bytes.ContainsRune(cells, '!') && goesOn {
			return found, true
		}
		found.rank = inSentence
		s.noteFaint(found)
	} else if at, ended := rleAmongWords(l.text); ended && l.text[0] != '!' {
		s.noteFaint(start{Format: formats.RLE, rank: inComment, offset: l.offsetOf(l.text[at:])})
	}
	return start{}, false
}

// shipLine matches the population, rule, two distances and period that come before the cells in a list of spaceships.
var shipLine = chars.Expression(`^\d+, *(\S+?), *-?\d+, *-?\d+, *\d+, *`)

// isCursorLine recognises a line such as 1k7h@!, which moves the cursor in dblife.
func isCursorLine(text []byte) bool {
	moves, is := bytes.CutSuffix(text, []byte("@!"))
	return is && chars.MadeOf(moves, chars.Digits+"hjkl")
}

// bareCells recognises cells that have no header.
func (s *scout) bareCells(l line) (start, bool) {
	if isCursorLine(l.text) {
		s.commented = l.at + len(l.raw)
		return start{}, false
	}
	s.seen++
	found, ok := s.onOneLine(l)
	if !ok {
		found, ok = s.addToRLE(l)
	}
	if ok && (found.offset < l.at || s.rle.open && s.rle.offset == s.rows.offset) {
		return found, true
	}
	if !ok && (pictureStyle{hashes: true, counts: s.commented >= 0}).resemblesRow(sample(l.text)) {
		return s.addRow(l)
	}
	if !ok && s.rle.open {
		return start{}, false
	}
	if earlier, evident := s.endPicture(); evident {
		return earlier, true
	}
	if !ok && s.commented >= 0 && s.count == 0 && !bytes.ContainsAny(l.text, " \t") && spelling.Alone(l.text) == "" {
		// After comments, a single word is more likely a damaged row than prose.
		return s.addRow(l)
	}
	return found, ok
}

// onOneLine recognises the patterns that a single line gives away.
func (s *scout) onOneLine(l line) (start, bool) {
	text, offset := sample(l.text), l.offsetOf(l.text)
	if chars.IsDigit(text[0]) && bytes.Count(text, []byte(",")) >= 5 {
		if match := shipLine().FindSubmatch(text); match != nil && startsRLE(text[len(match[0]):]) {
			return start{Format: formats.RLE, offset: offset, header: &header{rule: string(match[1]), size: len(match[0])}}, true
		}
	}
	if at := apgcodeIn(l.text); at >= 0 {
		return start{Format: formats.Apgcode, rank: code, offset: offset + at}, true
	}
	if end := bytes.IndexAny(text, " ,/"); end > 0 && decode.LooksLikeApgcode(text[:end]) {
		found := start{Format: formats.Apgcode, rank: code, offset: offset}
		// A census has a count after each code. A sentence may only mention one.
		if chars.MadeOf(text[end:], chars.Digits+" ,") {
			return found, true
		}
		s.noteFaint(found)
	}
	if s.count > 0 || s.seen != s.pairs+1 {
		return start{}, false
	}
	// These could be anything, unless they come first. Pairs of numbers must also be several.
	const several = 3
	if s.seen == 1 && chars.MadeOf(text, ".*$") && bytes.Contains(text, []byte("*$")) {
		return start{Format: formats.Macrocell, rank: looseRLE, offset: offset}, true
	}
	if _, err := decode.Cell(text); err == nil && !bytes.ContainsAny(text, ",;") {
		s.pairs++
		if s.pairs == 1 {
			s.pairsOffset = offset
		}
	}
	return start{Format: formats.Life106, rank: code, offset: s.pairsOffset}, s.pairs == several
}

// apgcodeIn returns where the code begins in a line that is one, perhaps with a /rule
// after it, or that holds the address of an object on Catagolue. Otherwise it returns -1.
func apgcodeIn(text []byte) int {
	const folder = "/object/"
	at := 0
	if before, _, is := bytes.Cut(sample(text), []byte(folder)); is && strings.Contains(strings.ToLower(string(before)), "catagolue") {
		at = len(before) + len(folder)
	}
	code, rest, _ := bytes.Cut(sample(text[at:]), []byte("/"))
	if !decode.LooksLikeApgcode(code) || at == 0 && bytes.ContainsAny(rest, " .") {
		return -1
	}
	return at
}
