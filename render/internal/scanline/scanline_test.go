package scanline

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// Rows of these lengths take both the assembly and its portable twin; -tags purego takes only the twin.
const longest = 100

func randomBytes(random *rand.Rand, n int) []byte {
	bytes := make([]byte, n)
	for i := range bytes {
		bytes[i] = []byte{0, 255, byte(random.Uint32()), byte(random.Uint32())}[random.IntN(4)]
	}
	return bytes
}

func between(a, b byte, weight uint32) byte {
	return byte((uint32(a)*(256-weight) + uint32(b)*weight) / 256)
}

func TestMix(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for weight := range uint32(257) {
		n := random.IntN(longest)
		got, a, b := make([]byte, n), randomBytes(random, n), randomBytes(random, n)
		Mix(got, a, b, weight)
		for i := range got {
			if want := between(a[i], b[i], weight); got[i] != want {
				t.Fatalf("byte %d of %d: %d/256 from %d to %d is %d, want %d", i, n, weight, a[i], b[i], got[i], want)
			}
		}
	}
}

func TestLight(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for n := range longest {
		got, density := make([]byte, n), randomBytes(random, n)
		var e Exposure
		gain := 1 + n%12
		e.Set(gain)
		e.Light(got, density)
		for i, d := range density {
			if want := min(leastLight*min(int(d), 1)+gain*min(int(d), knee)+int(d-d/4), 255); int(got[i]) != want {
				t.Fatalf("byte %d of %d: density %d gives %d, want %d", i, n, d, got[i], want)
			}
		}
	}
}

func TestStretch(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	var s Stretcher
	var ramp Ramp
	for n := range longest {
		none, full, light := random.Uint32(), random.Uint32(), randomBytes(random, n+1+Padding)
		ramp.Set(none, full)
		s.Reset()
		want, square := make([]uint32, n), uint32(0)
		for x := range want {
			weight := random.Uint32N(257)
			s.Add(square, weight)
			share := uint32(math.Sqrt(fullShare * float64(between(light[square], light[square+1], weight))))
			for shift := 0; shift < 32; shift += 8 {
				want[x] |= uint32(between(byte(none>>shift), byte(full>>shift), share)) << shift
			}
			square += min(random.Uint32N(8), 1)
		}
		got := make([]uint32, n)
		s.Stretch(got, light, &ramp)
		for x := range want {
			if got[x] != want[x] {
				t.Fatalf("pixel %d of %d is %08x, want %08x", x, n, got[x], want[x])
			}
		}
	}
}

func TestSpread(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	var s Stretcher
	for n := range longest {
		colours := make([]uint32, n+1+Padding)
		for i := range colours {
			colours[i] = random.Uint32()
		}
		s.Reset()
		got, want, square := make([]uint32, n), make([]uint32, n), uint32(0)
		for x := range want {
			weight := random.Uint32N(257)
			s.Add(square, weight)
			for shift := 0; shift < 32; shift += 8 {
				want[x] |= uint32(between(byte(colours[square]>>shift), byte(colours[square+1]>>shift), weight)) << shift
			}
			square += min(random.Uint32N(8), 1)
		}
		s.Spread(got, colours)
		if !slices.Equal(got, want) {
			t.Fatalf("got %08x, want %08x", got, want)
		}
	}
}
