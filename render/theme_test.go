package render

import (
	"strings"
	"testing"
)

func TestThemeNamed(t *testing.T) {
	if theme, err := ThemeNamed("High contrast"); err != nil || theme != HighContrast() {
		t.Errorf("got %q, %v", theme.Name, err)
	}
	if _, err := ThemeNamed("pink"); err == nil || !strings.Contains(err.Error(), "dark, light, high-contrast") {
		t.Errorf("the error does not list the themes: %v", err)
	}
}
