package decode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"strconv"

	"lifescope/life"
	"lifescope/life/internal/quad"
	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/plane"
)

// Macrocell lists the distinct nodes of a quadtree, one a line, each made of
// earlier ones. The last is the root.

// BlockLevel is that of the 8×8 bitmaps that a two-state file starts from.
const BlockLevel = 3

// maxLevel is the limit on a node's level.
const maxLevel = 255

// fileNode is a node as the file has it.
type fileNode struct {
	// quarters are node numbers. In a bitmap the first two hold the cells instead, 8 bits a row.
	// Otherwise those of level 1 are states.
	quarters [4]uint32
	level    uint8
	bitmap   bool
	live     bool // some cell is alive
	lastRow  bool // some cell of the bottom row is alive
}

func blockNode(level uint8, cells uint64) fileNode {
	return fileNode{
		quarters: [4]uint32{uint32(cells), uint32(cells >> 32)},
		level:    level, bitmap: true, live: cells != 0, lastRow: cells>>56 != 0,
	}
}

func (n *fileNode) block() uint64 { return uint64(n.quarters[0]) | uint64(n.quarters[1])<<32 }

// fileNodes is indexed by node number; node 0 is the empty square of any level.
type fileNodes []fileNode

// join returns the node of a level above 1 with these quarters.
func (nodes fileNodes) join(level uint8, quarters [4]uint32) fileNode {
	if level <= BlockLevel {
		var cells uint64
		for i, quarter := range quarters {
			cells |= nodes[quarter].block() << ((i&1 + i>>1*8) << (level - 1))
		}
		return blockNode(level, cells)
	}
	return nodes.fork(level, quarters)
}

// fork is join for a node that is no bitmap, however small.
func (nodes fileNodes) fork(level uint8, quarters [4]uint32) fileNode {
	for i, quarter := range quarters {
		if !nodes[quarter].live {
			quarters[i] = 0
		}
	}
	return fileNode{quarters, level, false, quarters != [4]uint32{}, nodes[quarters[2]].lastRow || nodes[quarters[3]].lastRow}
}

type macrocellDecoder struct {
	*States
	planes   int // that the leaves may need
	budget   *limit.Budget
	nodes    fileNodes
	highest  uint8 // the greatest level before the last node
	timeline bool  // the file holds several generations, and the last node is one of them
}

// Macrocell returns a decoder for lines of nodes. In a timeline the last node need not hold all the others.
func Macrocell(budget *limit.Budget, s *States, timeline bool) Decoder {
	return &macrocellDecoder{States: s, planes: quad.PlanesFor(life.State(s.To.States() - 1)), budget: budget, nodes: fileNodes{{}}, timeline: timeline}
}

func (m *macrocellDecoder) Finish() (life.Shape, plane.Rect, error) {
	if root := m.nodes[len(m.nodes)-1]; m.highest >= root.level && m.highest > 0 && !m.timeline {
		return life.Shape{}, plane.Rect{}, errors.New("the last node does not contain the earlier ones: the file is cut short")
	}
	shape, err := buildTree(m.nodes, m.planes, m.budget)
	return shape, shape.Bounds(), err
}

func (m *macrocellDecoder) Lines(text []byte) (at int, err error) {
	for len(text)-at >= room {
		var numbers [5]uint64
		cells, size := leadingBlock((*[room]byte)(text[at:]))
		isBlock := size > 0
		if !isBlock {
			size = leadingNumbers(text[at:], &numbers)
		}
		switch {
		case size == 0 || text[at+size] != '\n':
			return at, nil
		case isBlock:
			err = m.add(blockNode(BlockLevel, cells))
		default:
			err = m.addNumbered(&numbers)
		}
		if err != nil {
			return at, err
		}
		at += size + 1
	}
	return at, nil
}

