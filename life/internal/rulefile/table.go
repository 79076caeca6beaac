package rulefile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lifescope/life/internal/ruletree"
)

// table is a @TABLE section as it is written.
type table struct {
	line        int // of the heading
	states      int
	hood        *neighbourhood
	symmetry    *symmetry
	variables   map[string]*variable
	transitions []transition
	plain       [256]*variable
	rows        int64 // that the transitions stand for
}

// variable is a list of states. A plain state is a variable with no name and one value.
type variable struct {
	name   string
	values []uint8
	set    stateSet
}

// transition is one line of a table.
type transition struct {
	line    int
	entries []*variable // the centre, the ring and the result
	bound   []*variable // those named twice or more, in the order of their names
}

// maxRows limits what bound variables and symmetries make of a table's lines. Under permute a binding is one row.
const maxRows = 1_000_000

func readTable(s section) (ruletree.Packed, error) {
	t, err := parseTable(s)
	if err != nil {
		return ruletree.Packed{}, err
	}
	return t.compile()
}

func parseTable(s section) (*table, error) {
	t := &table{line: s.line, variables: map[string]*variable{}}
	for number, line := range s.lines() {
		var err error
		switch key, value, isSetting := strings.Cut(line, ":"); {
		case isSetting && !isVariable(line) && !strings.Contains(key, ","):
			err = t.setting(strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value))
		case t.missing() != nil:
			err = t.missing()
		case isVariable(line):
			err = t.variable(words(line, "={},")[1:])
		default:
			err = t.transition(number, line)
		}
		if err != nil {
			return nil, atLine(number, err)
		}
	}
	if err := t.missing(); err != nil {
		return nil, atLine(s.line, err)
	}
	return t, nil
}

func isVariable(line string) bool {
	return len(line) > 3 && strings.EqualFold(line[:3], "var") && (line[3] == ' ' || line[3] == '\t')
}

func words(line, separators string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(separators, r) })
}

func (t *table) missing() error {
	switch {
	case t.states == 0:
		return errors.New("the table must first give its n_states")
	case t.hood == nil:
		return errors.New("the table must first give its neighborhood")
	case t.symmetry == nil:
		return errors.New("the table must first give its symmetries")
	}
	return nil
}

func (t *table) setting(key, value string) (err error) {
	if len(t.transitions) > 0 {
		return fmt.Errorf("%s must come before the transitions: a table has one of each setting", quoted(key))
	}
	switch key {
	case "n_states":
		if len(t.variables) > 0 {
			return errors.New("n_states must come before the variables")
		}
		t.states, err = stateCount(value)
	case "neighborhood", "neighbourhood":
		t.hood, err = neighbourhoodNamed(value)
		t.symmetry = nil
	case "symmetries":
		if t.hood == nil {
			return errors.New("neighborhood must come before symmetries")
		}
		t.symmetry, err = t.hood.symmetryNamed(value)
	default:
		return fmt.Errorf("%s is none of n_states, neighborhood and symmetries", quoted(key))
	}
	return err
}

// variable reads the words after "var".
func (t *table) variable(words []string) error {
	if len(words) < 2 {
		return errors.New("write a variable like var a={0,1}")
	}
	v := &variable{name: words[0]}
	for _, word := range words[1:] {
		part, err := t.entry(word)
		if err != nil {
			return err
		}
		for _, state := range part.values {
			if !v.set.has(state) {
				v.values = append(v.values, state)
				v.set.add(state)
			}
		}
	}
	t.variables[v.name] = v
	return nil
}

func (t *table) entry(word string) (*variable, error) {
	if v, ok := t.variables[word]; ok {
		return v, nil
	}
	state, err := strconv.ParseUint(word, 10, 31)
	switch {
	case strings.ContainsAny(word, "{}"):
		return nil, errors.New("a list of states needs a var line of its own")
	case err != nil:
		return nil, fmt.Errorf("%s is neither a state nor a variable defined above", quoted(word))
	case int(state) >= t.states:
		return nil, noSuchState(int(state), t.states)
	}
	if t.plain[state] == nil {
		t.plain[state] = &variable{values: []uint8{uint8(state)}}
		t.plain[state].set.add(uint8(state))
	}
	return t.plain[state], nil
}

func (t *table) transition(number int, line string) error {
	count := len(t.hood.ring) + 2
	parts := words(line, ",")
	if t.states <= 10 && len(parts) < count && !strings.Contains(line, ",") && strings.Trim(parts[0], "0123456789") == "" {
		parts = strings.Split(strings.Join(parts, ""), "") // a digit for each entry
	}
	if len(parts) < count {
		return fmt.Errorf("a transition has the cell, its %d neighbours and the new state, which makes %d entries and not %d", count-2, count, len(parts))
	}
	tr := transition{line: number, entries: make([]*variable, 0, count)}
	for _, word := range parts[:count] {
		v, err := t.entry(word)
		if err != nil {
			return err
		}
		if len(v.values) > 1 && slices.Contains(tr.entries, v) && !slices.Contains(tr.bound, v) {
			tr.bound = append(tr.bound, v)
		}
		tr.entries = append(tr.entries, v)
	}
	if result := tr.entries[count-1]; len(result.values) > 1 && !slices.Contains(tr.bound, result) {
		return fmt.Errorf("the new state %s has several values, and no other entry says which", quoted(result.name))
	}
	slices.SortFunc(tr.bound, func(a, b *variable) int { return strings.Compare(a.name, b.name) })
	rows := int64(len(t.symmetry.images))
	for _, v := range tr.bound {
		rows *= int64(len(v.values))
	}
	t.rows += rows
	if t.rows > maxRows {
		return fmt.Errorf("the table is too large: its bound variables and symmetries make more than the limit of %d million transitions", maxRows/1_000_000)
	}
	t.transitions = append(t.transitions, tr)
	return nil
}

// bindings yields the entries of the line for each value of its bound variables. The first of them changes fastest.
func (tr transition) bindings(yield func([]stateSet) bool) {
	sets, chosen := make([]stateSet, len(tr.entries)), make([]int, len(tr.bound))
	for {
		for i, v := range tr.entries {
			sets[i] = v.set
			if at := slices.Index(tr.bound, v); at >= 0 {
				sets[i] = stateSet{}
				sets[i].add(v.values[chosen[at]])
			}
		}
		if !yield(sets) {
			return
		}
		at := 0
		for ; at < len(chosen) && chosen[at] == len(tr.bound[at].values)-1; at++ {
			chosen[at] = 0
		}
		if at == len(chosen) {
			return
		}
		chosen[at]++
	}
}
