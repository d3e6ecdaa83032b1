package tui

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"engage/combat/view"
	"engage/tui/internal/text"
)

// A stringFlag is a flag whose value the help calls by a name, such as PATH.
type stringFlag struct {
	value *string
	name  string
}

func pathFlag(value *string) stringFlag { return stringFlag{value, "PATH"} }

func (f stringFlag) String() string { return *f.value }
func (f stringFlag) Type() string   { return f.name }

// Set refuses an empty value, which usually comes from an unset shell variable.
func (f stringFlag) Set(s string) error {
	*f.value = s
	if s == "" {
		return strconv.ErrSyntax
	}
	return nil
}

// A numberFlag is a whole number from 0 up, which may be left out.
type numberFlag struct {
	value uint64
	given bool
}

func (f *numberFlag) String() string { return strconv.FormatUint(f.value, 10) }
func (f *numberFlag) Type() string   { return "N" }

func (f *numberFlag) Set(s string) (err error) {
	f.value, err = strconv.ParseUint(s, 10, 64)
	if err != nil {
		return misuse("cli.not_number", view.Text(s))
	}
	f.given = true
	return nil
}

// orRandom returns the number as a seed.
func (f *numberFlag) orRandom() uint64 {
	if f.given {
		return f.value
	}
	return rand.Uint64()
}

// A choiceFlag takes one of a few words.
type choiceFlag[T ~string] struct {
	value   *T
	choices []T
}

func (f choiceFlag[T]) String() string { return string(*f.value) }
func (f choiceFlag[T]) Type() string   { return strings.Join(plain(f.choices), "|") }

func (f choiceFlag[T]) Set(s string) error {
	*f.value = T(strings.ToLower(s))
	if !slices.Contains(f.choices, *f.value) {
		return notAChoice(s, f.choices)
	}
	return nil
}

// An audience is whose copy the flags ask for. With neither, each output has its own default.
type audience struct{ gm, players bool }

func (p *program) addAudienceFlags(c *cobra.Command) *audience {
	a := &audience{}
	c.Flags().BoolVar(&a.gm, "gm", false, p.lang.T("cli.flag_gm"))
	c.Flags().BoolVar(&a.players, "players", false, p.lang.T("cli.flag_players"))
	c.PreRunE = func(*cobra.Command, []string) error {
		if a.gm && a.players {
			return misuse("cli.one_audience")
		}
		return nil
	}
	return a
}

// A languageFlag only checks its value, which languageIn has read already.
type languageFlag struct{}

func (languageFlag) String() string { return "" }
func (languageFlag) Type() string   { return strings.Join(plain(text.Languages), "|") }

func (languageFlag) Set(s string) error {
	if _, known := text.ParseLanguage(s); !known {
		return notAChoice(s, text.Languages)
	}
	return nil
}

func notAChoice[T ~string](typed string, choices []T) error {
	return misuse("value.not_choice", view.Text(typed), view.Texts(choices))
}

// suggest lets the shell complete a flag's value.
func suggest[T ~string](c *cobra.Command, flag string, choices []T) {
	// It fails only for a flag that does not exist, which the completion tests would show.
	_ = c.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(plain(choices), cobra.ShellCompDirectiveNoFileComp))
}

func plain[T ~string](words []T) []string {
	list := make([]string, len(words))
	for i, word := range words {
		list[i] = string(word)
	}
	return list
}
