package spelling

import (
	"slices"
	"strings"
	"unicode"

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/rule"
)

const longestName = 3 // words

// Differs reports whether the text gives another rule than own. Marks, and a grid that it leaves out, make no difference.
func Differs(text string, own rule.Rule) bool {
	if NamesTable(text, own) {
		return false
	}
	r, err := Parse(text)
	r, own = Unmarked(r), Unmarked(own)
	unbounded, _, _ := strings.Cut(own.String(), ":")
	return err != nil || r != own && r.String() != unbounded
}

// OtherIn returns the first mention in a line of a rule that differs from own, or "".
func OtherIn(line string, own rule.Rule) string {
	line = line[:min(len(line), 1000)]
	words := strings.Fields(strings.ReplaceAll(line, "|", " "))
	if mention := unusualSpelling().FindString(line); mention != "" {
		return mention
	}
	for i := range words {
		mentions := mentionsAt(words, i)
		if at := slices.IndexFunc(mentions, func(m string) bool { return m != "" && Differs(m, own) }); at >= 0 {
			return mentions[at]
		}
	}
	if title := TrimPunctuation(line); len(words) <= longestName && (rule.Misspelt(title) != "" || len(words) == 1 && unknownName().MatchString(title)) && !IsRule(title) {
		return title
	}
	return inWords(line, own)
}

// inWords returns a rule other than own that a line calls a rule or, in place of Life, describes.
func inWords(line string, own rule.Rule) string {
	// The expressions are slow, and few lines have their signs.
	lower, plain := strings.ToLower(line), own == rule.Rule{}
	has := func(signs ...string) bool {
		return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(lower, sign) })
	}
	if has("rule") {
		match := calledARule().FindStringSubmatch(line)
		if name := TrimPunctuation(strings.Join(match[min(len(match), 1):], "")); name != "" && Differs(name, own) {
			return name
		}
	}
	if plain && has("surviv", "s=", "s =", "/s") {
		match := countLists().FindStringSubmatch(line)
		if match != nil && Differs(separators().ReplaceAllString("B"+match[2]+"/S"+match[3], ""), own) {
			return match[1]
		}
	}
	if plain && has(" tor") {
		return torus().FindString(line)
	}
	return ""
}

const countList = `[ :=]*(?:on |with )?(\d(?:(?:, ?| or | and )\d)+|\d+)`

var (
	// calledARule matches a name with a capital in "Rule: Foo Bar", "the rule is Foo" or "in the Foo rule".
	calledARule = chars.Expression(`^(?i:rule): +([A-Z]\S*(?: \S+){0,2})$|\b(?i:rule(?: is)?)\W+([A-Z]\S*)$|\b(?i:in|under|using|with|for) the ([A-Z]\S+) rule\b`)
	// countLists matches "Birth 36, survival 23", "B3,6/S2,3" and the like.
	countLists = chars.Expression(`(?i)\b((?:b|born|births?)` + countList + `\W*(?:s|surviv[a-z]*)` + countList + `)\b(?:[^-]|$)`)
	separators = chars.Expression(`[ ,a-z]`)
	torus      = chars.Expression(`(?i)\d+ ?(x|×|by) ?\d+ tor(us|oid)`)
	// unknownName matches the ways in which rules are named, as in PhotonLife and W111.
	unknownName = chars.Expression(`^(\w*[a-z](Life|History)|W\d{1,3})$`)
	// unusualSpelling matches a line that is Wolfram's "Rule 110", or begins with a rule in the wrong characters.
	unusualSpelling = chars.Expression(`^(?i:(wolfram('s)? )?rule \d{2,3}:?$|в\d+/s\d*|b\d+[／∕⁄]s\d*)`)
	// oddEnding matches a rule with a tail that is too short to be a word, or is joined right on.
	oddEnding = chars.Expression(`(?i)\bb\d*/s\d+([-_+*^~]+[a-z\d]{0,2}$|[a-z]{2}\w*)`)
	// objectWord matches what follows a rule's name in a title such as "Seeds glider".
	objectWord = chars.Expression(`(?i)^(rule|(glider|(space)?ship|oscillator|gun|puffer|rake|replicator|breeder|wick|soup|pattern|object)s?|still|p\d+|\d*c/\d+\w?)$`)
)

// mentionsAt returns what may be rules, beginning in one word of a line. Some are empty.
func mentionsAt(words []string, i int) []string {
	word := TrimPunctuation(words[i])
	mentions := spelledIn(word)
	if len(mentions) == 0 && !strings.Contains(word, "/C") {
		mentions = spelledIn(strings.ReplaceAll(word, "_", " ")) // as in a file's name
	}
	word = word[strings.LastIndexAny(word, "=:")+1:]
	// Many names are ordinary words, and digits may be a date, so they need a sign of being meant.
	lead := ""
	if i > 0 {
		lead = strings.ToLower(TrimPunctuation(words[i-1]))
	}
	surelyLed := lead == "in" || lead == "rule" || lead == "under"
	led := surelyLed || lead == "for" || lead == "from"
	if len(word) > len("2/3") && strings.Contains(word, "/") {
		likely := strings.Count(word, "/") == 1 && (len(word) > len("12/25") || strings.HasPrefix(word, "23/"))
		if led || likely || len(words) == 1 || slices.ContainsFunc(words, func(w string) bool { return strings.Contains(w, "rule") }) {
			mentions = append(mentions, Alone([]byte(word)))
		}
		if chars.HasPrefixFold(word, "b") {
			mentions = append(mentions, oddEnding().FindString(word))
		}
	}
	telling := len(word) > len("life") && strings.EqualFold(word[len(word)-len("life"):], "life") || word == "Day"
	if word == "" || !telling && !surelyLed && !unicode.IsUpper(rune(word[0])) {
		return mentions
	}
	apart := i == 0 && !strings.ContainsAny(words[0], ":=") || words[i][0] == '(' || i > 0 && strings.ContainsAny(words[i-1][len(words[i-1])-1:], "-,")
	last := min(len(words), i+longestName)
	if strings.HasSuffix(words[i], ",") {
		last = i + 1
	}
	for end := last; end > i; end-- {
		if !led && !telling && (end == len(words) && !apart || end < len(words) && !objectWord().MatchString(TrimPunctuation(words[end]))) {
			continue
		}
		name := TrimPunctuation(word + " " + strings.Join(words[i+1:end], " "))
		known := IsRule(name) || MarksOf(name) != rule.TwoState
		if known && (len(name) > 3 || len(name) == 3 && name[0] == 'W') && name != "History" && name != "Super" {
			return append(mentions, name)
		}
	}
	return mentions
}
