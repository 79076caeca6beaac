package sim

import "testing"

func TestSpeedSlider(t *testing.T) {
	for speed := Slowest; speed != Max; speed = speed.Faster() {
		if SpeedAt(speed.Slider()) != speed || speed.Faster().Slower() != speed {
			t.Errorf("%v does not come back from the slider or the keys", speed)
		}
	}
	if SpeedAt(-1) != Slowest || SpeedAt(1) != Max {
		t.Errorf("the slider runs from %v to %v", SpeedAt(-1), SpeedAt(1))
	}
	for speed, want := range map[Speed]string{0.5: "0.5 gen/s", 250: "250 gen/s", 999.9: "1k gen/s", 1234567: "1.2M gen/s", 3e9: "3B gen/s", Max: "max"} {
		if speed.String() != want {
			t.Errorf("%g reads %q, want %q", float64(speed), speed, want)
		}
	}
}
