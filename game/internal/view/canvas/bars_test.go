package canvas

import "testing"

func TestZoomLabel(t *testing.T) {
	for zoom, want := range map[float64]string{
		12: "12 px/cell", 2.54: "2.5 px/cell", 1: "1 px/cell", 0.4: "2.5 cells/px", 1.0 / 64: "64 cells/px", 1.0 / (1 << 40): "2^40 cells/px",
	} {
		if got := zoomLabel(zoom); got != want {
			t.Errorf("zoom %v reads %q, want %q", zoom, got, want)
		}
	}
}
