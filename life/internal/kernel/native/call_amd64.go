//go:build !purego && (unix || windows)

package native

// call enters the loop for each pass. Its goroutine cannot be stopped in there, so the code is never freed under it.
//
//go:noescape
func call(l *Loop, passes []Pass, scratch *uint64)
