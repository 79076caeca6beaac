package rulefile

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"lifescope/life/internal/ruletree"
)

// treeReader reads a @TREE section.
type treeReader struct {
	states, declared int
	inputs           []int
	builder          *ruletree.Builder
	nodes            []treeNode
	entries          []uint32
}

type treeNode struct {
	level  uint8
	offset uint32
}

func readTree(s section) (ruletree.Packed, error) {
	var t treeReader
	last := s.line
	for number, line := range s.lines() {
		read := t.node
		if strings.Contains(line, "=") {
			read = t.setting
		}
		if err := read(line); err != nil {
			return ruletree.Packed{}, atLine(number, err)
		}
		last = number
	}
	tree, err := t.finish()
	if err != nil {
		return ruletree.Packed{}, atLine(last, err)
	}
	return tree.Pack(), nil
}

func (t *treeReader) setting(line string) error {
	key, text, _ := strings.Cut(line, "=")
	key = strings.ToLower(strings.TrimSpace(key))
	value, err := strconv.Atoi(strings.TrimSpace(text))
	switch {
	case t.builder != nil:
		return fmt.Errorf("%s must come before the nodes", quoted(key))
	case key == "num_states":
		t.states, err = stateCount(text)
		return err
	case key == "num_nodes":
		if err != nil || value < 1 {
			return errors.New("num_nodes must be a number above 0")
		}
		t.declared = value
	case key != "num_neighbors" && key != "num_neighbours":
		return fmt.Errorf("%s is none of num_states, num_neighbors and num_nodes", quoted(key))
	case value == 4:
		t.inputs = []int{ruletree.N, ruletree.W, ruletree.E, ruletree.S, ruletree.Centre}
	case value == 8:
		t.inputs = []int{ruletree.NW, ruletree.NE, ruletree.SW, ruletree.SE, ruletree.N, ruletree.W, ruletree.E, ruletree.S, ruletree.Centre}
	default:
		return errors.New("num_neighbors must be 4 or 8")
	}
	return nil
}

func stateCount(text string) (int, error) {
	states, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || states < 2 || states > 256 {
		return 0, fmt.Errorf("a rule has 2 to 256 states, not %s", quoted(strings.TrimSpace(text)))
	}
	return states, nil
}

func (t *treeReader) node(line string) error {
	if t.states == 0 || t.inputs == nil || t.declared == 0 {
		return errors.New("num_states, num_neighbors and num_nodes must come before the nodes")
	}
	if t.builder == nil {
		t.builder = ruletree.NewBuilder(t.states, t.inputs)
	}
	t.entries = t.entries[:0]
	for word := range strings.FieldsSeq(line) {
		value, err := strconv.ParseUint(word, 10, 31)
		if err != nil {
			return fmt.Errorf("%s stands where a number belongs", quoted(word))
		}
		t.entries = append(t.entries, uint32(value))
	}
	level, entries := int(t.entries[0]), t.entries[1:]
	switch {
	case len(entries) != t.states:
		return fmt.Errorf("a node has its level and %d values, but this has %d", t.states, len(entries))
	case level < 1 || level > len(t.inputs):
		return fmt.Errorf("a node's level is 1 to %d, not %d", len(t.inputs), level)
	case t.builder.Count()*t.states > ruletree.MaxEntries:
		return ruletree.ErrTooLarge
	}
	for i, value := range entries {
		switch {
		case level == 1 && int(value) >= t.states:
			return noSuchState(int(value), t.states)
		case level == 1:
		case int(value) >= len(t.nodes) || int(t.nodes[value].level) != level-1:
			return fmt.Errorf("%d is not an earlier node of level %d", value, level-1)
		default:
			entries[i] = t.nodes[value].offset
		}
	}
	t.nodes = append(t.nodes, treeNode{uint8(level), t.builder.Node(len(t.inputs)-level, entries)})
	return nil
}

func noSuchState(state, states int) error {
	return fmt.Errorf("there is no state %d: the rule's states are 0 to %d", state, states-1)
}

func (t *treeReader) finish() (ruletree.Tree, error) {
	if len(t.nodes) == 0 {
		return ruletree.Tree{}, errors.New("the tree has no nodes")
	}
	if len(t.nodes) != t.declared {
		return ruletree.Tree{}, fmt.Errorf("the tree has %d nodes, but num_nodes is %d", len(t.nodes), t.declared)
	}
	root := t.nodes[len(t.nodes)-1]
	if int(root.level) != len(t.inputs) {
		return ruletree.Tree{}, fmt.Errorf("the last node is the root, so its level must be %d", len(t.inputs))
	}
	tree := t.builder.Tree(root.offset)
	if tree.Next([9]uint8{}) != 0 {
		return ruletree.Tree{}, errBackground
	}
	return tree, nil
}
