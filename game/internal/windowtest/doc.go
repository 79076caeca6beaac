// Package windowtest holds the tests that build the real program and drive its
// window with real mouse and key events, each on an X server of its own. They
// see only what a user can: the screen, the title, the clipboard and saved files.
//
// They need Linux with Xvfb, xdotool and xclip. Without those they skip, or fail
// if CI=true. The endurance test runs only when it is given a duration:
//
//	go test ./game/internal/windowtest -run Endurance -v -timeout 0 -endurance 15m -seed 1
package windowtest
