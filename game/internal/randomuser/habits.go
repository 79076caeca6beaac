package randomuser

import (
	"fmt"
	"os"
	"path/filepath"

	"lifescope/assets"
	"lifescope/game/internal/ui"
)

// followHabit backs out of what is open, and does several things that belong together.
func (u *User) followHabit() {
	u.escape()
	oneOf(u, u.changeRule, u.changeRule, u.stamp, u.paste, u.build, u.build, u.editSelection, u.editSelection,
		u.drawInStates, u.drawWithTools, u.analyse, u.search, u.travel, u.changeSpeed, u.changeTab, u.closeTab)()
}

// changeRule knows a rule of every family and grid.
func (u *User) changeRule() {
	u.press("U")
	u.enter(oneOf(u, "Life", "Life", "Life", "Life", "HighLife", "B2-a/S12", "B03/S23", "B2/S34H", "B13/S012V", "B9",
		"B3/S23:P30,20", "B3/S23:T64,0", "Life:C20,20", "LifeHistory", "LifeHistory:K30*,20", "LifeSuper", "B36/S23Super:T20+3,20",
		"LifeInvestigator", "Star Wars", "23/3/256", "/2/3:S24", "WireWorld", "WireWorld:T30,30", "JvN29",
		"R2,C3,S6-9,B7-8:T30,30", "R5,C0,M1,S34..58,B34..45,NM", "R3,C2,S2-4,B4,NC:P60,40", "W30:P30,30", "W110"))
}

// stamp floats a pattern of the library.
func (u *User) stamp() {
	u.press("Ctrl+K")
	u.enter(oneOf(u, assets.LibraryWithStates()...).Name)
	u.aim()
}

func (u *User) paste() {
	u.pasteText(oneOf(u, patterns()...))
	u.aim()
}

func (u *User) pasteText(text string) {
	u.note(fmt.Sprintf("copy %q", text))
	u.desk.Offer(text)
	u.press("Ctrl+V")
	u.watch()
}

// aim places a floating paste, or leaves it for later.
func (u *User) aim() {
	if u.random.IntN(3) > 0 {
		u.clickAt(u.onCanvas(), ui.LeftButton, 0, 1)
	}
}

// build times a ship against what is there.
func (u *User) build() {
	u.pasteText(oneOf(u, "bo$2bo$3o!", "bo$2bo$3o!", "xq4_6frc"))
	u.desk.MoveTo(u.onCanvas())
	for range 4 {
		u.press(oneOf[ui.Chord](u, ".", ",", "Alt+.", "Alt+,", "'", ";", `"`, ":", "R", "X", "Z", "V", "Shift+V", "Shift+P"))
	}
	u.watch()
	u.clickWidget()
	u.press("Enter")
}

// editSelection gives their turn to the commands that need a selection.
func (u *User) editSelection() {
	if u.random.IntN(2) == 0 {
		u.press("Ctrl+A")
	} else {
		u.press("S")
		u.drag()
	}
	u.runCommand()
	u.runCommand()
}

func (u *User) drawInStates() {
	u.press(oneOf[ui.Chord](u, "Shift+T", "}", "{"), oneOf[ui.Chord](u, "0", "1", "2", "3", "6", "9"), "D")
	u.drag()
}

func (u *User) drawWithTools() {
	for range 2 {
		u.press(oneOf[ui.Chord](u, "Shift+D", "Shift+D", "Shift+X", "Shift+Y", "Shift+S"))
		u.drag()
	}
}

// analyse asks about the pattern, and tries the widgets of the answer.
func (u *User) analyse() {
	key := oneOf[ui.Chord](u, "I", "C", "Shift+I", "Ctrl+Shift+F")
	u.press(key)
	if key == "Ctrl+Shift+F" {
		u.enter(oneOf(u, "glider", "block", "xp2_7"))
		u.press("F3")
	}
	u.watch()
	u.clickWidget()
}

// search lets a soup search run for a moment, or until it comes this way again.
func (u *User) search() {
	u.press("F7")
	u.watch()
	u.clickWidget()
	if u.random.IntN(4) > 0 {
		u.press("F7")
	}
}

func (u *User) travel() {
	if u.random.IntN(3) == 0 {
		u.press("Ctrl+G")
		u.enter(oneOf(u, "0, 0", "0, 0", "2147483647, -2147483648", "2^62, -2^62"))
		return
	}
	u.press("G")
	u.enter(oneOf(u, "0", "100", "+500", "-20", "1e9", "2^62", "9223372036854775807", "soon"))
}

func (u *User) changeSpeed() {
	key := oneOf[ui.Chord](u, "+", "+", "-")
	u.press(key, key, key, key, key, "Space")
	u.watch()
}

func (u *User) changeTab() {
	u.press(oneOf[ui.Chord](u, "Ctrl+Tab", "Ctrl+Shift+Tab", "Ctrl+D", "Ctrl+Shift+T"))
}

// closeTab keeps down the number of tabs, which many commands open.
func (u *User) closeTab() { u.press("Ctrl+W", "Ctrl+W") }

// answers are for any field at all.
func answers() []string {
	return []string{"0", "1", "2", "8", "30", "50", "-3", "1000", "2^62", "3, 4", "glider", "Life", "soon"}
}

func patterns() []string {
	return []string{
		"x = 3, y = 3\nb2o$2o$bo!",
		"x = 3, y = 1, rule = B36/S23\n3o!",
		"x = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!",
		"x = 2, y = 2, rule = B2/S\n2o$2o!",
		"#C [[ ZOOM 8 GPS 20 LOOP 30 LABEL 0 -5 8 \"here\" ]]\nx = 3, y = 3\nbo$2bo$3o!",
		"[code]\nx = 2, y = 2\n2o$2o!\n[/code]\nand\n[code]\nx = 3, y = 1\n3o!\n[/code]",
		"#CXRLE Pos=4611686018427387900,0\nx = 3, y = 3\nbo$2bo$3o!",
		"#CXRLE Pos=-2147483648,2147483647 Gen=9223372036854775000\nx = 3, y = 1\n3o!",
		"o1000000000bo!",
		"x = 5, y = 3, rule = LifeHistory\nBCB.F$2BA.F$AEAD!",
		"x = 4, y = 2, rule = LifeSuper\nABCD$FGpAN!",
		"x = 3, y = 1, rule = LifeInvestigator\nAHT!",
		"x = 3, y = 2, rule = 345/2/4:K20*,20\nABC$ABC!",
		"x = 3, y = 1, rule = /2/256\nAByO!",
		"x = 3, y = 3, rule = WireWorld\n3A!",
		"no pattern at all",
	}
}

// WriteFiles fills a folder with patterns, good and bad, and returns their paths.
func WriteFiles(folder string) (paths []string, err error) {
	for i, text := range patterns() {
		paths = append(paths, filepath.Join(folder, fmt.Sprint(i, ".rle")))
		if err := os.WriteFile(paths[i], []byte(text), 0o600); err != nil {
			return nil, err
		}
	}
	return paths, nil
}
