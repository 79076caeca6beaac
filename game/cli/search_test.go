package cli

import (
	"context"
	"strings"
	"testing"
)

func TestSearchPrintsItsTally(t *testing.T) {
	r := lifescope(t, "", "search", "--seed", "k_lifescope", "--soups", "1", "--json")
	const want = `{"rule":"B3/S23","symmetry":"C1","seed":"k_lifescope","soups":1,"first":0,"next":1,"objects":[{"apgcode":"xp2_7","name":"blinker","count":2,"samples":[0]},`
	if r.code != 0 || !strings.HasPrefix(r.stdout, want) {
		t.Errorf("got %+v", r)
	}
	r = lifescope(t, "", "search", "--seed", "k_lifescope", "--first", "1", "--soups", "1")
	if !strings.HasPrefix(r.stdout, "1 soup in B3/S23, C1, from k_lifescope1 to k_lifescope1\n21 objects") {
		t.Errorf("got %+v", r)
	}
}

func TestAnInterruptedSearchSaysHowToGoOn(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r := lifescopeUntil(ctx, "", "search", "--seed", "k_", "--first", "7", "--json")
	if r.code != 1 || !strings.Contains(r.stdout, `"next":7,"objects":[]`) || !strings.Contains(r.stderr, "with --first 7") {
		t.Errorf("got %+v", r)
	}
	r = lifescopeUntil(ctx, "", "search")
	if !strings.Contains(r.stderr, "with --seed k_") {
		t.Errorf("the random root is not given: %+v", r)
	}
}

func TestSearchRefusesWithTheCause(t *testing.T) {
	for args, cause := range map[string]string{
		"search --symmetry D3": "D8_4", "search --soups 0": "1 or more", "search --first -1": "whole number", "search --first 5": "--seed",
		"search --seed k_ --first 2^62 --soups 2^62": "together",

		"search --rule 345/2/4": "4 states", "search --threads 0": "1 or more", "search k_": "--seed", "soup": "SEED", "soup k_0 --rule B3/S23:T8,8": "does not fit",
	} {
		if r := lifescope(t, "", strings.Fields(args)...); r.code != 2 || r.stdout != "" || !strings.Contains(r.stderr, cause) {
			t.Errorf("%s gives %+v", args, r)
		}
	}
}

func TestOnlyACommandThatHasFormatSuggestsIt(t *testing.T) {
	for args, want := range map[string]bool{"run glider": true, "soup k_0": false, "collide glider block": false} {
		if r := lifescope(t, "", strings.Fields(args+" -o a.png")...); r.code != 2 || strings.Contains(r.stderr, "--format") != want {
			t.Errorf("%s gives %+v", args, r)
		}
	}
}

func TestSoupWritesWhatSearchRuns(t *testing.T) {
	soup := lifescope(t, "", "soup", "k_lifescope0")
	if !strings.Contains(soup.stdout, "\n2o5b6o2bo$2b2o5bobob2o$") {
		t.Fatalf("got %+v", soup)
	}
	if r := lifescope(t, soup.stdout, "census", "-"); !strings.Contains(r.stdout, "in 4 objects") {
		t.Errorf("got %+v", r)
	}
}
