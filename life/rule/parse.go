package rule

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

const digits = "0123456789"

// Parse reads a rule in any common spelling: "B3/S23", "b3s23", "23/3",
// "HighLife", "B2/S34H", "B2-a/S12", "B3/S23:T30,20", "R1,C2,S2-3,B3".
// Case and blanks do not matter.
//
// A rule of any other family gives an error that names the family and matches
// errors.ErrUnsupported. ParseAny reads most of those.
func Parse(s string) (Rule, error) {
	text := strings.ToLower(strings.Join(strings.Fields(s), ""))
	if text == "" {
		return Rule{}, errors.New("the rule is empty: write one like B3/S23")
	}
	r, err := parseLowerCase(text)
	if err == nil && r.hasHexagonalLetters() {
		err = beyondParse("a non-totalistic rule on a hexagonal grid")
	}
	if err != nil {
		return Rule{}, fmt.Errorf("%s %w", printable(s), err)
	}
	return r, nil
}

func parseLowerCase(text string) (Rule, error) {
	if r, ok := parseRangeOne(text); ok {
		return r, nil
	}
	body, suffix, bounded := strings.Cut(text, ":")
	body = cmp.Or(spellings()[nameKey(body)], body)
	r, err := parseConditions(body)
	if err != nil {
		return Rule{}, explain(body, err)
	}
	if bounded {
		r.grid, err = parseGrid(suffix)
	}
	return r, err
}

// parseConditions reads the part of a lower-case rule before any colon.
func parseConditions(text string) (Rule, error) {
	var r Rule
	if rest, ok := strings.CutSuffix(text, "v"); ok {
		text, r.neighbourhood = rest, vonNeumann
	} else if rest, ok := strings.CutSuffix(text, "h"); ok {
		text, r.neighbourhood = rest, hexagonal
	}
	birthText, survivalText, err := splitLists(text)
	if err != nil {
		return Rule{}, err
	}
	birth, err := parseList(birthText, r.neighbourhood)
	if err != nil {
		return Rule{}, err
	}
	survival, err := parseList(survivalText, r.neighbourhood)
	if err != nil {
		return Rule{}, err
	}
	r.birthChange, r.survivalChange = birth.xor(lifeBirth()), survival.xor(lifeSurvival())
	return r, nil
}

// splitLists finds the birth and survival lists. With no B or S, survival comes first.
func splitLists(text string) (birth, survival string, err error) {
	lists := strings.Split(strings.NewReplacer("_", "/", `\`, "/", ",s", "/s", ",b", "/b").Replace(text), "/")
	// A Generations rule with two states is an ordinary rule.
	if len(lists) == 3 && strings.TrimLeft(lists[2], "cg") == "2" {
		lists = lists[:2]
	}
	if len(lists) == 1 && strings.IndexAny(text, "bs") == 0 {
		if second := 1 + strings.IndexAny(text[1:], "bs"); second > 0 {
			lists = []string{text[:second], text[second:]}
		} else {
			lists = append(lists, "")
		}
	}
	if len(lists) != 2 {
		return "", "", malformed("write one like B3/S23, or a name like HighLife")
	}
	survival, birth = lists[0], lists[1]
	if strings.HasPrefix(survival, "b") || strings.HasPrefix(birth, "s") {
		birth, survival = survival, birth
	}
	return strings.TrimPrefix(birth, "b"), strings.TrimPrefix(survival, "s"), nil
}

// parseList reads neighbour counts, each with optional Hensel letters.
func parseList(text string, hood neighbourhood) (conditions, error) {
	var list conditions
	var minus [len(list)]bool // the count has come with a minus
	for text != "" {
		if !strings.Contains(digits, text[:1]) {
			return list, malformed(fmt.Sprintf("%q stands where a number of neighbours belongs", []rune(text)[0]))
		}
		count := int(text[0] - '0')
		if count > hood.size() {
			return list, malformed(fmt.Sprintf("a cell has only %d neighbours, not %d", hood.size(), count))
		}
		text = text[1:]
		end := strings.IndexAny(text+"0", digits)
		if end > 0 && hood == vonNeumann {
			return list, unsupported("a non-totalistic rule on the von Neumann neighbourhood")
		}
		chosen, err := parseLetters(count, text[:end], hood)
		if err != nil {
			return list, err
		}
		inverse := strings.HasPrefix(text, "-")
		adds := chosen&^list[count] != 0
		switch {
		case inverse && minus[count]:
			list[count] &= chosen
		case list[count] != 0 && (inverse || adds && (minus[count] || end == 0)):
			return list, malformed(fmt.Sprintf("%d comes twice in ways that programs read differently: give it once, with all its letters", count))
		default:
			list[count] |= chosen
		}
		minus[count] = minus[count] || inverse
		text = text[end:]
	}
	return list, nil
}

func parseLetters(count int, text string, hood neighbourhood) (uint16, error) {
	if text == "" {
		return everyLetter(count), nil
	}
	text, inverse := strings.CutPrefix(text, "-")
	if text == "" {
		return 0, malformed(fmt.Sprintf("letters must follow %d-", count))
	}
	var chosen uint16
	for _, letter := range text {
		index := strings.IndexRune(hood.lettersOf(count), letter)
		if index < 0 {
			allowed := "no letters"
			if hood.lettersOf(count) != "" {
				allowed = "only the letters " + hood.lettersOf(count)
			}
			return 0, malformed(fmt.Sprintf("%q cannot follow %d, which takes %s", letter, count, allowed))
		}
		chosen |= hood.letter(count, index)
	}
	if inverse {
		chosen ^= everyLetter(count)
	}
	return chosen, nil
}
