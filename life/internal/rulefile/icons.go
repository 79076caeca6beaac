package rulefile

import (
	"image"
	"image/color"
	"strconv"
	"strings"
)

// IconSet is the icons of one size, from state 1 on. Black is transparent.
type IconSet struct {
	Size   int
	Icons  []*image.NRGBA
	Tinted bool // all are grey, and stand for shades of the state's colour
}

// IconSets returns every set in the file.
func (l Looks) IconSets() (sets []IconSet) {
	var blocks [][]string
	for line := range strings.Lines(l.Icons) {
		line = strings.TrimSpace(line)
		if all := outlinesNamed(strings.ToLower(line)); all != nil {
			return []IconSet{drawn(7, all), drawn(15, all), drawn(31, all)}
		}
		if strings.EqualFold(line, "XPM") {
			blocks = append(blocks, nil)
		} else if row, ok := strings.CutPrefix(line, `"`); ok && blocks != nil {
			row, _, _ = strings.Cut(row, `"`)
			blocks[len(blocks)-1] = append(blocks[len(blocks)-1], row)
		}
	}
	for _, block := range blocks {
		if set, ok := readXPM(block); ok {
			sets = append(sets, set)
		}
	}
	return sets
}

// readXPM reads the quoted lines of one block.
func readXPM(lines []string) (IconSet, bool) {
	if len(lines) == 0 || len(strings.Fields(lines[0])) < 4 {
		return IconSet{}, false
	}
	var header [4]int
	for i := range header {
		header[i], _ = strconv.Atoi(strings.Fields(lines[0])[i]) // 0 is refused below
	}
	size, height, colours, width := header[0], header[1], header[2], header[3]
	if size < 1 || size > 64 || colours < 1 || colours >= len(lines) || width < 1 || width > 2 {
		return IconSet{}, false
	}
	set, palette := IconSet{Size: size, Tinted: true}, map[string]color.NRGBA{}
	for _, line := range lines[1 : 1+colours] {
		if len(line) > width {
			c := xpmColour(line[width:])
			palette[line[:width]] = c
			set.Tinted = set.Tinted && c.R == c.G && c.G == c.B
		}
	}
	rows := lines[1+colours:]
	for i := range min(min(height, len(rows))/size, 255) {
		icon := image.NewNRGBA(image.Rect(0, 0, size, size))
		for y, row := range rows[i*size : (i+1)*size] {
			for x := range min(size, len(row)/width) {
				icon.SetNRGBA(x, y, palette[row[x*width:(x+1)*width]])
			}
		}
		set.Icons = append(set.Icons, icon)
	}
	return set, set.Icons != nil
}

// xpmColour reads " c #RRGGBB", which may have four digits for each part.
func xpmColour(text string) color.NRGBA {
	_, digits, _ := strings.Cut(strings.TrimSpace(text), "#")
	if len(digits) == 12 {
		digits = digits[0:2] + digits[4:6] + digits[8:10]
	}
	value, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || value == 0 {
		return color.NRGBA{}
	}
	return color.NRGBA{uint8(value >> 16), uint8(value >> 8), uint8(value), 255}
}
