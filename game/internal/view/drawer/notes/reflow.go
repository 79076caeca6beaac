package notes

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// In characters: the shortest line that is taken to have been broken for want of room, and where most files break.
const (
	leastWrapWidth = 40
	usualWrapWidth = 66
)

var (
	// unbreakable matches what is not prose: scripts, addresses, tables and pictures.
	unbreakable = regexp.MustCompile(`\[\[|\]\]|^\s*(https?://|www\.)\S*\s*$|\S\s{3,}\S|\t|^\S{20,}$`)
	// newItem matches the start of a line that begins something of its own.
	newItem = regexp.MustCompile(`^(\s|[-*•>]\s|\(?\d{1,2}[.)]\s|[A-Z][\w-]*( \w+)?:\s)`)
)

// flow is a pattern's comments as paragraphs. Files break their prose every 70
// characters or so, which in the narrow drawer would leave every other line a stub.
type flow struct {
	paragraphs []string
	lines      map[string][]string // that each joined paragraph came from
	width      int                 // of the longest of those lines
}

func reflow(comments []string) flow {
	f := flow{lines: map[string][]string{}}
	for len(comments) > 0 {
		lines := comments[:paragraphLength(comments)]
		comments = comments[len(lines):]
		paragraph := lines[0]
		if len(lines) > 1 {
			paragraph = strings.Join(strings.Fields(strings.Join(lines, " ")), " ")
			f.lines[paragraph] = lines
			for _, line := range lines {
				f.width = max(f.width, utf8.RuneCountInString(line))
			}
		}
		f.paragraphs = append(f.paragraphs, paragraph)
	}
	return f
}

// paragraphLength returns how many of the lines belong with the first.
func paragraphLength(lines []string) int {
	widest := leastWrapWidth
	for n := 1; n < len(lines); n++ {
		line, next := strings.TrimSpace(lines[n-1]), lines[n]
		if next == "" || newItem.MatchString(next) || unbreakable.MatchString(line) || unbreakable.MatchString(next) {
			return n
		}
		word, _, _ := strings.Cut(next, " ")
		length := utf8.RuneCountInString(line)
		needed := length + 1 + utf8.RuneCountInString(word)
		widest = max(widest, length)
		// After a whole sentence, only the lines above can show that there was no more room.
		ended := strings.TrimRight(line, ".!?:") != line
		heading := n == 1 && needed < usualWrapWidth && strings.ToLower(word) != word
		if needed < max(widest*3/4, leastWrapWidth) || heading || ended && (n == 1 || needed <= widest) {
			return n
		}
	}
	return len(lines)
}

// comments turns edited text back into lines. A paragraph that was left alone
// keeps the lines that it had, and the others are broken as the file's are.
func (f flow) comments(text string) (comments []string) {
	if text == "" {
		return nil
	}
	for paragraph := range strings.SplitSeq(text, "\n") {
		lines, untouched := f.lines[paragraph]
		if !untouched {
			lines = f.wrap(paragraph)
		}
		comments = append(comments, lines...)
	}
	return comments
}

func (f flow) wrap(paragraph string) (lines []string) {
	if f.width == 0 || utf8.RuneCountInString(paragraph) <= f.width || unbreakable.MatchString(paragraph) || slices.Contains(f.paragraphs, paragraph) {
		return []string{paragraph}
	}
	for _, word := range strings.Fields(paragraph) {
		if last := len(lines) - 1; last >= 0 && utf8.RuneCountInString(lines[last]+" "+word) <= f.width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
