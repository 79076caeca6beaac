// Package workdir remembers the folder in which the program was started.
//
// Go initialises packages in the order of their paths, each as soon as its imports are done. This one
// imports only syscall, and so comes before os, and before any package that changes the folder through os.
// $PWD would not do: only shells keep it true.
package workdir

import "syscall"

var atStart, _ = syscall.Getwd()

// AtStart returns that folder, or "" if it could not be found.
func AtStart() string { return atStart }
