package pattern

import "bytes"

// findBareCells recognises cells that have no header. The formats that are
// least likely to turn up in prose by chance are tried first.
func findBareCells(head []byte) (start, bool) {
	for _, find := range []func([]byte) (start, bool){
		findBareRLE, findBareMacrocell, findPicture, findApgcode, findCoordinates, findHeaderInComment, findRLEInSentence,
	} {
		// Any large binary file has something that looks like a few cells.
		if found, ok := find(head); ok && bytes.IndexByte(head[:found.offset], 0) < 0 {
			return found, true
		}
	}
	return start{}, false
}

// sample is enough of a line to judge it by.
func sample(text []byte) []byte { return text[:min(len(text), 1000)] }

// findBareRLE finds the first stretch of lines that look like RLE, and of which one certainly is.
func findBareRLE(head []byte) (start, bool) {
	first, prose, live, marked, coded := -1, false, false, false, false
	for offset, line := range textLines(head) {
		text := sample(line)
		if isComment(text) {
			// Counts before dots and stars belong to a picture.
			prose = prose || text[0] == '!'
			continue
		}
		cells, _, ended := bytes.Cut(text, []byte("!"))
		clean := madeOf(cells, rleAlphabet+" \t")
		opens := bytes.ContainsAny(cells, "$") || ended || madeOf(cells, "bo") || hasCountedLetter(cells)
		if !clean && !startsRLE(text) || first < 0 && !opens {
			first, prose, live, marked = -1, true, false, false
			// The cells may begin at the end of a sentence.
			if at, ended := rleAmongWords(line); at >= 0 && !ended {
				first = offset + at
			}
			continue
		}
		if first < 0 {
			first = offset
		}
		if clean {
			live = live || bytes.ContainsAny(cells, "oOA")
			marked = marked || ended || bytes.ContainsAny(cells, "$")
			coded = coded || bytes.ContainsAny(cells, digits+"b")
		}
		if live && marked {
			break
		}
	}
	return start{format: RLE, offset: first}, live && (marked || coded && !prose)
}

// findRLEInSentence finds words such as bo$2bo$3o! in running text.
func findRLEInSentence(head []byte) (start, bool) {
	for offset, text := range textLines(head) {
		if at, ended := rleAmongWords(text); ended && text[0] != '!' {
			return start{format: RLE, offset: offset + at}, true
		}
	}
	return start{}, false
}

// rleAmongWords finds words of RLE that end in a ! or reach the end of the line. If there are none, at is -1.
func rleAmongWords(text []byte) (at int, ended bool) {
	at, rows := -1, false
	for offset, word := range words(text) {
		bare := bytes.TrimLeft(word, "\"'`(“")
		cells, _, ended := bytes.Cut(bare, []byte("!"))
		switch {
		case !madeOf(cells, digits+"bo$xyz") || at < 0 && !bytes.ContainsRune(cells, '$') && !hasCountedLetter(cells):
			at, rows = -1, false
			continue
		case at < 0:
			at = offset + len(word) - len(bare)
		}
		if rows = rows || bytes.Contains(cells, []byte("o$")); ended && rows {
			return at, true
		} else if ended {
			at = -1
		}
	}
	if !rows {
		return -1, false
	}
	return at, false
}

func findBareMacrocell(head []byte) (start, bool) {
	for offset, text := range textLines(head) {
		if !isComment(text) {
			return start{format: Macrocell, offset: offset}, madeOf(text, ".*$") && bytes.Contains(text, []byte("*$"))
		}
	}
	return start{}, false
}

func findApgcode(head []byte) (start, bool) {
	for offset, text := range textLines(head) {
		if !isComment(text) && looksLikeApgcode(text) {
			return start{format: Apgcode, offset: offset}, true
		}
	}
	return start{}, false
}

