package settings

import (
	"cmp"
	"os"

	"engage/tui/internal/text"
)

// locales lists the user's languages, the preferred one first. The environment outranks the system.
func locales() []string {
	if locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")); locale != "" {
		return []string{locale}
	}
	return systemLocales()
}

// firstSpoken returns the first of the locales that the program speaks, or else English.
func firstSpoken(locales []string) text.Language {
	for _, locale := range locales {
		if language, ok := text.ParseLanguage(locale); ok {
			return language
		}
	}
	return text.English
}
