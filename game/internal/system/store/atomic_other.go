//go:build !linux && !darwin

package store

import (
	"io/fs"
	"os"
)

// On Windows a new file takes its access list from its folder.
func inheritOwner(*os.File, fs.FileInfo) bool { return true }

func inheritAttributes(*os.File, string) {}

func isDescriptor(string) bool { return false }

func openDescriptor(path string) (*os.File, error) { return openDevice(path) }