// findCoordinates finds a Life 1.06 file that has lost its header. Since pairs
// of numbers could be anything, they must come first and there must be several.
func findCoordinates(head []byte) (start, bool) {
	const several = 3
	found, pairs := start{format: Life106}, 0
	for offset, text := range textLines(head) {
		if isComment(text) {
			continue
		}
		if _, err := parseCell(sample(text)); err != nil || bytes.ContainsAny(text, ",;") {
			break
		}
		if pairs++; pairs == 1 {
			found.offset = offset
		} else if pairs == several {
			break
		}
	}
	return found, pairs == several
}

// findPicture finds the first stretch of rows that is evidently a picture, and not a row of stars or dots in prose.
func findPicture(head []byte) (start, bool) {
	var block pictureBlock
	hashes, prose := usesHashes(head), false
	commented, blockLine := -1, -1 // offsets of the last ! comment and the first #P
	for offset, text := range textLines(head) {
		lineStart := bytes.LastIndexByte(head[:offset], '\n') + 1
		style := pictureStyle{hashes: hashes, counts: commented >= 0}
		switch text = sample(text); {
		case style.resemblesRow(text):
			block.stacked = block.stacked || block.rows > 0 && lineStart == block.next
			block.add(head[lineStart:offset], text, lineStart)
			block.next = offset + bytes.IndexByte(head[offset:], '\n') + 1
		case hasPrefixFold(text, "#P") && blockLine < 0 && block.rows == 0:
			blockLine = offset
		case text[0] == '!' && block.rows == 0:
			commented = offset
		case isComment(text):
		case block.evident(commented >= 0):
			return block.start(head, hashes, commented, blockLine), true
		default:
			block, prose = pictureBlock{}, true
			if commented >= 0 && !bytes.ContainsAny(text, " \t") {
				// After comments, a single word is more likely a damaged row than prose.
				block.add(nil, text, lineStart)
			}
		}
	}
	return block.start(head, hashes, commented, blockLine), block.evident(commented >= 0) || block.rows > 0 && !prose
}

// usesHashes reports whether live cells are drawn as #, which otherwise begins a comment.
func usesHashes(head []byte) bool {
	for _, text := range textLines(head) {
		if madeOf(text, ".#") && !madeOf(text, ".") && !madeOf(text, "#") {
			return true
		}
	}
	return false
}

// pictureBlock sums up a stretch of rows.
type pictureBlock struct {
	offset, rows int
	next         int // where the line after the last row begins
	live         int // cells
	dots         bool
	stacked      bool // some row lies directly under another
	indent       int  // the least
	gaps         bool // rows differ in indentation, or have blanks inside
}

func (b *pictureBlock) add(margin, text []byte, offset int) {
	indent := len(margin) - len(bytes.TrimRight(margin, " "))
	if b.rows++; b.rows == 1 {
		b.offset, b.indent = offset, indent
		if bytes.ContainsFunc(margin, func(r rune) bool { return !isBlank(r) && r != '>' }) {
			b.offset += len(margin) - indent
		}
	}
	b.gaps = b.gaps || indent != b.indent || bytes.ContainsRune(text, ' ')
	b.indent = min(b.indent, indent)
	b.live += countOf(text, liveMarks+"#")
	b.dots = b.dots || bytes.ContainsRune(text, '.')
}

func (b *pictureBlock) evident(commented bool) bool {
	return b.live > 0 && (commented || b.dots && !b.gaps) || b.live > 1 && (b.stacked || b.dots)
}

func (b *pictureBlock) start(head []byte, hashes bool, commented, blockLine int) start {
	style := pictureStyle{hashes: hashes, counts: commented >= 0, blanksAreDead: b.gaps && !b.dots, indent: b.indent}
	if blockLine >= 0 {
		return start{format: Life105, offset: blockLine, style: style}
	}
	offset := b.offset
	if commented >= 0 && commented < offset {
		// Empty lines between the comments and the first row are dead rows.
		if afterComment := commented + bytes.IndexByte(head[commented:], '\n') + 1; madeOf(head[afterComment:offset], "\n") {
			offset = afterComment
		}
	}
	return start{format: Plaintext, offset: offset, style: style}
}
