package find

import (
	"bytes"
	"cmp"
	"errors"

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/formats"
	"lifescope/life/pattern/internal/spelling"
	"lifescope/life/rule"
)

// rleAlphabet is what the cells of a two-state file are ordinarily written in, and stateLetters the rest.
const rleAlphabet, stateLetters = chars.Digits + "bo$xyz.ABO", "CDEFGHIJKLMNPQRSTUVWXpqrstuvw"

// rleBlock sums up a stretch of lines that look like RLE with no header.
type rleBlock struct {
	open   bool
	offset int
	loose  bool // it begins in a sentence, or has blanks
	// What it has shown: a live cell; the end of a row; a count or a dead cell.
	live, rows, coded bool
}

// addToRLE reports a start once one of the lines is certainly RLE.
func (s *scout) addToRLE(l line) (start, bool) {
	b, text := &s.rle, sample(l.text)
	cells, _, ended := bytes.Cut(l.text, []byte("!"))
	clean := chars.MadeOf(sample(cells), rleAlphabet+" \t")
	if !clean && !b.open {
		if at, ended := rleAmongWords(l.text); ended {
			return start{Format: formats.RLE, rank: inSentence, offset: l.offsetOf(l.text[at:])}, true
		}
	}
	rows, counted := bytes.ContainsRune(cells, '$'), hasCountedLetter(sample(cells))
	// A title such as 25P3H1V0 or 2x2 has counts too.
	opens := rows || ended || chars.MadeOf(cells, "bo") || counted && (clean || bytes.Equal(text, bytes.ToLower(text))) && spelling.Alone(text) == ""
	if !clean && !startsRLE(text) || !b.open && !opens {
		*b, s.prose = rleBlock{}, true
		// The cells may begin at the end of a sentence.
		if at, ended := rleAmongWords(l.text); at >= 0 {
			*b = rleBlock{open: !ended, offset: l.offsetOf(l.text[at:]), loose: true}
			return start{Format: formats.RLE, rank: inSentence, offset: b.offset}, ended
		}
		return start{}, false
	}
	if !b.open {
		*b = rleBlock{open: true, offset: l.offsetOf(l.text), loose: bytes.ContainsAny(sample(cells), " \t")}
	}
	if !clean {
		return start{}, false
	}
	b.live = b.live || bytes.ContainsAny(cells, "oOA") || ended && (rows || counted) && bytes.ContainsAny(cells, "xyz")
	b.rows = b.rows || rows
	b.coded = b.coded || bytes.ContainsAny(cells, chars.Digits+"b")
	found := start{Format: formats.RLE, rank: looseRLE, offset: b.offset}
	if !b.loose && (b.rows || counted) {
		found.rank = sure
	}
	switch {
	case b.live && (b.rows || ended && (counted || chars.MadeOf(cells, "bo")) || b.coded && (!l.whole || l.at-b.offset > ample)):
		return found, true
	case ended && b.live:
		// "A box!" is RLE too.
		found.doubtful = true
		s.noteFaint(found)
	}
	b.open = !ended
	return start{}, false
}

// beginsStates reports whether a line is RLE in the letters of states. With no header,
// only a rule of more than two states, on the line above or from the caller, tells that from capitals in prose.
func (s *scout) beginsStates(text []byte) bool {
	if !resemblesStates(text) {
		return false
	}
	r, err := rule.ParseAny(cmp.Or(spelling.Labelled(s.above), spelling.Alone(s.above)))
	return r.States() > 2 || errors.Is(err, errors.ErrUnsupported) || s.HasStates
}

func resemblesStates(text []byte) bool {
	cells, _, ended := bytes.Cut(sample(text), []byte("!"))
	coded := bytes.ContainsRune(cells, '$') || ended && bytes.ContainsAny(cells, chars.Digits+".") || len(cells) > longestWord && hasCountedLetter(cells)
	return coded && chars.MadeOf(cells, rleAlphabet+stateLetters) && bytes.ContainsAny(cells, "ABCDEFGHIJKLMNPQRSTUVWX")
}

