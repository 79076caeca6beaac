//go:build !(amd64 || arm64) || purego

package tally

func fastest() (routines[uint8], routines[uint16], routines[uint32]) {
	return portable[uint8](), portable[uint16](), portable[uint32]()
}
