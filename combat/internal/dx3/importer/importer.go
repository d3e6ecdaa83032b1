// Package importer imports Double Cross characters from the files of ytsheet, CCFOLIA, Udonarium and
// Foundry VTT. Each becomes a combatant as an encounter file would give it. A value that cannot be
// read is kept in a note and reported; it never rejects the character.
package importer

import (
	"bytes"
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
	Syndromes []string // as the sheet spells them

	effects []namedEffect // its powers that are no combos
}

// ReadFile reads a file that may be a sheet. Of a large archive it returns only the entries that may hold
// one. Its error is view.Problems.
func ReadFile(path string) ([]byte, error) {
	data, err := doc.ReadFile(path, MaxSize)
	if err == nil || !doc.HasContent(path) {
		return data, err
	}
	if sheets, ok := withoutPictures(path); ok {
		return sheets, nil
	}
	return nil, err
}

// Read returns the characters in a file, whose format it tells by content. Its error is view.Problems.
func Read(data []byte) ([]Character, error) {
	if len(data) > MaxSize && !isZip(data) {
		return nil, tooLarge()
	}
	read := readText
	if isZip(data) {
		read = readZip
	}
	characters, err := read(data)
	if len(characters) > maxCharacters {
		return nil, tooMany()
	}
	return characters, err
}

func readText(data []byte) ([]Character, error) {
	text, err := doc.Decode(data)
	if err != nil {
		return nil, err
	}
	switch start := strings.TrimSpace(text); {
	case isHTML(start):
		return nil, refuse(view.Say("sheet.html"))
	case isMarkup(start):
		return readUdonarium(text)
	case isJSON(start):
		return readJSON(unwrapJSONP(text))
	case isTextSheet(start):
		return nil, refuse(view.Say("sheet.text"))
	case isAddress(start):
		return nil, refuse(view.Say("sheet.address"))
	}
	return nil, refuse(view.Say("sheet.unknown"))
}

// Recognises reports whether data is meant as a sheet rather than an encounter file or a save, so
// that Read has the characters or the best explanation.
func Recognises(data []byte) bool {
	if isZip(data) {
		return true
	}
	text, err := doc.Decode(data)
	if err != nil {
		return false
	}
	text = strings.TrimSpace(text)
	if isMarkup(text) {
		return true
	}
	if !isJSON(text) {
		return isTextSheet(text)
	}
	return isJSONSheet(unwrapJSONP(text))
}

var (
	htmlTag   = lazy.Regexp(`(?i)<(!doctype html|html|head|body|meta|div)[\s>]`)
	systemKey = lazy.Regexp(`(?i)(system|game|ruleset|システム|系[統统]|遊戲|游戏)["']?\s*[:：]`)
)

func isZip(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06"))
}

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

// withLeftOut has the first character report what else the file held.
func withLeftOut(characters []Character, names []string) []Character {
	if len(names) > 0 {
		characters[0].Warnings = append(characters[0].Warnings, sayLeftOut(names))
	}
	return characters
}
