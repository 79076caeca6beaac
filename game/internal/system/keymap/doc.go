// Package keymap finds what the user has made of Caps Lock, Esc and the modifiers.
//
// Windows and macOS remap keys before a program sees them. On X11 Ebitengine tells
// only of a key's place, so the server is asked, over a connection of our own.
package keymap
