// Package importer imports Double Cross characters from the files of ytsheet, CCFOLIA, Udonarium and
// Foundry VTT. Each becomes a combatant as an encounter file would give it. A value that cannot be
// read is kept in a note and reported; it never rejects the character.
package importer

import (
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/view"
)

// MaxSize is the most bytes that a sheet may hold, also unzipped. An archive's pictures do not count.
const MaxSize = 8 << 20

const maxCharacters = 500

// A Character is what a sheet says of one combatant.
type Character struct {
	Block    *doc.Node      // one item of an encounter file's combatants
	Warnings []view.Message // each names the character
	Table    string         // "ea" if the sheet asks for that erosion table
	// Members lists, by the name of each combo whose own numbers are on the sheet, the effects that it is
	// made of, as the sheet spells them.
	Members   map[string][]string
	Syndromes []string    // as the sheet spells them
	Listed    []*doc.Node // effects that are only named, which it gets if the library knows them
	Settled   []string    // the effects that the GM has just described, which the library leaves alone
	FromText  []string    // the effects that have no mechanics but those read from their text

	effects []namedEffect // its powers that are not combos
}

// An Export is what one file of another program holds: some characters, or else the reason why it has none.
type Export struct {
	Characters []Character
	Err        error // view.Problems

	objects []*doc.Node // the values of a JSON file, which may be Foundry's items
}

func exportOf(characters []Character, err error) Export {
	if len(characters) > maxCharacters {
		return Export{Err: tooMany()}
	}
	return Export{Characters: characters, Err: err}
}

// Read returns the characters in a text. It reports whether the text is meant as a sheet at all, so that
// a sheet that cannot be imported gets its own explanation.
func Read(text string) (e Export, isSheet bool) {
	switch start := strings.TrimSpace(text); {
	case isHTML(start):
		return Export{Err: refuse(view.Say("sheet.html"))}, true
	case isMarkup(start):
		return exportOf(readUdonarium(text)), true
	case isJSON(start):
		return readJSON(unwrapJSONP(text))
	case isTextSheet(start):
		return Export{Err: refuse(view.Say("sheet.text"))}, true
	case isAddress(start):
		return Export{Err: refuse(view.Say("sheet.address"))}, true
	}
	return Export{Err: refuse(view.Say("sheet.unknown"))}, false
}

var (
	htmlTag   = lazy.Regexp(`(?i)<(!doctype html|html|head|body|meta|div)[\s>]`)
	systemKey = lazy.Regexp(`(?i)(system|game|ruleset|システム|系[統统]|遊戲|游戏)["']?\s*[:：]`)
)

func isMarkup(text string) bool {
	return strings.HasPrefix(text, "<") && !strings.HasPrefix(text, "<<")
}

func isHTML(text string) bool {
	return isMarkup(text) && htmlTag().MatchString(text[:min(len(text), 1024)])
}

func isJSON(text string) bool {
	text = unwrapJSONP(text)
	return strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[")
}

func isTextSheet(text string) bool {
	return strings.Contains(text, "シンドローム") && strings.Contains(text, "肉体") && !systemKey().MatchString(text)
}

func isAddress(text string) bool {
	return strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "https://")
}

func refuse(m view.Message) error { return refuseAt(0, m) }

func refuseAt(line int, m view.Message) error { return view.Problems{{Line: line, Message: m}} }

func tooLarge() error { return refuse(view.Say("sheet.too_large", view.Number(MaxSize>>20))) }

func tooMany() error { return refuse(view.Say("sheet.too_many", view.Number(maxCharacters))) }

func otherGame() error { return refuse(view.Say("sheet.other_game")) }

// withLeftOut gives the first character a warning that names what else the file held.
func withLeftOut(characters []Character, names []string) []Character {
	if len(names) > 0 {
		characters[0].Warnings = append(characters[0].Warnings, sayLeftOut(names))
	}
	return characters
}
