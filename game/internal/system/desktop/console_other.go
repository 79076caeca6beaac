//go:build !windows

package desktop

// AttachConsole does nothing here: only Windows tells console programs from windowed ones.
func AttachConsole() {}

// LeaveConsole does nothing here, where a terminal's end is a signal that nohup can turn off.
func LeaveConsole() (rejoin func()) { return func() {} }