// leadingNumbers reads five numbers with one blank between them, and returns their size, or 0 if they are not there.
func leadingNumbers(text []byte, numbers *[5]uint64) int {
	at := 0
	for i := range numbers {
		value, size := leadingDigits(text[at:])
		at += size + 1
		if size == 0 || i < len(numbers)-1 && text[at-1] != ' ' {
			return 0
		}
		numbers[i] = value
	}
	return at - 1
}

// room is more than the longest line that is read the fast way, and its look-ahead.
const room = 80

// leadingBlock reads as much of an 8×8 bitmap as is there and fits, a row at a time.
func leadingBlock(text *[room]byte) (cells uint64, size int) {
	const ones, gather = 0x0101010101010101, 0x0102040810204080
	for y := range 8 {
		// A star differs from a dot only in bit 2.
		row := binary.LittleEndian.Uint64(text[size:])
		length := bits.TrailingZeros64((row|4*ones)^'.'*ones) / 8
		stars := ^row >> 2 & ones & (1<<(8*length) - 1)
		cells |= stars * gather >> 56 << (8 * y)
		size += length
		if text[size] != '$' {
			break
		}
		size++
	}
	return cells, size
}

func (m *macrocellDecoder) Line(text []byte, _ bool) error {
	fields := bytes.FieldsFunc(text, chars.IsBlank)
	if !chars.IsDigit(text[0]) {
		text = bytes.Join(fields, nil)
		var padded [room]byte
		copy(padded[:], text)
		cells, size := leadingBlock(&padded)
		if size < len(text) {
			return fmt.Errorf("expected at most 8 rows of 8 cells, written with . * and $, but found %s", chars.Excerpt(text))
		}
		return m.add(blockNode(BlockLevel, cells))
	}
	var numbers [5]uint64
	for i := range numbers {
		err := strconv.ErrSyntax
		if len(fields) == len(numbers) {
			numbers[i], err = strconv.ParseUint(string(fields[i]), 10, 64)
		}
		if errors.Is(err, strconv.ErrSyntax) {
			return fmt.Errorf("expected five numbers, a level and four quarters, but found %s", chars.Excerpt(text))
		}
	}
	return m.addNumbered(&numbers)
}

func (m *macrocellDecoder) add(n fileNode) error {
	if len(m.nodes) == cap(m.nodes) {
		// A node takes this much here and in treeBuilder, counting the copies left behind by growth.
		const bytesPerNode = 64
		more := max(len(m.nodes), 64)
		if err := m.budget.Spend(int64(more) * bytesPerNode); err != nil {
			return err
		}
		m.nodes = append(make(fileNodes, 0, len(m.nodes)+more), m.nodes...)
	}
	m.highest = max(m.highest, m.nodes[len(m.nodes)-1].level)
	m.nodes = append(m.nodes, n)
	return nil
}

// addNumbered adds the node of a line that holds a level and four quarters.
func (m *macrocellDecoder) addNumbered(numbers *[5]uint64) error {
	level := numbers[0]
	switch {
	case level == 0:
		return errors.New("a node cannot have level 0")
	case level == 1:
		return m.addStates(numbers[1:])
	case level > maxLevel:
		return limit.Errorf("the tree is %d levels deep, and the limit is %d", level, maxLevel)
	}
	var quarters [4]uint32
	for i, number := range numbers[1:] {
		if number >= uint64(len(m.nodes)) || number > math.MaxUint32 {
			return fmt.Errorf("node %d refers to node %d, which does not come before it", len(m.nodes), number)
		}
		if found := m.nodes[number].level; uint64(found) != level-1 && number != 0 {
			return fmt.Errorf("a node of level %d needs quarters of level %d, but node %d has level %d", level, level-1, number, found)
		}
		quarters[i] = uint32(number)
	}
	if m.planes > 1 {
		return m.add(m.nodes.fork(uint8(level), quarters))
	}
	return m.add(m.nodes.join(uint8(level), quarters))
}

// Single reports whether exactly one quarter is not empty.
func Single[T comparable](quarters [4]T) bool {
	var empty T
	filled := 0
	for _, quarter := range quarters {
		if quarter != empty {
			filled++
		}
	}
	return filled == 1
}
