// Bare is the baseline of the terminal benchmarks: a Bubble Tea program at engage's frame rate that draws three bordered
// boxes of static text, and a count of keys so that each one changes the screen.
package main

import (
	"fmt"
	"log"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
)

type model struct{ keys int }

func (model) Init() tea.Cmd { return nil }

func (m model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, pressed := msg.(tea.KeyPressMsg); pressed {
		m.keys++
	}
	return m, nil
}

func (m model) View() tea.View {
	style := lipgloss.NewStyle().Border(lipgloss.RoundedBorder()).Width(38).Height(32)
	var boxes []string
	for range 3 {
		boxes = append(boxes, style.Render(strings.Repeat("侵蝕率 Kaito HP 20/31\n", 25)))
	}
	// The benchmark knows a whole frame by its last words.
	return tea.View{AltScreen: true, Content: fmt.Sprintf("%d\n%s\n? help", m.keys, lipgloss.JoinHorizontal(lipgloss.Top, boxes...))}
}

func main() {
	if _, err := tea.NewProgram(model{}, tea.WithFPS(120)).Run(); err != nil {
		log.Fatal(err)
	}
}
