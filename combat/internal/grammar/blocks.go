package grammar

import (
	"slices"
	"strings"

	"engage/combat/internal/words"
	"engage/combat/view"
)

// RewriteBlocks returns an add, set or reload with each bracketed block replaced by what rewrite makes of
// it. The path is what was typed just before the block, such as powers.Claw. Any other command comes back as it is.
func (cmd Command) RewriteBlocks(rewrite func(path []string, block string) string) (Command, *view.Refusal) {
	if !cmd.HasBlock() {
		return cmd, nil
	}
	if !words.Means(cmd.Verb, "add", "set", "reload") {
		return cmd, nil
	}
	line := cmd.line
	for i, t := range slices.Backward(cmd.Args) {
		if t.Kind != Block {
			continue
		}
		if block := rewrite(cmd.pathBefore(i), t.Text); block != t.Text {
			line = line[:t.Start] + block + line[t.End:]
		}
	}
	if line == cmd.line {
		return cmd, nil
	}
	rewritten, refusal := Parse(line)
	rewritten.Overrule = cmd.Overrule
	return rewritten, refusal
}

// HasBlock reports whether any argument is a bracketed block.
func (cmd Command) HasBlock() bool {
	return slices.ContainsFunc(cmd.Args, func(t Token) bool { return t.Kind == Block })
}

func (cmd Command) pathBefore(end int) []string {
	if end > 0 && cmd.Args[end-1].Is("=") {
		end--
	}
	start := end - 1
	for start > 0 && cmd.Args[start].Glued && cmd.Args[start-1].Kind != Block {
		start--
	}
	// The first argument is a combatant, whatever it is called, unless an "=" follows it.
	if start < 0 || start == 0 && !cmd.Args[end].Is("=") {
		return nil
	}
	return strings.Split(strings.ReplaceAll(cmd.Raw(cmd.Args[start:end]), "．", "."), ".")
}
