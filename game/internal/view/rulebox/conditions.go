package rulebox

import (
	"slices"
	"strconv"
	"strings"

	"lifescope/game/internal/text"
	"lifescope/life/rule"
)

// The two lists of a rule.
const (
	birth = iota
	survival
)

// neighbourhood is one in which rules can be written by counts and letters.
type neighbourhood struct {
	name, suffix string
	size         int
	letters      [5]string // for 0 to 4 neighbours; more mirror fewer
}

func neighbourhoods() []neighbourhood {
	return []neighbourhood{
		{"8 round it", "", 8, [5]string{"", "ce", "cekain", "cekainyqjr", "cekainyqjrtwz"}},
		{"6, hexagonal", "H", 6, [5]string{"", "", "omp", "omp"}},
		{"4 beside it", "V", 4, [5]string{}},
	}
}

// nameless stands for all the arrangements of a count that has no letters.
const nameless = "*"

func (n neighbourhood) lettersOf(count int) string {
	if letters := n.letters[min(count, n.size-count)]; letters != "" {
		return letters
	}
	return nameless
}

// conditions is a rule taken apart for the toggles.
type conditions struct {
	chosen [2][9]string // the letters, by list and count
	hood   neighbourhood
	states int    // 2 unless cells fade
	family string // "History" and the like, or ""
	grid   string // with its colon
}

// conditionsOf reads the spelling, since with B0 a rule's table is not what is written.
func conditionsOf(r rule.Rule) (c conditions, ok bool) {
	if r.IsMap() || r.Family() == rule.Ranged {
		return c, false
	}
	base := r.Base().OnGridOf(rule.Rule{}).String()
	c.states = 2
	if r.Family() == rule.Generations {
		c.states = r.States()
	} else if r.Family() != rule.TwoState {
		c.family = r.Family().String()
	}
	if _, grid, bounded := strings.Cut(r.String(), ":"); bounded {
		c.grid = ":" + grid
	}
	for _, hood := range neighbourhoods() {
		if strings.HasSuffix(base, hood.suffix) {
			c.hood = hood
		}
	}
	born, survives, _ := strings.Cut(strings.TrimSuffix(base[len("B"):], c.hood.suffix), "/S")
	c.read(birth, born)
	c.read(survival, survives)
	return c, true
}

func (c *conditions) read(list int, spelling string) {
	for spelling != "" {
		end := strings.IndexAny(spelling[1:]+"0", "012345678") + 1
		count, named := int(spelling[0]-'0'), spelling[1:end]
		except := named == "" || named[0] == '-'
		for _, letter := range c.hood.lettersOf(count) {
			if strings.ContainsRune(named, letter) != except {
				c.chosen[list][count] += string(letter)
			}
		}
		spelling = spelling[end:]
	}
}

func (c conditions) all(list, count int) bool {
	return len(c.chosen[list][count]) == len(c.hood.lettersOf(count))
}

func (c conditions) some(list, count int) bool {
	return c.chosen[list][count] != "" && !c.all(list, count)
}

func (c conditions) byArrangement() bool {
	for count := range c.hood.size + 1 {
		if c.some(birth, count) || c.some(survival, count) {
			return true
		}
	}
	return false
}

func (c *conditions) toggleCount(list, count int) {
	if c.all(list, count) {
		c.chosen[list][count] = ""
	} else {
		c.chosen[list][count] = c.hood.lettersOf(count)
	}
}

func (c *conditions) toggleLetter(list, count int, letter string) {
	chosen := &c.chosen[list][count]
	if strings.Contains(*chosen, letter) {
		*chosen = strings.Replace(*chosen, letter, "", 1)
	} else {
		*chosen += letter
	}
}

// moveTo keeps the counts that another neighbourhood has, but no letters, which would mean something else.
func (c *conditions) moveTo(hood neighbourhood) {
	for list := range c.chosen {
		for count, letters := range c.chosen[list] {
			c.chosen[list][count] = ""
			if letters != "" && count <= hood.size {
				c.chosen[list][count] = hood.lettersOf(count)
			}
		}
	}
	c.hood = hood
}

// spelling is the usual one, if the conditions make a rule.
func (c conditions) spelling() string {
	var lists [2]string
	for list := range lists {
		for count := range c.hood.size + 1 {
			if c.all(list, count) {
				lists[list] += strconv.Itoa(count)
			} else if c.some(list, count) {
				lists[list] += strconv.Itoa(count) + c.chosen[list][count]
			}
		}
	}
	spelling := "B" + lists[birth] + "/S" + lists[survival]
	if c.states > 2 {
		spelling += "/C" + strconv.Itoa(c.states)
	}
	spelling += c.hood.suffix + c.family + c.grid
	if r, err := rule.ParseAny(spelling); err == nil {
		return r.String()
	}
	return spelling
}

// words is "" for an empty list.
func (c conditions) words(list int) string {
	var certain, arranged []int
	for count := range c.hood.size + 1 {
		if c.all(list, count) {
			certain = append(certain, count)
		} else if c.some(list, count) {
			arranged = append(arranged, count)
		}
	}
	switch {
	case arranged == nil:
		return text.Numbers(certain)
	case certain == nil:
		return text.Numbers(arranged) + " (in some arrangements)"
	}
	return text.Numbers(certain) + " (or " + text.Numbers(arranged) + " in some arrangements)"
}

// arrangement returns, as an index of a rule.Table, neighbours that a letter stands for. It asks the parser, so that the two cannot differ.
func (n neighbourhood) arrangement(count int, letter string) int {
	r, err := rule.ParseAny("B" + strconv.Itoa(count) + strings.Trim(letter, nameless) + "/S" + n.suffix)
	if err != nil {
		return 0
	}
	table := r.Table(0)
	return max(slices.Index(table[:], true), 0)
}
