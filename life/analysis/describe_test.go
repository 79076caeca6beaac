package analysis

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/plane"
	"lifescope/life/rule"
)

func figuresOf(d Description) string {
	var periods []string
	for _, c := range d.Cells {
		periods = append(periods, fmt.Sprint(c.Shape.Count(), "p", c.Period))
	}
	text := fmt.Sprintf("mod %d %s %dx%d %v %.2f %.2f %s", d.Mod, d.Symmetry, d.Width, d.Height, periods, d.Volatility(), d.StrictVolatility(), d.MinRule)
	return strings.Join(strings.Fields(text), " ")
}

func TestFiguresOfAPeriod(t *testing.T) {
	for name, test := range map[string]struct {
		s    life.Snapshot
		want string
	}{
		"block":                     {alone(block), "mod 1 D8_4 2x2 [4p1] 0.00 0.00 B/S3a"},
		"blinker":                   {alone(blinker), "mod 1 D4_+1 3x3 [1p1 4p2] 0.80 0.80 B3i/S2i"},
		"glider":                    {alone(glider), "mod 2 C1 3x3 [] 0.00 0.00 B3aijn/S2ae3jnr"},
		"pulsar":                    {alone(pulsar), "mod 3 D8_1 15x15 [24p1 64p3] 0.73 0.73 B3ainq/S2-cn3ejnr"},
		"two periods":               {inLife(at(0, 0, pulsar), at(20, 0, blinker)), "mod 6 C1 24x15 [25p1 4p2 64p3] 0.73 0.00 B3ainq/S2-cn3ejnr"},
		"a block to be":             {alone("OO O."), "mod 1 D8_4 2x2 [4p1] 0.00 0.00 B/S3a"},
		"with marks":                {drawn("LifeHistory", "ACEB"), "mod 1 D4_+1 3x3 [1p1 4p2] 0.80 0.80 B3i/S2i"},
		"beside a wall":             {drawn("LifeHistory", "AAAF"), "mod 0 3x3 [1p1 4p2] 0.80 0.80"},
		"with dying cells":          {drawn("/2/3", "AB AB"), "mod 1 D2_+2 2x2 [] 0.00 0.00 /2a/3"},
		"a glider round a torus":    {inRule("B3/S23:T8,8", at(1, 1, glider)), "mod 2 C1 3x3 [] 0.00 0.00 B3aijn/S2ae3jnr"},
		"a stripe round a torus":    {inRule("B3/S23:T4,2", at(-2, 0, "OOOO")), "mod 0 0x0 [4p1] 0.00 0.00"},
		"stripes in a Klein bottle": {inRule("B3/S23:K4*,4", at(-2, -2, "OOOO .... OOOO")), "mod 0 0x0 [8p1] 0.00 0.00"},
		"a rule with no symmetry":   {inRule(eastMap, at(0, 0, block)), "mod 0 2x2 [] 0.00 0.00"},
		"hexagonal":                 {inRule("B2/S34H", at(0, 0, "OO")), "mod 0 2x3 [4p2] 1.00 1.00"},
		"a table":                   {drawn("WireWorld", ".BAC. C...C .CCC."), "mod 0 5x3 [8p8] 1.00 1.00"},
	} {
		if got := figuresOf(must(Describe(t.Context(), test.s, Options{}))); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestSymmetryNames(t *testing.T) {
	for want, picture := range map[string]string{
		"C1": rPent, "C2_1": "OO. .O. .OO", "C2_2": "OO. .OO", "C2_4": "OOO. .OOO", "C4_1": "...O. OOOO. .O.O. .OOOO .O...", "C4_4": ".O.. ...O O... ..O.",
		"D2_+1": "OOO .O.", "D2_+2": "OOOO .OO.", "D2_x": "OO O.", "D4_+1": blinker, "D4_+2": "OO", "D4_+4": "OOOO OOOO",
		"D4_x1": "O.. .O. ..O", "D4_x4": "O. .O", "D8_1": "O", "D8_4": block,
	} {
		for o := range plane.Orientation(8) {
			if got := symmetryOf(t.Context(), cellsOf(t.Context(), at(0, 0, picture)).turned(t.Context(), o)); got != want {
				t.Errorf("%s in orientation %d is %s, want %s", picture, o, got, want)
			}
		}
	}
}

// worksAlike runs a pattern in its own rule and in another.
func worksAlike(s life.Snapshot, other rule.Rule, generations int64) bool {
	ctx := context.Background()
	here, there, phase := worldOf(s), worldOf(life.Snapshot{Rule: other}), cellsOf(ctx, s.Shape)
	for t := range generations {
		next := here.step(ctx, phase, t)
		if !slices.Equal(next, there.step(ctx, phase, t)) {
			return false
		}
		phase = next
	}
	return true
}

// checkRuleRange changes each transition of both rules in turn. The object must survive just where they differ.
func checkRuleRange(t *testing.T, s life.Snapshot, d Description) {
	ends := [2]rule.Rule{must(rule.ParseAny(d.MinRule)), must(rule.ParseAny(d.MaxRule))}
	tables, all := [2]rule.Table{ends[0].Table(0), ends[1].Table(0)}, isotropicTransitions()
	for end, table := range tables {
		if !worksAlike(s, ends[end], d.Period) {
			t.Errorf("%s does not work in %v", d.Apgcode, ends[end])
		}
		for changed := 1; changed < 2*len(all); changed++ { // all but B0
			var spelling [2]string
			var optional bool
			for i := range 2 * len(all) {
				block := all[i/2].blocks[0] | i%2*centreBit
				if table[block] != (i == changed) {
					spelling[i%2] += all[i/2].name
				}
				optional = optional || i == changed && tables[0][block] != tables[1][block]
			}
			other := must(rule.ParseAny(spellRule(spelling, s.Rule.States())))
			if worksAlike(s, other, d.Period) != optional {
				t.Errorf("%s has the range %s to %s, which is wrong about %v", d.Apgcode, d.MinRule, d.MaxRule, other)
			}
		}
	}
}

func TestTheRangeOfRulesIsExact(t *testing.T) {
	if got := len(isotropicTransitions()); got != 51 {
		t.Fatalf("there are %d transitions", got)
	}
	for _, s := range []life.Snapshot{alone(glider), alone(pulsar), drawn("/2/3", "AB AB")} {
		checkRuleRange(t, s, must(Describe(t.Context(), s, Options{})))
	}
}

func sourceOf(d Description) string {
	if d.Source == nil {
		return "none"
	}
	return strings.Join(strings.Fields(fmt.Sprint(d.Source.Kind, " p", d.Source.Period, " ", d.Source.Speed(), ": ", counts(Census{Objects: d.Source.Emits}))), " ")
}

func TestSources(t *testing.T) {
	const (
		spaceRake = `
			...........OO.....OOOO
			.........OO.OO...O...O
			.........OOOO........O
			..........OO.....O..O.
			......................
			........O.............
			.......OO........OO...
			......O.........O..O..
			.......OOOOO....O..O..
			........OOOO...OO.OO..
			...........O....OO....
			......................
			......................
			......................
			..................OOOO
			O..O.............O...O
			....O................O
			O...O............O..O.
			.OOOO.................`
		blinkerPuffer = `
			...O..... .O...O... O........ O....O... OOOOO.... ......... ......... ......... .OO......
			OO.OOO... .OOOO.... ..OO..... ......... .....OO.. ...O....O ..O...... ..O.....O ..OOOOOO.`
		eater = "OO.. O.O. ..O. ..OO"
	)
	gun := at(0, 0, gosperGun)
	for name, test := range map[string]struct {
		s    life.Snapshot
		want string
	}{
		"Gosper's gun":                  {inLife(gun), "gun p30 : 1 glider"},
		"with marks":                    {inRule("LifeHistory", gun), "gun p30 : 1 glider"},
		"two guns, and a stray glider":  {inLife(gun, at(0, 60, gosperGun), at(-20, -20, "OOO O.. .O.")), "gun p30 : 2 glider"},
		"a gun that a far block awaits": {inLife(gun, at(100_014, 100_000, block)), "none"},
		"a gun that a far eater awaits": {inLife(gun, at(1_000_014, 1_000_000, eater)), "none"},
		"a rake":                        {alone(spaceRake), "rake p20 c/2 orthogonal: 1 glider"},
		"a puffer":                      {alone(blinkerPuffer), "puffer p8 c/2 orthogonal: 1 blinker"},
		"a gun and a puffer":            {inLife(gun, at(-50, 0, blinkerPuffer)), "none"},
	} {
		d := must(Describe(t.Context(), test.s, Options{MaxGenerations: 512}))
		if got := sourceOf(d); got != test.want || d.Kind != Unknown || d.Lifespan != 0 {
			t.Errorf("%s: got %s (%v, lifespan %d), want %s", name, got, d.Kind, d.Lifespan, test.want)
		}
	}
}

func TestLifespans(t *testing.T) {
	for picture, want := range map[string]int64{rPent: 1103, diehard: 130, "OOO O.O O.O": 173, block: 0} {
		if d := must(Describe(t.Context(), alone(picture), Options{MaxGenerations: 1500})); d.Lifespan != want {
			t.Errorf("%s lives for %d generations, want %d", picture, d.Lifespan, want)
		}
	}
}

func TestDetailsThatDoNotFitAreAbsent(t *testing.T) {
	s := alone(gosperGun)
	for memory := int64(1 << 16); memory <= 1<<22; memory *= 4 {
		o := Options{MaxGenerations: 200, MaxMemory: memory}
		_, want := Identify(t.Context(), s, o)
		if _, err := Describe(t.Context(), s, o); (err == nil) != (want == nil) {
			t.Errorf("within %d bytes Describe gives %v, and Identify %v", memory, err, want)
		}
	}
}

func BenchmarkDescribe(b *testing.B) {
	for name, s := range map[string]life.Snapshot{"pulsar": alone(pulsar), "gun": alone(gosperGun), "methuselah": alone(rPent)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must(Describe(b.Context(), s, Options{}))
			}
		})
	}
}
