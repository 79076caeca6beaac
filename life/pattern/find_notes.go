package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/decode"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/plane"
)

const textAround = "the text around the pattern"

// takePreamble takes the lines above a pattern. Its prose is kept as notes, except above the first.
func (p *finding) takePreamble(text []byte, number int, first bool) {
	var above gapLine
	for l := range gapLines(text, number) {
		p.boxed = p.boxed || l.fenced
		switch {
		case p.budget.Context().Err() != nil:
			return
		case len(l.text) == 0 || isCursorLine(l.text) || p.takeLabelledRule(l.text, l.number):
		case isComment(l.text):
			p.fail(l.number, p.takeComment(l.text, l.number))
		default:
			above = l
			if first || isSpelledRule(trimPunctuation(string(l.text))) {
				p.takeProse(l.text, l.number)
			} else if bytes.ContainsFunc(l.text, isWordy) {
				p.fail(l.number, p.takeNote(l, false))
			}
		}
	}
	p.state(soleRule(above.text, above.number))
}

// takeProse looks through text that is not kept.
func (p *finding) takeProse(text []byte, number int) {
	p.Source.lose(textAround)
	p.overhear(statement{text: string(sample(text)), line: number})
	p.reportStrayScript(text, number)
}

func opensScript(text []byte) bool {
	return bytes.Contains(text, []byte("[[ ")) || bytes.HasSuffix(text, []byte("[[")) || bytes.Contains(text, []byte("[[PASTE"))
}

func (p *finding) reportStrayScript(text []byte, number int) bool {
	stray := opensScript(text)
	if stray && !p.strayScript {
		p.strayScript = true
		p.Source.warn(fmt.Sprintf("line %d: this script is outside the pattern and its comments, and is not used", number))
	}
	return stray
}

// takeNote keeps a line as a comment. A script counts only inside the pattern's box.
func (p *finding) takeNote(l gapLine, inBox bool) error {
	note := l.text
	if !inBox && p.reportStrayScript(note, l.number) {
		// An invisible joiner keeps it from being a script, now or once saved.
		note = bytes.ReplaceAll(note, []byte("[["), []byte("[\u2060["))
	}
	if !isComment(note) {
		p.overhear(statement{text: string(sample(l.text)), line: l.number})
		note = append([]byte("#C "), note...)
	}
	return p.takeComment(note, l.number)
}

// takeAfterword keeps the text after the cells as notes.
func (p *finding) takeAfterword(text []byte, number int) {
	p.closed = true
	boxed := true
	for l := range gapLines(text, number) {
		inBox := boxed && (!l.fenced || !isFence(text[l.offset:]))
		boxed = boxed && !l.fenced
		switch {
		case len(l.text) == 0 || !p.wanted || p.takeLabelledRule(l.text, l.number):
		case l.offset == 0 && l.number == p.lastLine && !bytes.ContainsFunc(l.text, isWordy):
			// The rest of a sentence's punctuation.
		case bytes.IndexByte(l.text, 0) >= 0:
			p.Source.lose(textAround)
			return
		case p.takeNote(l, inBox) != nil:
			p.Source.warn(fmt.Sprintf("line %d: the notes from here on are left out, as they pass a limit", l.number))
			p.Source.lose(textAround)
			return
		}
	}
}

// isFence reports whether the text begins with the edge of a box of code.
func isFence(text []byte) bool {
	line, _, _ := bytes.Cut(sample(text), []byte{'\n'})
	_, fenced := trimLeadingLitter(line)
	return fenced
}

func isWordy(r rune) bool { return !strings.ContainsRune("\"'”’`).,;:?!", r) }

// takeComment takes a line that begins with # or !, or macrocell's first.
func (p *finding) takeComment(line []byte, number int) error {
	if text, is := bytes.CutPrefix(line, []byte(tableComment)); is && (p.table != nil || bytes.HasPrefix(text, []byte(" "+ruleMark))) {
		return p.takeTableComment(text, number)
	}
	if p.format == MCell {
		if taken, err := p.takeMCellTag(line, number); taken {
			return err
		}
	}
	p.commentLines++
	p.commentBytes += len(line)
	if p.commentBytes > limit.MaxText || p.commentLines > maxTextLines {
		return limit.Errorf("the comments pass the limit of %d MiB or %d lines", limit.MaxText>>20, maxTextLines)
	}
	switch {
	case line[0] == '[' || lifeVersion(line) != RLE || p.takeLabelledRule(trimBlanks(line[1:]), number):
	case line[0] == '!':
		p.keep(line[1:], number, true)
	case isSpelledRule(string(sample(line[1:]))):
		p.state(statement{string(line[1:]), number, spelled})
	case chars.HasPrefixFold(line, "#CXRLE"):
		return p.takeExtendedRLE(line[len("#CXRLE"):])
	case bytes.HasPrefix(line, []byte("#FRAME")):
		p.timeline = true
		p.Source.lose("the timeline")
	default:
		if err := p.takeTagged(line, number); err != nil {
			return err
		}
	}
	return p.budget.Spend(int64(len(line)))
}

