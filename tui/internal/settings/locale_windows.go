package settings

import "golang.org/x/sys/windows"

// systemLocales returns the display languages. Windows sets no variable for them.
func systemLocales() []string {
	names, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // with none, the language is English
	return names
}
