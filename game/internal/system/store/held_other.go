//go:build !windows

package store

func held(error) bool { return false }