// splitTag returns the upper-case letter after a #, or 0 if a word begins there, and the text that follows.
func splitTag(line []byte) (tag byte, text []byte) {
	text = line[1:]
	if len(text) > 0 && chars.IsLetter(text[0]) {
		// A rule may follow its tag directly, as in #RB36/S23.
		if len(text) == 1 || !chars.IsLetter(text[1]) || len(text) > 2 && (text[0] == 'R' || text[0] == 'r') && chars.IsDigit(text[2]) {
			tag, text = text[0]&^('a'-'A'), text[1:]
		}
	}
	if len(text) > 0 && (text[0] == ' ' || text[0] == '\t') {
		text = text[1:]
	}
	return tag, text
}

func (p *finding) takeTagged(line []byte, number int) (err error) {
	tag, text := splitTag(line)
	value := trimBlanks(text)
	switch {
	case tag == 'N' && len(value) == 0:
		// In Life 1.05 this selects B3/S23, the default.
		p.saysLife = p.format == Life105
	case tag == 'N' && p.Name == "":
		p.Name = chars.Decode(value)
		p.reportStrayScript(value, number)
		p.overhear(statement{text: p.Name, line: number, weight: commented})
	case tag == 'O' && p.Author == "":
		p.Author = chars.Decode(value)
		p.reportStrayScript(value, number)
	case tag == 'G' && p.format == Macrocell && !p.closed:
		p.Generation, err = parseGeneration(value)
	case tag == 'P' || tag == 'R':
		corner, err := decode.Cell(value)
		switch {
		case err == nil && corner != plane.Cell{}:
			p.Source.note("a #P or #R position in this format is ignored, as Golly ignores it")
			p.Source.lose("the #P or #R position")
		case err != nil && tag == 'R':
			p.state(statement{text: string(value), line: number, weight: labelled})
		case err != nil && len(value) > 0:
			p.keep(text, number, false)
		}
	default:
		p.keep(text, number, !p.closed && (p.format == Life105 || p.format == Life106))
	}
	return err
}

const nameLabel, authorLabel = "Name:", "Author:"

// keep adds a comment. In some formats it may instead be a labelled name or author.
func (p *finding) keep(text []byte, number int, labels bool) {
	note := chars.Decode(text)
	p.overhear(statement{text: note, line: number, weight: commented})
	switch labelled := trimBlanks(text); {
	case labels && p.Name == "" && chars.HasPrefixFold(labelled, nameLabel):
		p.Name = chars.Decode(trimBlanks(labelled[len(nameLabel):]))
	case labels && p.Author == "" && chars.HasPrefixFold(labelled, authorLabel):
		p.Author = chars.Decode(trimBlanks(labelled[len(authorLabel):]))
	default:
		p.Comments = append(p.Comments, note)
	}
}

var extendedKeys = expression(`(?i)(pos|gen)\s*=\s*([^\s,]*(?:\s*,\s*[-+\d][^\s,]*)*)`)

// takeExtendedRLE reads the keys of a #CXRLE line.
func (p *finding) takeExtendedRLE(text []byte) (err error) {
	for _, match := range extendedKeys().FindAllSubmatch(sample(text), -1) {
		isGeneration := chars.HasPrefixFold(match[1], "gen")
		switch {
		case p.closed || !isGeneration && p.header != nil:
			p.Source.note("a #CXRLE line below the header is ignored, as Golly ignores it")
		case isGeneration:
			p.Generation, err = parseGeneration(match[2])
		default:
			p.position, p.positionLate = new(plane.Cell), len(p.Comments) > 0 || p.Name != ""
			*p.position, err = decode.Cell(match[2])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// splitJoinedComments parts the comments of a file whose line breaks were lost.
func splitJoinedComments(text []byte, joined bool) (comments [][]byte) {
	for at := 1; joined && at+2 < len(text); at++ {
		if text[at] == '#' && strings.IndexByte("CcNODRr", text[at+1]) >= 0 && (text[at+2] == ' ' || text[at+2] == 'X') {
			comments = append(comments, trimBlanks(text[:at]))
			text, at = text[at:], 0
		}
	}
	return append(comments, text)
}

func parseGeneration(text []byte) (int64, error) {
	generation, err := strconv.ParseUint(string(bytes.ReplaceAll(text, []byte(","), nil)), 10, 63)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, limit.Errorf("the generation %s is past the limit of 2^63 - 1", chars.Excerpt(text))
	case err != nil:
		return 0, fmt.Errorf("%s is not a generation: expected a whole number, 0 or more", chars.Excerpt(text))
	}
	return int64(generation), nil
}
