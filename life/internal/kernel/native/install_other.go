//go:build !amd64 || purego || !(unix || windows)

package native

import "errors"

func (*Loop) install([]byte) error { return errors.ErrUnsupported }

// call is never reached, as no Loop is made here.
func call(*Loop, []Pass, *uint64) {}
