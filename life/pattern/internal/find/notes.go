package find

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/decode"
	"lifescope/life/pattern/internal/formats"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/pattern/internal/spelling"
	"lifescope/life/plane"
)

const textAround = "the text around the pattern"

// takePreamble takes the lines above a pattern. Its prose is kept as notes, except above the first.
func (p *Pattern) takePreamble(text []byte, number int, first bool) {
	var above gapLine
	for l := range gapLines(text, number) {
		p.boxed = p.boxed || l.fenced
		switch {
		case p.finder.Budget.Context().Err() != nil:
			return
		case len(l.text) == 0 || isCursorLine(l.text) || p.takeLabelledRule(l.text, l.number):
		case isComment(l.text):
			p.fail(l.number, p.takeComment(l.text, l.number))
		default:
			above = l
			if first || spelling.IsSpelled(spelling.TrimPunctuation(string(l.text))) {
				p.takeProse(l.text, l.number)
			} else if bytes.ContainsFunc(l.text, isWordy) {
				p.fail(l.number, p.takeNote(l, false))
			}
		}
	}
	p.stateAbove(above)
	p.seeEllipsis(above)
}

// takeProse looks through text that is not kept.
func (p *Pattern) takeProse(text []byte, number int) {
	p.Lose(textAround)
	p.overhear(Statement{Text: string(sample(text)), Line: number})
	p.reportStrayScript(text, number)
}

func opensScript(text []byte) bool {
	return bytes.Contains(text, []byte("[[ ")) || bytes.HasSuffix(text, []byte("[[")) || bytes.Contains(text, []byte("[[PASTE"))
}

func (p *Pattern) reportStrayScript(text []byte, number int) bool {
	stray := opensScript(text)
	if stray && !p.strayScript {
		p.strayScript = true
		p.WarnAt(number, "this script is outside the pattern and its comments, and is not used")
	}
	return stray
}

// takeNote keeps a line as a comment. A script counts only inside the pattern's box.
func (p *Pattern) takeNote(l gapLine, inBox bool) error {
	note := l.text
	if !inBox && p.reportStrayScript(note, l.number) {
		// An invisible joiner keeps it from being a script, now or once saved.
		note = bytes.ReplaceAll(note, []byte("[["), []byte("[\u2060["))
	}
	if !isComment(note) {
		p.overhear(Statement{Text: string(sample(l.text)), Line: l.number})
		note = append([]byte("#C "), note...)
	}
	return p.takeComment(note, l.number)
}

// takeAfterword keeps the text after the cells as notes.
func (p *Pattern) takeAfterword(text []byte, number int) {
	p.closed = true
	boxed := true
	for l := range p.linesAfter(text, number) {
		inBox := boxed && (!l.fenced || !isFence(text[l.offset:]))
		boxed = boxed && !l.fenced
		p.seeEllipsis(l)
		switch {
		case len(l.text) == 0 || !p.wanted || p.takeLabelledRule(l.text, l.number):
		case l.offset == 0 && l.number == p.LastLine && !bytes.ContainsFunc(l.text, isWordy):
			// The rest of a sentence's punctuation.
		case bytes.IndexByte(l.text, 0) >= 0:
			p.Lose(textAround)
			return
		case p.takeNote(l, inBox) != nil:
			p.WarnAt(l.number, "the notes from here on are left out, as they pass a limit")
			p.Lose(textAround)
			return
		}
	}
}

func isWordy(r rune) bool { return !strings.ContainsRune("\"'”’`).,;:?!", r) }

