package cli

import (
	"strings"
	"testing"
)

func TestChoosingAmongSeveralPatterns(t *testing.T) {
	const post = gliderRLE + "And a block:\n2o$2o!\n"
	first := lifescope(t, post, "run", "-", "-o", "-")
	if !strings.HasSuffix(first.stdout, gliderRLE) || !strings.Contains(first.stderr, "warning: line 4: another pattern") || !strings.Contains(first.stderr, "--pattern N") {
		t.Errorf("with no choice, got %+v", first)
	}
	if second := lifescope(t, post, "identify", "-", "--pattern", "2", "--json"); !strings.Contains(second.stdout, "xs4_33") || second.stderr != "" {
		t.Errorf("the second gives %+v", second)
	}
	if third := lifescope(t, post, "run", "-", "--pattern", "3"); third.code != 1 || !strings.Contains(third.stderr, "no pattern 3: the text holds 2") {
		t.Errorf("the third gives %+v", third)
	}
	if none := lifescope(t, post, "run", "-", "--pattern", "0"); none.code != 2 {
		t.Errorf("number 0 gives %+v", none)
	}
}
