package core

import (
	"slices"
	"strings"

	"engage/combat/internal/words"
	"engage/combat/view"
)

// RewriteBlocks returns an add, set or reload with each bracketed block replaced by what rewrite makes of
// it. The path is what was typed just before the block, such as powers.Claw. Any other command comes back as it is.
func (cmd Command) RewriteBlocks(rewrite func(path []string, block string) string) (Command, *view.Refusal) {
	if !cmd.hasBlock() {
		return cmd, nil
	}
	if _, edits := words.Match(cmd.Verb, []string{"add", "set", "reload"}); !edits {
		return cmd, nil
	}
	line := cmd.line
	for i, t := range slices.Backward(cmd.args) {
		if t.kind != blockToken {
			continue
		}
		if block := rewrite(cmd.pathBefore(i), t.text); block != t.text {
			line = line[:t.start] + block + line[t.end:]
		}
	}
	if line == cmd.line {
		return cmd, nil
	}
	rewritten, refusal := Parse(line)
	rewritten.Overrule = cmd.Overrule
	return rewritten, refusal
}

func (cmd Command) hasBlock() bool {
	return slices.ContainsFunc(cmd.args, func(t token) bool { return t.kind == blockToken })
}

func (cmd Command) pathBefore(end int) []string {
	if end > 0 && cmd.args[end-1].is("=") {
		end--
	}
	start := end - 1
	for start > 0 && cmd.args[start].glued && cmd.args[start-1].kind != blockToken {
		start--
	}
	// The first argument is a combatant, whatever it is called, unless an "=" follows it.
	if start < 0 || start == 0 && !cmd.args[end].is("=") {
		return nil
	}
	return strings.Split(strings.ReplaceAll(cmd.raw(cmd.args[start:end]), "．", "."), ".")
}
