package store

import (
	"errors"

	"golang.org/x/sys/windows"
)

// held reports whether err may mean that a file is open elsewhere. Replacing such a file is "access denied".
func held(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_ACCESS_DENIED)
}
