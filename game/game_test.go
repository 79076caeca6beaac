package game

import (
	"image"
	"testing"
)

func TestTheWindowLeavesRoomForATitleBarAndATaskbar(t *testing.T) {
	wanted := image.Pt(1280, 800)
	for screen, want := range map[image.Point]image.Point{
		{1920, 1080}: wanted,
		{1366, 768}:  {1280, 664},
		{910, 512}:   {894, 408},
		{}:           wanted,
	} {
		if got := fitted(wanted, screen); got != want {
			t.Errorf("on a screen of %v the window is %v, want %v", screen, got, want)
		}
	}
}
