// Package grammar reads and writes the command language: tokens, commands, typed rolls and quoted names.
// It knows no fight.
package grammar

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"engage/combat/internal/doc"
	"engage/combat/internal/words"
	"engage/combat/view"
)

const (
	// MaxCommand is the longest command in bytes. Names, keywords, dice and stat blocks do not count: the
	// save spells them out in full, and a saved command must still be accepted when amend repeats it.
	MaxCommand = 4 << 10
	// MaxLine is the longest command in bytes, counting everything.
	MaxLine = 64 << 20
	// maxArgs and maxRolls leave room for several words and rolls for each combatant.
	maxArgs  = 2 * MaxCommand
	maxRolls = 50_000
)

// TooLong returns the refusal of a command that is over a limit.
func TooLong() *view.Refusal { return view.Invalid("limit.command", view.Number(MaxCommand)) }

// Abridged returns as much of a command as is worth quoting in a message.
func Abridged(line string) view.Message {
	const most = 200
	if utf8.RuneCountInString(line) > most {
		line = fmt.Sprintf("%.*s...", most, line)
	}
	return view.Text(line)
}

// A Command is one parsed line: [!] [NAME:] VERB [ARGUMENTS] [= ROLL, ROLL ...].
// Parsing needs no fight: names and arguments are bound when it is applied.
type Command struct {
	Overrule bool
	Seated   bool   // it came from a player's seat, or answers one that did; no line says so
	Verb     string // as typed, except that one of LineVerbs has its usual spelling
	Rest     string // the rest of the line, after one of LineVerbs
	Who      Token  // the name before the verb, or the zero Token
	Args     []Token
	Rolls    []Roll
	RollText string // what stands after the "="
	Size     int    // of the arguments in bytes, without stat blocks

	line string
}

// The verbs whose argument is the rest of their line. All but Note belong to the history of a fight.
const (
	Note  = "note"
	Amend = "amend"
	Undo  = "undo"
	Redo  = "redo"
)

// LineVerbs lists those verbs.
var LineVerbs = []string{Note, Amend, Undo, Redo}

// IsBlank reports whether a line is empty or a comment.
func IsBlank(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || strings.HasPrefix(line, "#") || strings.HasPrefix(line, "＃")
}

// Parse reads one line.
func Parse(line string) (Command, *view.Refusal) {
	if len(line) > MaxLine {
		return Command{}, TooLong()
	}
	line = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, line)
	cmd := Command{line: strings.TrimSpace(line)}
	if err := cmd.parse(); err != nil {
		return Command{}, err
	}
	if len(cmd.Verb)+len(cmd.Who.Text) > MaxCommand || cmd.Verb != Amend && len(cmd.Rest) > MaxCommand {
		return Command{}, TooLong()
	}
	return cmd, nil
}

func (cmd *Command) parse() *view.Refusal {
	l := lexer{line: cmd.line}
	t, ok, err := l.next()
	if ok && t.Is("!") {
		cmd.Overrule = true
		t, ok, err = l.next()
	}
	if ahead := l; ok && t.Kind != Mark {
		if colon, _, _ := ahead.next(); colon.Is(":") && colon.Glued {
			cmd.Who, l = t, ahead
			t, ok, err = l.next()
		}
	}
	if err != nil {
		return err
	}
	if !ok || t.Kind != Word {
		return view.Invalid("syntax.no_verb")
	}
	cmd.Verb = t.Text
	for range words.RestOfVerb(t.Text, l.wordsAhead) {
		word, _, _ := l.next()
		cmd.Verb += " " + word.Text
	}
	if verb, ok := words.Match(cmd.Verb, LineVerbs); ok {
		cmd.Verb, cmd.Rest = verb, l.rest()
		return nil
	}
	for {
		t, ok, err = l.next()
		if !ok {
			return err
		}
		if after := l.line[l.at:]; t.Is("=") && !t.Glued && (after == "" || strings.TrimLeftFunc(after, unicode.IsSpace) != after) {
			cmd.RollText = l.rest()
			cmd.Rolls, err = parseRolls(cmd.RollText)
			return err
		}
		if len(cmd.Args) == maxArgs || len(t.Text) > doc.MaxSize || len(t.Text) > MaxCommand && t.Kind != Block {
			return TooLong()
		}
		if t.Kind != Block {
			cmd.Size += len(t.Text)
		}
		cmd.Args = append(cmd.Args, t)
	}
}

// String returns the line as it was typed.
func (cmd Command) String() string {
	if cmd.Overrule && !strings.HasPrefix(words.Fold(cmd.line), "!") {
		return "! " + cmd.line
	}
	return cmd.line
}

// WithRoll returns the command with one more roll after its "=".
func (cmd Command) WithRoll(text string) (Command, *view.Refusal) {
	text = cmp.Or(strings.TrimSpace(text), "?")
	roll, refusal := parseRolls(text)
	if refusal != nil {
		return cmd, refusal
	}
	if len(roll) != 1 {
		return cmd, view.Invalid("roll.unreadable", Abridged(text))
	}
	if len(cmd.Rolls) == 0 {
		cmd.line, cmd.RollText = strings.TrimSuffix(cmd.line, " =")+" = "+text, text
	} else {
		cmd.line, cmd.RollText = cmd.line+", "+text, cmd.RollText+", "+text
	}
	cmd.Rolls = append(slices.Clip(cmd.Rolls), roll[0])
	return cmd, nil
}

// Reloads reports whether the command is a reload that names a file, which only a caller that can
// read files can carry out. It returns the line up to the path, the combatant as typed, and the path.
func (cmd Command) Reloads() (head, name, path string, ok bool) {
	if !words.Means(cmd.Verb, "reload") || len(cmd.Args) < 2 || cmd.Args[1].Kind == Block {
		return "", "", "", false
	}
	return cmd.line[:cmd.Args[1].Start], cmd.Args[0].Text, cmd.Raw(cmd.Args[1:]), true
}

// Raw returns tokens as they were typed, or the text of a lone quotation.
func (cmd Command) Raw(tokens []Token) string {
	if len(tokens) == 1 {
		return tokens[0].Text
	}
	return cmd.line[tokens[0].Start:tokens[len(tokens)-1].End]
}

// Mentions reports whether a recorded command, which has every name in full, holds this one.
func (cmd Command) Mentions(name string) bool {
	return cmd.Who.Text == name || slices.ContainsFunc(cmd.Args, func(t Token) bool { return t.Text == name })
}
