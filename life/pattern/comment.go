package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"lifescope/life/plane"
	"lifescope/life/rule"
)

// statements are the facts in a file's comment lines and header that bear on how its cells are read.
type statements struct {
	rule     string
	ruleLine int
	// marked is "LifeHistory" or "LifeSuper" if the rule has extra states, of which the odd ones are alive.
	marked string

	position *plane.Cell // of the top-left corner
	timeline bool        // a macrocell file holds several generations

	commentBytes, commentLines int
}

// comment takes in a line that begins with # or !.
func (r *reader) comment(line []byte, number int) error {
	r.stated.commentLines++
	if r.stated.commentBytes += len(line); r.stated.commentBytes > maxComments || r.stated.commentLines > maxTextLines {
		return tooLargef("the comments pass the limit of %d MiB or %d lines", maxComments>>20, maxTextLines)
	}
	if err := r.budget.spend(int64(len(line))); err != nil {
		return err
	}
	if line[0] == '!' {
		if !r.ruleInWords(trimBlanks(line[1:]), number) {
			r.keepLabelled(line[1:])
		}
		return nil
	}
	switch {
	case hasPrefixFold(line, "#CXRLE"):
		return r.extendedRLE(line[len("#CXRLE"):])
	case lifeVersion(line) != RLE:
		return nil
	case bytes.HasPrefix(line, []byte("#FRAME")):
		r.stated.timeline = true
		r.lose("the timeline")
		return nil
	case r.ruleInWords(line[1:], number):
		return nil
	}
	tag, text := splitTag(line)
	return r.taggedComment(tag, text, number)
}

// splitTag returns the upper-case letter after a #, or 0 if a word begins there, and the text that follows.
func splitTag(line []byte) (tag byte, text []byte) {
	text = line[1:]
	if len(text) > 0 && isLetter(text[0]) {
		// A rule may follow its tag directly, as in #RB36/S23.
		if len(text) == 1 || !isLetter(text[1]) || len(text) > 2 && (text[0] == 'R' || text[0] == 'r') && isDigit(text[2]) {
			tag, text = text[0]&^('a'-'A'), text[1:]
		}
	}
	if len(text) > 0 && (text[0] == ' ' || text[0] == '\t') {
		text = text[1:]
	}
	return tag, text
}

func isLetter(c byte) bool { return (c|('a'-'A'))-'a' < 26 }

func (r *reader) taggedComment(tag byte, text []byte, number int) (err error) {
	p := &r.pattern
	lifeFile := p.Source.Format == Life105 || p.Source.Format == Life106
	value := trimBlanks(text)
	switch {
	case tag == 'N' && len(value) == 0:
		// In Life 1.05 this selects B3/S23, the default.
	case tag == 'N' && p.Name == "":
		p.Name = decodeText(value)
	case tag == 'O' && p.Author == "":
		p.Author = decodeText(value)
	case tag == 'G' && p.Source.Format == Macrocell:
		p.Generation, err = parseGeneration(value)
	case tag == 'P' || tag == 'R':
		corner, err := parseCell(value)
		switch {
		case err == nil && corner != plane.Cell{}:
			r.note("a #P or #R position in this format is ignored, as Golly ignores it")
			r.lose("the #P or #R position")
		case err != nil && tag == 'R':
			r.stated.rule, r.stated.ruleLine = string(value), number
		case err != nil && len(value) > 0:
			p.Comments = append(p.Comments, decodeText(text))
		}
	case lifeFile:
		r.keepLabelled(text)
	default:
		p.Comments = append(p.Comments, decodeText(text))
	}
	return err
}

// keepLabelled keeps a comment of a format in which "Name:" and "Author:" label those two.
func (r *reader) keepLabelled(text []byte) {
	p := &r.pattern
	switch labelled := trimBlanks(text); {
	case p.Name == "" && hasPrefixFold(labelled, nameLabel):
		p.Name = decodeText(trimBlanks(labelled[len(nameLabel):]))
	case p.Author == "" && hasPrefixFold(labelled, authorLabel):
		p.Author = decodeText(trimBlanks(labelled[len(authorLabel):]))
	default:
		p.Comments = append(p.Comments, decodeText(text))
	}
}