// takeComment takes a line that begins with # or !, or macrocell's first.
func (p *Pattern) takeComment(line []byte, number int) error {
	if text, is := bytes.CutPrefix(line, []byte(formats.TableComment)); is && (p.table != nil || bytes.HasPrefix(text, []byte(" "+formats.RuleMark))) {
		return p.takeTableComment(text, number)
	}
	if p.Format == formats.MCell {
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
	case announcedFormat(line) != formats.RLE || p.takeLabelledRule(chars.TrimBlanks(line[1:]), number):
	case line[0] == '!':
		p.keep(line[1:], number, true)
	case spelling.IsSpelled(string(sample(line[1:]))):
		p.state(Statement{string(line[1:]), number, spelled})
	case chars.HasPrefixFold(line, "#CXRLE"):
		return p.takeExtendedRLE(line[len("#CXRLE"):])
	case bytes.HasPrefix(line, []byte("#FRAME")):
		p.Timeline = true
		p.Lose("the timeline")
	default:
		if err := p.takeTagged(line, number); err != nil {
			return err
		}
	}
	return p.finder.Budget.Spend(int64(len(line)))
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

func (p *Pattern) takeTagged(line []byte, number int) (err error) {
	tag, text := splitTag(line)
	value := chars.TrimBlanks(text)
	switch {
	case tag == 'N' && len(value) == 0:
		// In Life 1.05 this selects B3/S23, the default.
		p.saysLife = p.Format == formats.Life105
	case tag == 'N' && p.Name == "":
		p.Name = p.heading(value, number)
	case tag == 'O' && p.Author == "":
		p.Author = p.heading(value, number)
	case tag == 'G' && p.Format == formats.Macrocell && !p.closed:
		p.Generation, err = parseGeneration(value)
	case tag == 'P' || tag == 'R':
		corner, err := decode.Cell(value)
		switch {
		case err == nil && corner != plane.Cell{}:
			p.Note("a #P or #R position in this format is ignored, as Golly ignores it")
			p.Lose("the #P or #R position")
		case err != nil && tag == 'R':
			p.state(Statement{Text: string(value), Line: number, weight: labelled})
		case err != nil && len(value) > 0:
			p.keep(text, number, false)
		}
	default:
		p.keep(text, number, !p.closed && (p.Format == formats.Life105 || p.Format == formats.Life106))
	}
	return err
}

// heading returns a name or an author. A rule or a script there is not used.
func (p *Pattern) heading(text []byte, number int) string {
	p.reportStrayScript(text, number)
	p.overhear(Statement{Text: chars.Decode(sample(text)), Line: number, weight: commented})
	return chars.Decode(text)
}

// keep adds a comment. In some formats it may instead be a labelled name or author.
func (p *Pattern) keep(text []byte, number int, labels bool) {
	note := chars.Decode(text)
	p.overhear(Statement{Text: note, Line: number, weight: commented})
	switch labelled := chars.TrimBlanks(text); {
	case labels && p.Name == "" && chars.HasPrefixFold(labelled, formats.NameLabel):
		p.Name = chars.Decode(chars.TrimBlanks(labelled[len(formats.NameLabel):]))
	case labels && p.Author == "" && chars.HasPrefixFold(labelled, formats.AuthorLabel):
		p.Author = chars.Decode(chars.TrimBlanks(labelled[len(formats.AuthorLabel):]))
	default:
		p.Comments = append(p.Comments, note)
	}
}

var extendedKeys = chars.Expression(`(?i)(pos|gen)\s*=\s*([^\s,]*(?:\s*,\s*[-+\d][^\s,]*)*)`)

// takeExtendedRLE reads the keys of a #CXRLE line.
func (p *Pattern) takeExtendedRLE(text []byte) (err error) {
	for _, match := range extendedKeys().FindAllSubmatch(sample(text), -1) {
		isGeneration := chars.HasPrefixFold(match[1], "gen")
		switch {
		case p.closed || !isGeneration && p.header != nil:
			p.Note("a #CXRLE line below the header is ignored, as Golly ignores it")
		case isGeneration:
			p.Generation, err = parseGeneration(match[2])
		default:
			p.Position, p.PositionLate = new(plane.Cell), len(p.Comments) > 0 || p.Name != ""
			*p.Position, err = decode.Cell(match[2])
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
			comments = append(comments, chars.TrimBlanks(text[:at]))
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