// rleAmongWords finds words of RLE that end in a ! or reach the end of the line. If there are none, at is -1.
func rleAmongWords(text []byte) (at int, ended bool) {
	at, rows := -1, false
	if !bytes.ContainsRune(text, '$') {
		return -1, false
	}
	for offset, word := range words(text) {
		bare := bytes.TrimLeft(word, "\"'`(“*|")
		if lead, rest, _ := bytes.Cut(bare, []byte(":")); len(rest) > 0 && !bytes.ContainsRune(lead, '$') && !chars.MadeOf(lead, rleAlphabet) {
			bare, at, rows = rest, -1, false
		}
		cells, _, ended := bytes.Cut(bare, []byte("!"))
		switch {
		case !chars.MadeOf(cells, chars.Digits+"bo$xyz") || at < 0 && !bytes.ContainsRune(cells, '$') && !hasCountedLetter(cells):
			at, rows = -1, false
			continue
		case at < 0:
			at = offset + len(word) - len(bare)
		}
		rows = rows || bytes.Contains(cells, []byte("o$"))
		if ended && rows {
			return at, true
		}
		if ended {
			at = -1
		}
	}
	if !rows {
		return -1, false
	}
	return at, false
}

// siftRLE returns the cells that a line of an RLE pattern begins with.
func (p *Pattern) siftRLE(l line) ([]byte, lineKind) {
	if l.text[0] == '#' && !p.continued {
		return nil, commentLine
	}
	cells, kind := l.text, cellsLine
	if end := bytes.IndexByte(cells, '!'); end >= 0 {
		cells, kind = cells[:end+1], lastLine
	}
	if p.continued || !l.whole || chars.MadeOf(cells, rleAlphabet+"!") {
		return cells, kind
	}
	if p.alphabet == "" {
		p.alphabet = rleAlphabet + "!"
		if p.mayHaveStates() {
			p.alphabet += stateLetters
		}
	}
	if !p.begun && chars.MadeOf(cells, rleAlphabet+stateLetters+"!") {
		return cells, kind // for the decoder to name the state that the rule lacks
	}
	for offset, word := range words(cells) {
		if chars.MadeOf(word, p.alphabet) || bytes.ContainsRune(word, '$') || len(word) == len(cells) && resemblesRLE(word) {
			continue
		}
		// Words before the prose are cells only if they are unmistakable: "2 gliders" is all prose.
		if offset == 0 || p.begun && !bytes.ContainsRune(cells[:offset], '$') {
			return nil, proseLine
		}
		return cells[:offset], cellsLine
	}
	return cells, kind
}

// resemblesRLE reports whether a word is RLE, perhaps damaged or of many states.
func resemblesRLE(word []byte) bool {
	known := countOf(word, rleAlphabet+"!")
	return 3*known > 2*len(word) || hasCountedLetter(word) && 2*known >= len(word) ||
		bytes.ContainsRune(word, '$') && chars.MadeOf(word, rleAlphabet+stateLetters+"!")
}

// startsRLE reports whether the first word of the text resembles RLE.
func startsRLE(text []byte) bool {
	text, _ = trimLeadingLitter(sample(text))
	for word := range bytes.FieldsFuncSeq(text, func(r rune) bool { return chars.IsBlank(r) || r == '[' || r == '<' || r == '`' }) {
		if end := bytes.IndexByte(word, '!'); end >= 0 {
			word = word[:end+1]
		}
		return resemblesRLE(word)
	}
	return false
}

func hasCountedLetter(word []byte) bool {
	for i := 1; i < len(word); i++ {
		if chars.IsDigit(word[i-1]) && chars.IsLetter(word[i]) {
			return true
		}
	}
	return false
}

// mayHaveStates reports whether the text or the caller gives a rule that is not known to have two states.
func (p *Pattern) mayHaveStates() bool {
	stated := p.Ruling().Text
	r, err := rule.ParseAny(stated)
	return p.finder.HasStates || stated != "" && (err != nil || r.States() > 2)
}
