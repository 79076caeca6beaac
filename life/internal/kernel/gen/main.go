// Command gen writes the kernel package's assembly. Each routine is described
// once, in terms of a vector of rows, and emitted for AVX2 and for AVX-512. The
// functions in ../portable.go are their twins and say what each computes.
package main

import "github.com/mmcloughlin/avo/build"

func main() {
	build.ConstraintExpr("amd64,!purego")
	for _, v := range []vectors{{name: "AVX2", rows: 4}, {name: "AVX512", rows: 8}} {
		v.life()
		v.lifeWithTrail()
		v.totalistic()
		v.circuit()
		v.gates()
		v.liveRowsExcept()
		v.differingRows()
		v.gather()
		v.scatter()
		v.join()
	}
	prefetch()
	prefetchAll()
	prefetchToWrite()
	pause()
	build.Generate()
}
