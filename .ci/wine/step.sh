# The step that runs the Windows build under Wine. .ci/run includes it.

# Those that meet the system: its memory, threads, clock, files and clipboard. The rest compute alike everywhere.
wine_packages=(./game/cli ./game/internal/system/... ./game/internal/app/session ./life ./life/pattern ./life/internal/{kernel/...,memory})

# In a subshell, so that Wine's settings reach no later step.
step_wine() (
	started=()
	export WINEPREFIX=$scratch/wine WINEDEBUG=-all LANG=C.UTF-8 LC_ALL=C.UTF-8
	export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d' # no offer to download, and no menu entries
	trap 'wineserver -k || true; timeout 30 wineserver -w || true; stop_started' EXIT
	need_archive windows/amd64 lifescope-windows-amd64.zip
	start_wine
	unzip -qj "$scratch/dist/lifescope-windows-amd64.zip" '*/lifescope.exe' '*/lifescope.com' -d "$WINEPREFIX/drive_c/lifescope"
	test_under_wine
	cd "$WINEPREFIX/drive_c/lifescope"
	try_commands run_under_wine lifescope.com
	try_windows_window
)

start_wine() {
	start_display
	export DISPLAY=$display
	HOME=$scratch openbox >/dev/null 2>&1 &
	started+=($!)
	mkdir "$WINEPREFIX"
	wineserver --persistent=600 >/dev/null 2>&1 # or each program would wait for Windows to start again
	run_under_wine wineboot --init >"$scratch/wineboot.log" 2>&1 || fail "Wine did not start: $(<"$scratch/wineboot.log")"
	x86_64-w64-mingw32-ld --shared --entry=0 -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" .ci/wine/bcryptprimitives.def
}

# Status 137 says nothing of the program: see run-test.
run_under_wine() { timeout 300 wine "$@" </dev/null || (($? == 137)); }

test_under_wine() {
	local folder name additions=
	while read -r name folder; do
		sed "s/PACKAGE/$name/" .ci/wine/delete_test.go.txt >"$scratch/$name.go"
		additions+=",\"$folder/wine_test.go\":\"$scratch/$name.go\""
	done < <(GOOS=windows go list -f '{{if or .TestGoFiles .XTestGoFiles}}{{.Name}} {{.Dir}}{{"\n"}}{{end}}' "${wine_packages[@]}")
	echo "{\"Replace\":{${additions#,}}}" >"$scratch/overlay.json"
	GOOS=windows emulated_test -exec "$PWD/.ci/wine/run-test" -overlay "$scratch/overlay.json" -ldflags=-checklinkname=0 "${wine_packages[@]}"
}

# Opens a file from the command line and another from the dialog, copies, opens the clipboard, saves and quits.
try_windows_window() {
	printf 'x = 3, y = 3\r\nbo$2bo$3o!\r\n' >'Gödel 1.rle'
	printf '#Life 1.06\r\n0 0\r\n1 0\r\n2 0\r\n3 0\r\n' >ROW.LIF
	timeout 900 wine lifescope.exe 'Gödel 1.rle' </dev/null >"$scratch/window.log" 2>&1 &
	local program=$!
	within 180 shows '^G.*del 1.rle.*lifescope$' || fail "no window showed the file: $(<"$scratch/window.log")"

	insist "the Open dialog" "press ctrl+o" shows '^Open a pattern$'
	insist "the chosen file" "answer 'Open a pattern' ROW.LIF" shows '^ROW.LIF.*lifescope$'
	insist "the copy" "press ctrl+a; press ctrl+c" clipboard_has '4o!'

	printf '#N Fünf\nx = 5, y = 1\n5o!\n' >"$scratch/offered"
	insist "the clipboard's pattern" "offer $scratch/offered; press ctrl+shift+o" shows '^F.*nf.*lifescope$'
	insist "the Save dialog" "press ctrl+s" shows '^Save the pattern as$'
	insist "the saved file" "answer 'Save the pattern as' saved" shows '^saved.rle.*lifescope$'
	grep -q '^#N Fünf' saved.rle && grep -q '^5o!' saved.rle || fail "the window saved: $(<saved.rle)"

	insist "the window's end" "press ctrl+q" ended "$program"
	wait "$program" || (($? == 137)) || fail "the window ended with an error: $(<"$scratch/window.log")"
	compgen -G "$WINEPREFIX/drive_c/users/*/AppData/Roaming/lifescope/autosave/*.autosave" >/dev/null || fail "the window left no autosave"
}

# within SECONDS CHECK... waits until the check passes.
within() {
	local deadline=$((SECONDS + $1))
	shift
	until "$@"; do
		((SECONDS < deadline)) || return 1
		sleep 0.2
	done
}

# insist WHAT ACTION CHECK... acts until the check passes, since Wine drops keys that come before a window is ready.
insist() {
	local what=$1 action=$2 patience
	shift 2
	for patience in 10 20 30 60; do
		eval "$action" || true
		within "$patience" "$@" && return
	done
	fail "gave up waiting for $what: $(<"$scratch/window.log")"
}

shows() { timeout 10 xdotool search --onlyvisible --name "$1" >/dev/null 2>&1; }

ended() { ! kill -0 "$1" 2>/dev/null; }

clipboard_has() { [[ $(timeout 10 xclip -out -selection clipboard 2>/dev/null) == *"$1"* ]]; }

offer() {
	xclip -quiet -in -selection clipboard "$1" >/dev/null 2>&1 &
	started+=($!)
	sleep 1 # for Wine to hear of it
}

activate() { timeout 10 xdotool search --onlyvisible --name "$1" windowactivate --sync sleep 0.5 2>/dev/null; }

# The window reads the modifiers once a frame, so they are held well before and after the key.
press() {
	local modifiers=${1%+*}
	activate 'lifescope$' && timeout 10 xdotool keydown "$modifiers" sleep 0.5 key "${1##*+}" sleep 0.5 keyup "$modifiers"
}

# answer TITLE NAME replaces the name in a file dialog, and accepts it.
answer() {
	activate "^$1\$" && timeout 20 xdotool key Home shift+End type --delay 50 "$2" && timeout 10 xdotool sleep 0.5 key Return
}
