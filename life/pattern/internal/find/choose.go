package find

import (
	"errors"
	"fmt"
	"slices"

	"lifescope/life/pattern/internal/report"
)

// choose returns every pattern, or the one with this index. The first of the best
// rank has index 0, and the others follow in the order of the text.
func (f *finder) choose(index int, all bool) ([]*Pattern, error) {
	const bytesPerPattern = 1 << 10
	var best *Pattern
	var others []*Pattern // in Read, nil for those that were passed over
	bestAt, secondLine := 0, 0
	for {
		p, err := f.next()
		if err != nil {
			return nil, report.AtLine(f.lines.number, err)
		}
		if p == nil {
			break
		}
		// Whether the best comes earlier or later, and so which of two has the index, shows only at the end.
		at, better := len(others), best == nil || p.rank < best.rank
		p.wanted = all || index == 0 && better || index > 0 && (at == index || at == index-1)
		if better {
			best, bestAt = p, at
		}
		if at == 1 {
			secondLine = p.Line
		}
		spent := f.Budget.Spent()
		f.readCells(p)
		// A fault in the rule alone leaves it worth telling how many patterns there are.
		if !all && index == 0 && p == best && p.rank == sure && p.Err != nil && p.interruption.Text == "" && !errors.Is(p.Err, errors.ErrUnsupported) {
			return nil, p.Err
		}
		f.readCells(p)
		if !p.wanted || p.Err != nil {
			f.Budget.GiveBack(spent)
		}
		others = append(others, nil)
		if p.wanted {
			others[at] = p
			if err := f.Budget.Spend(bytesPerPattern); err != nil {
				return nil, err
			}
		}
	}
	ordered := append([]*Pattern{best}, slices.Delete(others, bestAt, bestAt+1)...)
	switch {
	case all:
		return ordered, nil
	case index < 0 || index >= len(ordered):
		return nil, fmt.Errorf("there is no pattern %d: the text holds %d", index+1, len(ordered))
	case index == 0 && bestAt > 0:
		best.WarnAt(f.firstLine, "another pattern begins here; only the one on line %d was read", best.Line)
	case index == 0 && len(ordered) > 1:
		best.WarnAt(secondLine, "another pattern begins here; only the first was read")
	}
	return ordered[index : index+1], nil
}
