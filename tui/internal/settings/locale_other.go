//go:build !windows

package settings

// systemLocales returns none, since the environment says all that there is to know.
func systemLocales() []string { return nil }
