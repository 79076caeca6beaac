package main

import (
	"bytes"
	"errors"
	"image"

	"github.com/tc-hib/winres"
	details "github.com/tc-hib/winres/version"

	"lifescope/assets"
)

// withResources gives a Windows program the icon and the details that Explorer shows, and a manifest.
func withResources(program []byte, v version) ([]byte, error) {
	resources, err := resourcesOf(v)
	if err != nil {
		return nil, err
	}
	var patched bytes.Buffer
	err = resources.WriteToEXE(&patched, bytes.NewReader(program))
	return patched.Bytes(), err
}

func resourcesOf(v version) (*winres.ResourceSet, error) {
	var sizes []image.Image
	for _, size := range []int{16, 20, 24, 32, 48, 64, 256} {
		sizes = append(sizes, assets.Icon(size))
	}
	icon, err := winres.NewIconFromImages(sizes)
	if err != nil {
		return nil, err
	}

	var info details.Info
	info.SetFileVersion(v.numbers())
	info.SetProductVersion(v.numbers())
	var resources winres.ResourceSet
	err = errors.Join(
		info.Set(details.LangNeutral, details.ProductName, "lifescope"),
		info.Set(details.LangNeutral, details.FileDescription, "lifescope"), // its name in "Open with" and the Task Manager
		info.Set(details.LangNeutral, details.ProductVersion, v.name),
		resources.SetIcon(winres.ID(1), icon),
	)
	if err != nil {
		return nil, err
	}
	resources.SetVersionInfo(info)
	resources.SetManifest(winres.AppManifest{
		Compatibility:       winres.Win10AndAbove,
		DPIAwareness:        winres.DPIPerMonitorV2, // as Ebitengine asks for when it starts
		LongPathAware:       true,
		UseCommonControlsV6: true, // or the file dialogs look as they did in 1995
	})
	return &resources, nil
}
