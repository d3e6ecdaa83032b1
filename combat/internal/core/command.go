package core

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
	maxRolls = 100 * MaxUnits
)

func tooLong() *view.Refusal { return invalid("limit.command", view.Number(MaxCommand)) }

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
	Verb     string // as typed, except that one of lineVerbs has its usual spelling
	Rest     string // the rest of the line, after one of lineVerbs

	line     string
	who      token
	args     []token
	rolls    []typedRoll
	rollText string // what stands after the "="
	size     int    // of the arguments, without stat blocks
}

// The verbs whose argument is the rest of their line. All but Note belong to the history of a fight.
const (
	Note  = "note"
	Amend = "amend"
	Undo  = "undo"
	Redo  = "redo"
)

var lineVerbs = []string{Note, Amend, Undo, Redo}

// invalid returns a refusal that cannot be overruled.
func invalid(key string, args ...view.Message) *view.Refusal {
	return &view.Refusal{Message: view.Say(key, slices.Clone(args)...)}
}

// IsBlank reports whether a line is empty or a comment.
func IsBlank(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || strings.HasPrefix(line, "#") || strings.HasPrefix(line, "＃")
}

// Parse reads one line.
func Parse(line string) (Command, *view.Refusal) {
	if len(line) > MaxLine {
		return Command{}, tooLong()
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
	if len(cmd.Verb)+len(cmd.who.text) > MaxCommand || cmd.Verb != Amend && len(cmd.Rest) > MaxCommand {
		return Command{}, tooLong()
	}
	return cmd, nil
}

func (cmd *Command) parse() *view.Refusal {
	l := lexer{line: cmd.line}
	t, ok, err := l.next()
	if ok && t.is("!") {
		cmd.Overrule = true
		t, ok, err = l.next()
	}
	if ahead := l; ok && t.kind != markToken {
		if colon, _, _ := ahead.next(); colon.is(":") && colon.glued {
			cmd.who, l = t, ahead
			t, ok, err = l.next()
		}
	}
	if err != nil {
		return err
	}
	if !ok || t.kind != wordToken {
		return invalid("syntax.no_verb")
	}
	cmd.Verb = t.text
	for range words.RestOfVerb(t.text, l.wordsAhead) {
		word, _, _ := l.next()
		cmd.Verb += " " + word.text
	}
	if verb, ok := words.Match(cmd.Verb, lineVerbs); ok {
		cmd.Verb, cmd.Rest = verb, l.rest()
		return nil
	}
	for {
		t, ok, err = l.next()
		if !ok {
			return err
		}
		if after := l.line[l.at:]; t.is("=") && !t.glued && (after == "" || strings.TrimLeftFunc(after, unicode.IsSpace) != after) {
			cmd.rollText = l.rest()
			cmd.rolls, err = parseRolls(cmd.rollText)
			return err
		}
		if len(cmd.args) == maxArgs || len(t.text) > doc.MaxSize || len(t.text) > MaxCommand && t.kind != blockToken {
			return tooLong()
		}
		if t.kind != blockToken {
			cmd.size += len(t.text)
		}
		cmd.args = append(cmd.args, t)
	}
}

// String returns the line as it was typed.
func (cmd Command) String() string {
	if cmd.Overrule && !strings.HasPrefix(words.Fold(cmd.line), "!") {
		return "! " + cmd.line
	}
	return cmd.line
}

// HasRolls reports whether anything stands after the command's "=".
func (cmd Command) HasRolls() bool { return len(cmd.rolls) > 0 }

// RollsGiven counts the rolls after "=".
func (cmd Command) RollsGiven() int { return len(cmd.rolls) }

// Speaker returns the name before the verb as it was typed, or "".
func (cmd Command) Speaker() string { return cmd.who.text }

// WithRoll returns the command with one more roll after its "=".
func (cmd Command) WithRoll(text string) (Command, *view.Refusal) {
	text = cmp.Or(strings.TrimSpace(text), "?")
	roll, refusal := parseRolls(text)
	if refusal != nil {
		return cmd, refusal
	}
	if len(roll) != 1 {
		return cmd, invalid("roll.unreadable", Abridged(text))
	}
	if len(cmd.rolls) == 0 {
		cmd.line, cmd.rollText = strings.TrimSuffix(cmd.line, " =")+" = "+text, text
	} else {
		cmd.line, cmd.rollText = cmd.line+", "+text, cmd.rollText+", "+text
	}
	cmd.rolls = append(slices.Clip(cmd.rolls), roll[0])
	return cmd, nil
}

// Reloads reports whether the command is a reload that names a file, which only a caller that can
// read files can carry out. It returns the line up to the path, the combatant as typed, and the path.
func (cmd Command) Reloads() (head, name, path string, ok bool) {
	if _, is := words.Match(cmd.Verb, []string{"reload"}); !is || len(cmd.args) < 2 || cmd.args[1].kind == blockToken {
		return "", "", "", false
	}
	return cmd.line[:cmd.args[1].start], cmd.args[0].text, cmd.raw(cmd.args[1:]), true
}

// raw returns tokens as they were typed, or the text of a lone quotation.
func (cmd Command) raw(tokens []token) string {
	if len(tokens) == 1 {
		return tokens[0].text
	}
	return cmd.line[tokens[0].start:tokens[len(tokens)-1].end]
}
