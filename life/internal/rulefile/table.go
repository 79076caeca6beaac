package rulefile

import (
	"errors"

	"lifescope/life/internal/ruletree"
)

func readTable(s section) (ruletree.Tree, error) {
	return ruletree.Tree{}, atLine(s.line, errors.New("only @TREE rules are read"))
}
