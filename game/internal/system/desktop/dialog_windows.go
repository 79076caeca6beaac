package desktop

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"unicode/utf16"
	"unsafe"

	"golang.org/x/sys/windows"
)

// openFileName is OPENFILENAMEW.
type openFileName struct {
	size                 uint32
	owner                windows.HWND
	_                    windows.Handle // hInstance
	filter, _            *uint16        // lpstrCustomFilter
	_, _                 uint32         // nMaxCustFilter, nFilterIndex
	file                 *uint16
	maxFile              uint32
	_                    *uint16 // lpstrFileTitle
	_                    uint32  // nMaxFileTitle
	initialFolder, title *uint16
	flags                uint32
	_, _                 uint16 // nFileOffset, nFileExtension
	defaultExtension     *uint16
	_, _, _, _           uintptr // lCustData, lpfnHook, lpTemplateName, pvReserved
	_, _                 uint32  // dwReserved, FlagsEx
}

// browseInfo is BROWSEINFOW.
type browseInfo struct {
	owner    windows.HWND
	_        uintptr // pidlRoot
	_        *uint16 // pszDisplayName
	title    *uint16
	flags    uint32
	callback uintptr
	start    *uint16 // lParam, which the callback is given
	_        int32   // iImage
}

const (
	ofnOverwritePrompt = 0x2
	ofnHideReadOnly    = 0x4
	ofnNoChangeDir     = 0x8
	ofnPathMustExist   = 0x800
	ofnFileMustExist   = 0x1000
	ofnExplorer        = 0x80000

	bifReturnOnlyFSDirs = 0x1
	bifNewDialogStyle   = 0x40

	bffmInitialized  = 1
	bffmSetSelection = 0x467
)

// SystemDialogs returns the common dialogs of Windows. Only the person can close
// them, so they ignore their context.
func SystemDialogs() Dialogs {
	return func(_ context.Context, r Request) (string, error) {
		// The shell's dialogs need COM, which belongs to a thread.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED) == nil {
			defer windows.CoUninitialize()
		}
		if r.Kind == OpenFolder {
			return chooseFolder(r)
		}
		return chooseFile(r)
	}
}

func chooseFile(r Request) (string, error) {
	folder, name := r.Start()
	path := make([]uint16, windows.MAX_LONG_PATH)
	copy(path[:len(path)-1], utf16.Encode([]rune(name)))
	dialog := openFileName{
		owner: ownWindow(), file: &path[0], maxFile: uint32(len(path)),
		initialFolder: wide(folder), title: wide(r.Title),
		flags: ofnExplorer | ofnHideReadOnly | ofnNoChangeDir | ofnPathMustExist,
	}
	dialog.size = uint32(unsafe.Sizeof(dialog))
	if len(r.Extensions) > 0 {
		dialog.filter = wide("Supported files\x00" + r.globs(";") + "\x00All files\x00*.*\x00")
	}
	// A name to save under comes back as it was typed, since the right ending depends on what is saved.
	if len(r.Extensions) > 0 && r.Kind == OpenFile {
		dialog.defaultExtension = wide(strings.TrimPrefix(r.Extensions[0], "."))
	}
	function := "GetOpenFileNameW"
	if r.Kind == SaveFile {
		function = "GetSaveFileNameW"
		dialog.flags |= ofnOverwritePrompt
	} else {
		dialog.flags |= ofnFileMustExist
	}
	library := windows.NewLazySystemDLL("comdlg32.dll")
	if err := library.Load(); err != nil {
		return "", err
	}
	if ok, _, _ := library.NewProc(function).Call(uintptr(unsafe.Pointer(&dialog))); uint32(ok) != 0 {
		return windows.UTF16ToString(path), nil
	}
	if code, _, _ := library.NewProc("CommDlgExtendedError").Call(); uint32(code) != 0 {
		return "", fmt.Errorf("the file dialog failed with code %#x", uint32(code))
	}
	return "", nil
}

func chooseFolder(r Request) (string, error) {
	library := windows.NewLazySystemDLL("shell32.dll")
	if err := library.Load(); err != nil {
		return "", err
	}
	folder, _ := r.Start()
	dialog := browseInfo{
		owner: ownWindow(), title: wide(r.Title), flags: bifReturnOnlyFSDirs | bifNewDialogStyle,
		callback: windows.NewCallback(selectStart), start: wide(folder),
	}
	item, _, _ := library.NewProc("SHBrowseForFolderW").Call(uintptr(unsafe.Pointer(&dialog)))
	if item == 0 {
		return "", nil
	}
	defer func() { _, _, _ = library.NewProc("ILFree").Call(item) }()
	path := make([]uint16, windows.MAX_PATH)
	if ok, _, _ := library.NewProc("SHGetPathFromIDListW").Call(item, uintptr(unsafe.Pointer(&path[0]))); uint32(ok) == 0 {
		return "", errors.New("the chosen place is not a folder on a disk")
	}
	return windows.UTF16ToString(path), nil
}

// selectStart is told of the folder dialog's events. A message is the only way to give it a first folder.
func selectStart(dialog windows.HWND, event uint32, _, start uintptr) uintptr {
	if event == bffmInitialized {
		const isPath = 1
		_, _, _ = windows.NewLazySystemDLL("user32.dll").NewProc("SendMessageW").Call(uintptr(dialog), bffmSetSelection, isPath, start)
	}
	return 0
}

// ownWindow returns the window in front if it is ours, so that the dialog stays above it.
func ownWindow() windows.HWND {
	window := windows.GetForegroundWindow()
	var process uint32
	if _, err := windows.GetWindowThreadProcessId(window, &process); err != nil || process != windows.GetCurrentProcessId() {
		return 0
	}
	return window
}

// wide encodes s for Windows. Unlike UTF16PtrFromString it allows NULs, which separate a filter's parts.
func wide(s string) *uint16 { return &utf16.Encode([]rune(s + "\x00"))[0] }
