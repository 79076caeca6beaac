package render

import (
	"runtime"
	"sync"
	"sync/atomic"
)

const (
	bandHeight  = 64
	maxPainters = 4 // more only queue for memory
)

// inBands cuts rows into bands and calls work for each, on several cores. Calls that
// overlap in time have different painter numbers, below maxPainters. The caller works
// too and waits only for bands already begun, so busy cores cost it nothing.
func inBands(rows int, work func(painter, top, bottom int)) {
	bands := (rows + bandHeight - 1) / bandHeight
	var next atomic.Int64
	var unfinished sync.WaitGroup
	unfinished.Add(bands)
	paint := func(painter int) {
		for band := int(next.Add(1)) - 1; band < bands; band = int(next.Add(1)) - 1 {
			work(painter, band*bandHeight, min((band+1)*bandHeight, rows))
			unfinished.Done()
		}
	}
	for painter := 1; painter < min(maxPainters, runtime.GOMAXPROCS(0), bands/2); painter++ {
		go paint(painter)
	}
	paint(0)
	unfinished.Wait()
}
