// Package settings reads the user's one small settings file, and knows the program's folders.
package settings

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"engage/combat"
	"engage/combat/textfile"
	"engage/combat/view"
	"engage/rules/narrow"
	"engage/tui/internal/text"
)

// Theme says which background the colours are made for.
type Theme string

// The themes. Auto asks the terminal.
const (
	Auto  Theme = "auto"
	Dark  Theme = "dark"
	Light Theme = "light"
)

// Settings are the user's choices.
type Settings struct {
	Language text.Language
	Theme    Theme
	ASCII    bool
	NoMouse  bool
	CopyNews bool          // copies the news after every step that tells the players something
	Rolls    view.RollMode // whose rolls are asked for, in encounters that do not say
	Keys     []Key
	// PublicAddress is where a tunnel to the live page begins, with no final slash; empty if there is none.
	PublicAddress string
}

// A Key binds an action to a key of the user's choosing. Only the screen knows which actions exist.
type Key struct {
	Action, Key string
	Line        int
}

// Path is where the settings file is.
func Path() string { return filepath.Join(xdg.ConfigHome, "engage", "settings.yaml") }

// Saves is the folder of the fights that the program saves by itself.
func Saves() string { return filepath.Join(xdg.DataHome, "engage", "saves") }

// Library is the folder of the user's own combatants and powers for one game.
func Library(system view.System) string {
	return filepath.Join(xdg.DataHome, "engage", "library", string(system))
}

// PowerLibrary is the library of the game whose powers can be kept.
func PowerLibrary() string {
	return Library(combat.SystemWith(func(g view.Game) bool { return g.Powers }))
}

// Load reads the settings. A bad line is skipped and reported, and the rest still apply.
func Load() (Settings, view.Problems) {
	content, err := read()
	s, problems := parse(content)
	if faults, ok := errors.AsType[view.Problems](err); ok {
		problems = faults
	}
	for i := range problems {
		problems[i].File = Path()
	}
	if s.Language == "" {
		s.Language = firstSpoken(locales())
	}
	return s, problems
}

const maxSize = 1 << 20

// read returns the text of the settings file, which is empty if there is no file.
func read() (string, error) {
	if _, err := os.Stat(Path()); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return textfile.Read(Path(), maxSize)
}

func isIndented(line string) bool { return strings.TrimLeft(line, " \t　\u00A0") != line }

// entry reads one line. The file is not read as one document, so that one slip cannot spoil the rest.
func entry(line string) (name, value string) {
	name, value = combat.ReadEntry(strings.Map(narrow.Rune, line))
	return strings.ToLower(name), value
}

func parse(content string) (s Settings, problems view.Problems) {
	inKeys := false
	for i, line := range strings.Split(content, "\n") {
		name, value := entry(line)
		switch {
		case name == "", name == "---", name == "...":
		case inKeys && isIndented(line):
			s.Keys = append(s.Keys, Key{Action: name, Key: value, Line: i + 1})
		default:
			inKeys = name == "keys" && value == ""
			if complaint := s.set(name, value); !complaint.IsZero() && !inKeys {
				problems = append(problems, view.Problem{Line: i + 1, Message: complaint})
			}
		}
	}
	return s, problems
}

func (s *Settings) set(name, value string) (complaint view.Message) {
	switch name {
	case "language":
		if language, ok := text.ParseLanguage(value); ok {
			s.Language = language
		} else {
			complaint = view.Say("value.not_choice", view.Text(value), view.Texts(text.Languages))
		}
	case "theme":
		s.Theme, complaint = choose(value, Auto, Dark, Light)
	case "rolls":
		s.Rolls, complaint = choose(value, view.RollAuto, view.RollAskPCs, view.RollAsk)
	case "ascii":
		value, complaint = choose(value, "true", "false", "yes", "no")
		s.ASCII = value == "true" || value == "yes"
	case "mouse":
		value, complaint = choose(value, "true", "false", "yes", "no", "on", "off")
		s.NoMouse = value == "false" || value == "no" || value == "off"
	case "copy_news":
		value, complaint = choose(value, "true", "false", "yes", "no", "on", "off")
		s.CopyNews = value == "true" || value == "yes" || value == "on"
	case "public_address":
		s.PublicAddress, complaint = webAddress(value)
	case "keys":
		complaint = view.Say("settings.keys")
	default:
		complaint = view.Say("settings.unknown", view.Text(name))
	}
	return complaint
}

func choose[T ~string](value string, known ...T) (T, view.Message) {
	if chosen := T(strings.ToLower(value)); slices.Contains(known, chosen) {
		return chosen, view.Message{}
	}
	return "", view.Say("value.not_choice", view.Text(value), view.Texts(known))
}

// webAddress accepts only an address to whose end a link's secret can be added.
func webAddress(value string) (string, view.Message) {
	u, err := url.Parse(value)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || strings.ContainsAny(value, "?# ") {
		return "", view.Say("settings.public_address", view.Text(value))
	}
	return u.Scheme + strings.TrimRight(value[len(u.Scheme):], "/"), view.Message{}
}

// KeepLanguage writes the language into the settings file, and leaves its other lines as they are.
func KeepLanguage(language text.Language) error {
	content, err := read()
	if err != nil {
		return err
	}
	kept := []string{"language: " + string(language) + "\n"}
	inKeys := false // under keys, "language" is a key binding and must be left alone
	for line := range strings.Lines(content) {
		name, value := entry(line)
		if name != "" && (!inKeys || !isIndented(line)) {
			inKeys = name == "keys" && value == ""
		}
		if name != "language" || inKeys {
			kept = append(kept, line)
		}
	}
	if err := os.MkdirAll(filepath.Dir(Path()), 0o750); err != nil {
		return err
	}
	return textfile.Replace(Path(), []byte(strings.Join(kept, "")), 0o600)
}