const nameLabel, authorLabel = "Name:", "Author:"

var extendedKeys = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(pos|gen)\s*=\s*([^\s,]*(?:\s*,\s*[-+\d][^\s,]*)*)`)
})

// extendedRLE reads the keys of a #CXRLE line.
func (r *reader) extendedRLE(text []byte) error {
	for _, match := range extendedKeys().FindAllSubmatch(sample(text), -1) {
		var err error
		if hasPrefixFold(match[1], "gen") {
			r.pattern.Generation, err = parseGeneration(match[2])
		} else {
			r.stated.position = new(plane.Cell)
			*r.stated.position, err = parseCell(match[2])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ruleInWords takes in a line such as "rule = B36/S23" or "Rule: HighLife", and reports whether it was one.
func (r *reader) ruleInWords(line []byte, number int) bool {
	if !hasPrefixFold(line, "rule") || len(line) > longestRule {
		return false
	}
	rest := trimBlanks(line[len("rule"):])
	value := string(trimBlanks(bytes.TrimRight(bytes.TrimLeft(rest, "=:"), ",")))
	if _, err := rule.Parse(value); err != nil && !bytes.HasPrefix(rest, []byte("=")) {
		// "Rule: be kind" is only a remark, but "Rule: 345/2/4" must not run as Life.
		if !errors.Is(err, errors.ErrUnsupported) || !bytes.HasPrefix(rest, []byte(":")) || strings.Contains(value, " ") {
			return false
		}
	}
	r.stated.rule, r.stated.ruleLine = value, number
	return true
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

// fileRule returns the rule that the file states, less any History or Super suffix.
func (r *reader) fileRule() (rule.Rule, error) {
	if r.stated.rule == "" {
		return rule.Rule{}, nil
	}
	parsed, marked, err := parseMarkedRule(r.stated.rule)
	r.stated.marked = marked
	return parsed, atLine(r.stated.ruleLine, err)
}

func parseMarkedRule(text string) (r rule.Rule, marked string, err error) {
	text = strings.Map(func(r rune) rune {
		if isBlank(r) {
			return ' '
		}
		return r
	}, text)
	body, _, _ := strings.Cut(text, ":")
	name := strings.TrimRightFunc(body, unicode.IsSpace)
	for _, suffix := range []string{"History", "Super"} {
		if at := len(name) - len(suffix); at > 0 && strings.EqualFold(name[at:], suffix) {
			r, err = rule.Parse(name[:at] + text[len(body):])
			return r, "Life" + suffix, err
		}
	}
	r, err = rule.Parse(text)
	return r, "", err
}

// settleRule decides the pattern's rule from what has been stated so far.
func (r *reader) settleRule() (err error) {
	r.pattern.Rule, err = r.fileRule()
	if r.override != nil {
		r.pattern.Rule = *r.override
		return nil
	}
	return err
}

// noteMarks says that a LifeHistory or LifeSuper file was reduced to two states.
func (r *reader) noteMarks() {
	if r.stated.marked == "" {
		return
	}
	name := r.pattern.Rule.Name()
	if name == "" {
		name = r.pattern.Rule.String()
	}
	r.note(fmt.Sprintf("%s is opened as %s: its marks and history are left out", r.stated.marked, name))
	r.lose(r.stated.marked + "'s marks")
}

// alive reduces a cell's state to two.
func (r *reader) alive(state int) (bool, error) {
	const wall = 6
	marked := r.stated.marked
	switch {
	case state <= 1:
	case marked == "":
		return false, fmt.Errorf("a cell has state %d, but lifescope runs only rules of two states", state)
	case state > wall && marked == "LifeHistory", state > 25:
		return false, fmt.Errorf("a cell has state %d, which %s lacks", state, marked)
	case state == wall:
		r.warn("the pattern has walls (state 6), which are read as dead cells, so it may evolve differently")
	}
	return state%2 == 1, nil
}
