package text

import (
	"image"
	"math"
	"math/big"
	"strings"
	"testing"
)

func TestGenerationsInEverySpelling(t *testing.T) {
	for text, want := range map[string]int64{
		"0": 0, "1000": 1000, "010": 10, " 1,000 ": 1000, "1_000_000": 1e6, "1 000": 1000,
		"1e6": 1e6, "1E18": 1e18, "2.5e9": 25e8, "1e+3": 1000,
		"2^30": 1 << 30, "2 ^ 62": 1 << 62, "2**10": 1024, "10^18": 1e18, "3*2^20": 3 << 20,
		"9223372036854775807": math.MaxInt64, "1.000000000000000001e18": 1e18 + 1,
	} {
		if got, err := ParseGenerations(text); got != want || err != nil {
			t.Errorf("%q gives %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestBadGenerationsNameTheCause(t *testing.T) {
	for cause, texts := range map[string][]string{
		"not a number":       {"", "-1", "ten", "1,5", "0x10", "1/2", "2^", "2^-1", "1e999999999", "2^99999999", "1e-3"},
		"not a whole number": {"1.5", "1.0001e3"},
		"too many":           {"2^63", "1e19", "9223372036854775808", "1e999", "1e999^999", strings.Repeat("1e999^999*", 400) + "1"},
	} {
		for _, text := range texts {
			if _, err := ParseGenerations(text); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%q gives %v; want %q", text, err, cause)
			}
		}
	}
}

func TestMemorySizes(t *testing.T) {
	for text, want := range map[string]int64{
		"512MiB": 512 << 20, "512m": 512 << 20, "2 GB": 2e9, "1.5g": 3 << 29, "4096": 4096, "1Ti": 1 << 40,
	} {
		if got, err := ParseBytes(text); got != want || err != nil {
			t.Errorf("%q gives %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", "MiB", "-1G", "1,5G", "12 apples", "1mm", "1e30G"} {
		if got, err := ParseBytes(text); err == nil {
			t.Errorf("%q gives %d; want an error", text, got)
		}
	}
}

func TestWriting(t *testing.T) {
	for want, got := range map[string]string{
		"512 MiB": Bytes(512 << 20), "1.5 GiB": Bytes(3 << 29), "12 B": Bytes(12),
		"999": Commas(999), "-100": Commas(-100), "-1,103": Commas(int64(-1103)),
		"18,446,744,073,709,551,616": Commas(new(big.Int).Lsh(big.NewInt(1), 64)),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestParseSize(t *testing.T) {
	for text, want := range map[string]image.Point{
		"800x600": {800, 600}, "800 × 600": {800, 600}, "1X2": {1, 2}, "800": {}, "0x5": {}, "-4x4": {}, "1x2x3": {}, "1.5x2": {},
	} {
		if got, err := ParseSize(text); got != want || (err != nil) != (want == image.Point{}) {
			t.Errorf("%q: got %v, %v; want %v", text, got, err, want)
		}
	}
}
