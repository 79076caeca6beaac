//go:build linux

package life_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime/debug"
	"strconv"
	"testing"
	"time"

	"lifescope/life"
	"lifescope/life/internal/lifetest"
)

// resident returns a line of the process's status, such as VmHWM for its peak size, in bytes.
func resident(b *testing.B, field string) float64 {
	status, err := os.ReadFile("/proc/self/status")
	must(b, err)
	kibibytes, err := strconv.ParseFloat(string(regexp.MustCompile(field + `:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	must(b, err)
	return kibibytes * 1024
}

// BenchmarkPeakMemory reports the growth of the process as a multiple of the limit, with a snapshot taken at the end.
func BenchmarkPeakMemory(b *testing.B) {
	const limit = 64 << 20
	for _, run := range []struct {
		rule              string
		side, generations int64
	}{{"B2/S", 64, 1e9}, {"B3/S23", 2048, 1024}} {
		for _, engine := range []life.Engine{life.Auto, life.Tiles, life.HashLife} {
			b.Run(fmt.Sprintf("%s/%v", lifetest.Rule(b, run.rule).Name(), engine), func(b *testing.B) {
				// As in the command line and the window, the collector is told of the limit too.
				defer debug.SetMemoryLimit(debug.SetMemoryLimit(limit + limit/8))
				debug.FreeOSMemory()
				must(b, os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)) // forgets the earlier peak
				fixed := resident(b, "VmRSS")
				for b.Loop() {
					o := organismFrom(b, soup(b, run.side), life.WithRule(lifetest.Rule(b, run.rule)), life.WithEngine(engine), life.WithMaxMemory(limit))
					if err := o.Advance(b.Context(), run.generations); !errors.Is(err, life.ErrMemoryLimit) {
						must(b, err)
					}
					b.ReportMetric(float64(o.Snapshot().Generation), "generations")
				}
				b.ReportMetric((resident(b, "VmHWM")-fixed)/limit, "×limit")
			})
		}
	}
}

// BenchmarkCancel reports the longest wait for Advance to return, on a soup that never calms, and so keeps HashLife collecting.
func BenchmarkCancel(b *testing.B) {
	for _, engine := range []life.Engine{life.Tiles, life.HashLife} {
		b.Run(engine.String(), func(b *testing.B) {
			o := organismFrom(b, soup(b, 4096), life.WithEngine(engine), life.WithMaxMemory(512<<20), life.WithRule(lifetest.Rule(b, "B34/S34")))
			var longest time.Duration
			for b.Loop() {
				ctx, cancel := context.WithTimeout(b.Context(), 150*time.Millisecond)
				if err := o.Advance(ctx, 1e6); !errors.Is(err, context.DeadlineExceeded) {
					b.Fatal(err)
				}
				deadline, _ := ctx.Deadline()
				longest = max(longest, time.Since(deadline))
				cancel()
			}
			b.ReportMetric(longest.Seconds()*1000, "ms-longest")
		})
	}
}
