package combat

import (
	"strconv"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// Recruit returns the commands that add everyone in an input, or its leads or scenes, to the fight, with notes on what could not be
// read. A name that is taken gets a number.
func (l *Library) Recruit(s Snapshot, in Input) ([]Command, view.Problems, error) {
	commands, notes, err := l.recruit(s, in)
	return commands, inFile(in.path, notes), errorInFile(in.path, err)
}

// Recruit is Library.Recruit for a file that is already in memory, and needs no library.
func (s Snapshot) Recruit(data []byte) ([]Command, view.Problems, error) {
	return (*Library)(nil).Recruit(s, ReadPaste(string(data)))
}

func (l *Library) recruit(s Snapshot, in Input) ([]Command, view.Problems, error) {
	if in.err == nil && in.leads() != nil {
		commands, err := addingLeads(in.leads())
		return commands, in.notes, err
	}
	if in.HoldsScenes() {
		commands, err := s.planning(in.scenes)
		return commands, nil, err
	}
	src, err := in.statBlocks(s.state.Game)
	if err != nil {
		return nil, nil, err
	}
	scope, faults := l.scope(s.state.Game).Within(src.root, in.folder())
	if faults != nil {
		return nil, nil, faults
	}
	notes, faults := src.expand(scope, src.blocks())
	if faults != nil {
		return nil, nil, distinct(faults)
	}
	commands, err := s.additions(src)
	if err != nil {
		return nil, nil, err
	}
	return commands, append(notes, scope.Skipped()...), nil
}

func (s Snapshot) additions(src source) ([]Command, error) {
	var lines []string
	if options := src.root.Get("options"); options != nil && len(s.state.Units) == 0 {
		for _, option := range options.Items {
			lines = append(lines, "option "+grammar.Quote(option.Key)+" "+grammar.QuoteValue(option.Text))
		}
	}
	if len(s.state.Units) == 0 && s.state.Terrain == nil {
		var r schema.Reader
		lines = append(lines, core.TerrainLines(s.state, &r, src.root)...)
		if err := r.Err(); err != nil {
			return nil, err
		}
	}
	names := newNamer(s.state.Names())
	for _, block := range src.blocks() {
		if name := block.Get("name"); name != nil && block.Get("count") == nil {
			name.Text = names.unused(name.Text)
		}
		lines = append(lines, "add "+doc.Flow(block))
	}
	return parseAll(lines)
}

// addingLeads returns one command for all of the leads, since one may wait for another that follows it.
func addingLeads(blocks []*doc.Node) ([]Command, error) {
	line := []string{"lead"}
	for _, block := range blocks {
		line = append(line, doc.Flow(block))
	}
	return parseAll([]string{strings.Join(line, " ")})
}

func parseAll(lines []string) ([]Command, error) {
	commands := make([]Command, len(lines))
	for i, line := range lines {
		command, err := Parse(line)
		if err != nil {
			return nil, err
		}
		commands[i] = command
	}
	return commands, nil
}

// A namer hands out unique names. It maps each folded name in use to the last number tried after it.
type namer map[string]int

func newNamer(taken []string) namer {
	n := make(namer, len(taken))
	for _, name := range taken {
		n[words.Fold(name)] = 1
	}
	return n
}

// unused returns name, with a number if it is taken, and marks the result as taken.
func (n namer) unused(name string) string {
	free, key := name, words.Fold(name)
	for n[words.Fold(free)] > 0 {
		n[key]++
		free = name + " " + strconv.Itoa(n[key])
	}
	n[words.Fold(free)] = 1
	return free
}
