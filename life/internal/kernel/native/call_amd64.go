//go:build !purego && (unix || windows)

package native

// call jumps to the loop's entry. Its goroutine cannot be stopped in there, so the code is never freed under it.
//
//go:noescape
func call(l *Loop, dst, src *uint64, vectors int, scratch *uint64)
