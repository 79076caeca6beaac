package main

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"fmt"
	"image/png"
	"path"
	"strings"

	"lifescope/assets"
)

var (
	//go:embed files/lifescope.desktop
	desktopEntry string
	//go:embed files/lifescope.xml
	mimeTypes string
	//go:embed files/Info.plist
	bundleInfo string
)

// linuxFiles is laid out to be unpacked over a prefix such as ~/.local.
func linuxFiles(p parts) []file {
	files := []file{
		{name: "bin/lifescope", content: p.program, executable: true},
		{name: "share/applications/lifescope.desktop", content: []byte(desktopEntry)},
		{name: "share/mime/packages/lifescope.xml", content: []byte(mimeTypes)},
	}
	for _, size := range []int{16, 32, 48, 128, 256} {
		files = append(files, file{name: fmt.Sprintf("share/icons/hicolor/%dx%[1]d/apps/lifescope.png", size), content: iconPNG(size)})
	}
	for _, page := range p.manual {
		files = append(files, file{name: path.Join("share/doc/lifescope", page.name), content: page.content})
	}
	return files
}

// windowsFiles has the program twice. Explorer starts the .exe, which opens no
// console. A shell prefers the .com, a console program, so it waits for the
// output and the exit code.
func windowsFiles(p parts) []file {
	return append([]file{
		{name: "lifescope.exe", content: p.windowed, executable: true},
		{name: "lifescope.com", content: p.program, executable: true},
	}, p.manual...)
}

func macFiles(p parts) []file {
	return append([]file{
		{name: "lifescope.app/Contents/MacOS/lifescope", content: p.program, executable: true},
		{name: "lifescope.app/Contents/Info.plist", content: []byte(strings.ReplaceAll(bundleInfo, "@VERSION@", p.version.numbers()))},
		{name: "lifescope.app/Contents/Resources/lifescope.icns", content: iconSet()},
	}, p.manual...)
}

func iconPNG(size int) []byte {
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, assets.Icon(size)) // A buffer cannot fail.
	return encoded.Bytes()
}

// iconSet returns an .icns file: a chunk that holds one chunk of PNG for each size.
func iconSet() []byte {
	chunk := func(kind string, content []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(content))), content...)
	}
	var icons []byte
	for i, kind := range []string{"ic11", "ic12", "ic07", "ic08", "ic09", "ic10"} {
		icons = append(icons, chunk(kind, iconPNG(32<<i))...)
	}
	return chunk("icns", icons)
}
