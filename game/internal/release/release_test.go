package main

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/tc-hib/winres"
	details "github.com/tc-hib/winres/version"

	"lifescope/game/internal/expect"
)

func TestTheMacArchiveHoldsARunnableBundle(t *testing.T) {
	var packed bytes.Buffer
	expect.OK(t, writeZip(&packed, "top", macFiles(parts{program: []byte("code"), version: version{name: "v1.2.3+dirty"}}), time.Time{}))
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	expect.OK(t, err)
	program, err := fs.Stat(archive, "top/lifescope.app/Contents/MacOS/lifescope")
	expect.OK(t, err)
	if program.Mode() != 0o755 {
		t.Errorf("the program has mode %v", program.Mode())
	}
	info, err := fs.ReadFile(archive, "top/lifescope.app/Contents/Info.plist")
	expect.OK(t, err)
	expect.OK(t, xml.Unmarshal(info, new(struct{})))
	if !bytes.Contains(info, []byte("<key>CFBundleVersion</key><string>1.2.3</string>")) {
		t.Errorf("no version in\n%s", info)
	}
}

func TestAWindowsProgramGetsAnIconAVersionAndAManifest(t *testing.T) {
	resources, err := resourcesOf(version{name: "1.2.3+8f24755"})
	expect.OK(t, err)
	_, err = resources.GetIcon(winres.ID(1))
	expect.OK(t, err)
	info, err := details.FromBytes(resources.Get(winres.RT_VERSION, winres.ID(1), details.LangNeutral))
	expect.OK(t, err)
	if name := info.Table().GetMainTranslation()[details.ProductVersion]; info.FileVersion != [4]uint16{1, 2, 3} || name != "1.2.3+8f24755" {
		t.Errorf("the version is %v, called %q", info.FileVersion, name)
	}
	if manifest := resources.Get(winres.RT_MANIFEST, winres.ID(1), winres.LCIDDefault); !bytes.Contains(manifest, []byte("permonitorv2")) {
		t.Errorf("the manifest is %q", manifest)
	}
}

func TestEachIconHasTheSizeOfItsKind(t *testing.T) {
	sizes := map[string]int{"ic11": 32, "ic12": 64, "ic07": 128, "ic08": 256, "ic09": 512, "ic10": 1024}
	set := iconSet()
	if string(set[:4]) != "icns" || int(binary.BigEndian.Uint32(set[4:])) != len(set) {
		t.Fatalf("header % x for %d bytes", set[:8], len(set))
	}
	for rest := set[8:]; len(rest) > 0; rest = rest[binary.BigEndian.Uint32(rest[4:]):] {
		picture, err := png.DecodeConfig(bytes.NewReader(rest[8:]))
		expect.OK(t, err)
		if kind := string(rest[:4]); picture.Width != sizes[kind] {
			t.Errorf("%s is %d pixels wide", kind, picture.Width)
		}
	}
}

func TestTheDesktopEntryOpensEveryPatternType(t *testing.T) {
	types := regexp.MustCompile(`<mime-type type="(application/.*)">`).FindAllStringSubmatch(mimeTypes, -1)
	want := "MimeType="
	for _, match := range types {
		want += match[1] + ";"
	}
	if !strings.Contains(desktopEntry, want+"\n") {
		t.Errorf("the entry lacks %s", want)
	}
}

func TestNoticesCoverWhatIsLinked(t *testing.T) {
	root, err := moduleRoot()
	expect.OK(t, err)
	notices, err := target{root, "linux", "amd64"}.notices("./game/internal/ui")
	expect.OK(t, err)
	for _, want := range []string{"Go: LICENSE", "golang.org/x/image", "Bigelow & Holmes", "materialdesign/icons/LICENSE"} {
		if !bytes.Contains(notices, []byte(want)) {
			t.Errorf("the notices lack %q", want)
		}
	}
}

func TestTheVersionIsTheTagOrElseTheCommitsDay(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("it needs git")
	}
	root := t.TempDir()
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	t.Setenv("GIT_COMMITTER_DATE", "2027-01-05T23:30:00Z")
	want := func(pattern string) {
		t.Helper()
		if got := versionOf(root); !regexp.MustCompile("^"+pattern+"$").MatchString(got.name) || got.time.Day() != 5 {
			t.Errorf("the version is %v, want %s", got, pattern)
		}
	}
	expect.OK(t, os.WriteFile(filepath.Join(root, "a"), nil, 0o644))
	git(root, "init")
	git(root, "add", "a")
	git(root, "-c", "user.name=test", "-c", "user.email=test", "commit", "-m", "Start")
	want(`2027\.1\.5\+[0-9a-f]{7}`)
	git(root, "tag", "v1.2.3")
	want(`1\.2\.3\+[0-9a-f]{7}`)
	expect.OK(t, os.Remove(filepath.Join(root, "a")))
	want(`1\.2\.3\+[0-9a-f]{7}\.dirty`)
}
