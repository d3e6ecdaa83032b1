package view

import (
	"fmt"
	"slices"
	"strings"
)

// A Refusal says why a command changed nothing.
type Refusal struct {
	// Rule is the number of the game rule that the command breaks, which the GM may overrule.
	// It is empty when the command makes no sense, which nobody can overrule.
	Rule    string
	Message Message
}

// Overrulable reports whether the command would be accepted as a ruling.
func (r *Refusal) Overrulable() bool { return r.Rule != "" }

func (r *Refusal) Error() string { return strings.TrimSpace(r.Rule + " " + r.Message.String()) }

// A Problem is something wrong with a file, or worth knowing about it.
type Problem struct {
	File    string // empty where the reader was given no name
	Line    int    // from 1; 0 when it concerns the whole file
	Message Message
}

// Problems are all of a file's faults at once, in the order of its lines.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
	}
	return strings.Join(lines, "\n")
}

// Invalid returns a refusal that cannot be overruled.
func Invalid(key string, args ...Message) *Refusal {
	return &Refusal{Message: Say(key, slices.Clone(args)...)}
}
