package game

import (
	"os"
	"os/signal"
	"syscall"
	"testing"

	"lifescope/game/internal/expect"
)

func TestAHangUpDoesNotQuitUnderNohup(t *testing.T) {
	signal.Ignore(syscall.SIGHUP)
	signals := make(chan os.Signal, 2)
	notifyOfQuit(signals)
	defer signal.Stop(signals)
	expect.OK(t, syscall.Kill(os.Getpid(), syscall.SIGHUP))
	expect.OK(t, syscall.Kill(os.Getpid(), syscall.SIGTERM))
	if first := <-signals; first != syscall.SIGTERM {
		t.Errorf("%v asked to quit", first)
	}
}
