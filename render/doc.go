// Package render turns snapshots into pictures, and needs no display.
//
// A Camera says which part of the plane is in view and a Theme gives the
// colours. A Canvas draws scene after scene for a window; Thumbnail and Export
// make single pictures, drawings and animations. All of them read cells only as a
// byte or two for each square in view, so a picture costs what it shows, whatever
// else exists.
package render
