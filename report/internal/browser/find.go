// Package browser prints a page through the user's Chromium or Chrome.
package browser

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// setting is the environment variable that names a browser.
const setting = "RECOUNT_BROWSER"

// Find returns the absolute path of a browser: the program given, or else the one that
// RECOUNT_BROWSER names, or else the first on PATH or in a usual place.
func Find(program string) (string, error) {
	if chosen := cmp.Or(program, os.Getenv(setting)); chosen != "" {
		path, err := exec.LookPath(chosen)
		if err != nil {
			source := ""
			if program == "" {
				source = " that " + setting + " names"
			}
			return "", fmt.Errorf("the browser %q%s is not a program that can be run", chosen, source)
		}
		return filepath.Abs(path)
	}
	for _, name := range candidates() {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("a PDF needs Chromium, Chrome or Edge, and none was found: " +
		"install one, or set " + setting + " to its path")
}

func candidates() []string {
	names := []string{
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge", "msedge",
	}
	switch runtime.GOOS {
	case "darwin":
		for _, dir := range []string{"/Applications", filepath.Join(os.Getenv("HOME"), "Applications")} {
			for _, app := range []string{"Chromium", "Google Chrome", "Microsoft Edge"} {
				names = append(names, filepath.Join(dir, app+".app", "Contents", "MacOS", app))
			}
		}
	case "windows":
		for _, app := range []string{
			`Chromium\Application\chrome.exe`,
			`Google\Chrome\Application\chrome.exe`,
			`Microsoft\Edge\Application\msedge.exe`,
		} {
			for _, variable := range []string{"ProgramFiles", "ProgramFiles(x86)", "LocalAppData"} {
				names = append(names, filepath.Join(os.Getenv(variable), app))
			}
		}
	default:
		names = append(names, "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge")
	}
	return names
}
