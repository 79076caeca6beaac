package game

import (
	"os"
	"os/signal"
	"syscall"
)

// notifyOfQuit sends the signals that ask to quit. Listening for a hang-up would undo nohup.
func notifyOfQuit(signals chan<- os.Signal) {
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(signals, syscall.SIGHUP)
	}
}
