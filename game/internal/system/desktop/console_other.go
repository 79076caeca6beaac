//go:build !windows

package desktop

// AttachConsole does nothing here: only Windows tells console programs from windowed ones.
func AttachConsole() {}
