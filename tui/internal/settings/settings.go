// Package settings reads the user's one small settings file, and knows the program's folders.
package settings

import (
	"cmp"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/adrg/xdg"
	"golang.org/x/text/width"

	"engage/combat/textfile"
	"engage/combat/view"
	"engage/tui/internal/disk"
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
	CopyNews bool          // after every step that tells the players something
	Rolls    view.RollMode // for encounters that do not say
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

// Load reads the settings. A bad line is skipped and reported, and the rest still apply.
func Load() (Settings, view.Problems) {
	content, err := read()
	s, problems := parse(content)
	if faults, ok := errors.AsType[view.Problems](err); ok {
		problems = faults
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		problems = append(problems, view.Problem{Message: view.Say("settings.unreadable", view.Text(err.Error()))})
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

func read() (string, error) {
	if info, err := os.Stat(Path()); err != nil || !info.Mode().IsRegular() || info.Size() > maxSize {
		return "", cmp.Or(err, fs.ErrInvalid)
	}
	data, err := os.ReadFile(Path())
	if err != nil {
		return "", err
	}
	content, err := textfile.Decode(data)
	if err != nil || strings.ContainsRune(content, 0) {
		return "", view.Problems{{File: Path(), Message: view.Say("doc.encoding")}}
	}
	return content, nil
}

var anyLine = regexp.MustCompile(`[^\r\n]*(\r\n|\r|\n|$)`)

// lines splits at any system's line ends, and keeps them.
func lines(content string) []string { return anyLine.FindAllString(content, -1) }

func isIndented(line string) bool { return strings.TrimLeft(line, " \t　\u00A0") != line }

// entry splits a "name: value" line. The file is read line by line, and not as one YAML document,
// so that one slip cannot spoil the rest.
func entry(line string) (name, value string) {
	line, _, _ = strings.Cut(" "+width.Fold.String(line), " #")
	name, value, _ = strings.Cut(line, ":")
	value = strings.TrimSpace(value)
	if len(value) > 2 && value[0] == value[len(value)-1] && strings.ContainsAny(value[:1], `"'`) {
		value = value[1 : len(value)-1]
	}
	return strings.ToLower(strings.TrimSpace(name)), value
}

func parse(content string) (s Settings, problems view.Problems) {
	inKeys := false
	for i, line := range lines(content) {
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

// webAddress accepts only what a link's secret can be added to.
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
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	kept := []string{"language: " + string(language) + "\n"}
	inKeys := false // under keys, "language" is a key binding and must be left alone
	for _, line := range lines(content) {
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
	return disk.Replace(Path(), []byte(strings.Join(kept, "")), 0o600)
}
