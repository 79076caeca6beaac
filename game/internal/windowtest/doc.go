// Package windowtest holds the tests that build the real program and drive its
// window with real mouse and key events, each on an X server of its own. They
// see only what a user can: the screen, the title, the clipboard and saved files.
// They keep in step with the window by counting its frames, which they learn of
// by the ping that a window manager sends, so a busy machine only slows them.
//
// They need Linux with Xvfb, xdotool, xclip and setxkbmap. Without those they skip, or fail
// if CI=true. The endurance test runs only when it is given a duration: see docs/architecture.md.
package windowtest
