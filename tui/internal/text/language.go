package text

import (
	"embed"
	"io/fs"
	"maps"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"engage/combat/view"
)

// Language is one of the languages that the program speaks, perhaps in one game's terms: see In.
type Language string

// The languages. The Chinese and Japanese catalogues are model-made.
const (
	English            Language = "en"
	TraditionalChinese Language = "zh-TW" // in Traditional characters
	SimplifiedChinese  Language = "zh-CN"
	Japanese           Language = "ja"
)

// Languages lists them in the order that the language key goes through.
var Languages = []Language{English, TraditionalChinese, SimplifiedChinese, Japanese}

// ParseLanguage returns the language for a tag or a system's locale, such as zh_TW.UTF-8 or zh-Hans-SG. Chinese
// is told by its script, or else by the script that its region uses. A bare zh is Simplified.
func ParseLanguage(locale string) (Language, bool) {
	locale, _, _ = strings.Cut(locale, ".")
	locale, _, _ = strings.Cut(locale, "@")
	tag, err := language.Parse(locale)
	if err != nil {
		return English, false
	}
	switch base, _ := tag.Base(); base.String() {
	case "en":
		return English, true
	case "ja":
		return Japanese, true
	case "zh":
		if script, _ := tag.Script(); script.String() == "Hant" {
			return TraditionalChinese, true
		}
		return SimplifiedChinese, true
	}
	return English, false
}

// gameMark joins a language to a game, as a private-use subtag does.
const gameMark = "-x-"

// In returns the language as the players of a game speak it.
func (l Language) In(system view.System) Language {
	plain := l.Plain()
	if own := plain + gameMark + Language(system); catalogues[own] != nil {
		return own
	}
	return plain
}

const playersMark = gameMark + "players"

// ForPlayers returns the language without the advice that only the GM can follow. Call In first.
func (l Language) ForPlayers() Language {
	return Language(strings.TrimSuffix(string(l), playersMark)) + playersMark
}

// Plain returns the language without a game's terms, which is one of Languages.
func (l Language) Plain() Language {
	plain, _, _ := strings.Cut(string(l), gameMark)
	return Language(plain)
}

// Phrases returns the phrases whose keys have a prefix, by the rest of their keys and with their blanks unfilled.
func (l Language) Phrases(prefix string) map[string]string {
	found := map[string]string{}
	for key, phrase := range catalogues[l]() {
		if name, ok := strings.CutPrefix(key, prefix); ok {
			found[name] = phrase
		}
	}
	return found
}

//go:embed catalog
var files embed.FS

// catalogues has each language, each game that has terms of its own in it, and the players' version of them all.
// Each is read on first use.
var catalogues = func() map[Language]func() map[string]string {
	all := map[Language]func() map[string]string{}
	for _, l := range Languages {
		folder := "catalog/" + string(l)
		entries, _ := files.ReadDir(folder) // embedded
		for audience, edit := range map[Language]func(string) string{"": forTheGM, playersMark: forPlayers} {
			shared := sync.OnceValue(func() map[string]string { return readOver(make(map[string]string, 2560), folder, edit) })
			all[l+audience] = shared
			for _, game := range entries {
				if game.IsDir() {
					all[l+gameMark+Language(game.Name())+audience] = sync.OnceValue(func() map[string]string {
						return readOver(maps.Clone(shared()), folder+"/"+game.Name(), edit)
					})
				}
			}
		}
	}
	return all
}()

// gmOnly starts the rest of a phrase that only the GM can act on, such as a command to type.
const gmOnly = "{gm}"

func forTheGM(phrase string) string { return strings.Replace(phrase, gmOnly, "", 1) }

func forPlayers(phrase string) string {
	phrase, _, _ = strings.Cut(phrase, gmOnly)
	return phrase
}

// readOver adds a folder's phrases to those given, and returns them.
func readOver(phrases map[string]string, folder string, edit func(string) string) map[string]string {
	names, _ := fs.Glob(files, folder+"/*.txt") // the pattern is well formed
	for _, name := range names {
		data, _ := files.ReadFile(name) // embedded
		for line := range strings.Lines(string(data)) {
			if key, phrase, ok := strings.Cut(line, " = "); ok && line[0] != '#' {
				phrases[key] = edit(strings.Trim(strings.TrimSpace(phrase), "`"))
			}
		}
	}
	return phrases
}
