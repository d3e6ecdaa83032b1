// Bare is the baseline of the terminal benchmarks: a Bubble Tea program with its default options
// that draws three bordered boxes of static text, and a count of keys so that each one changes the screen.
package main

import (
	"fmt"
	"log"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
)

type model struct{ width, height, keys int }

func (model) Init() tea.Cmd { return nil }

func (m model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.KeyPressMsg:
		m.keys++
		if msg.String() == "q" {
			return m, tea.Quit
		}
	}
	return m, nil
}

func (m model) View() tea.View {
	if m.width == 0 {
		return tea.View{AltScreen: true}
	}
	box := lipgloss.NewStyle().Border(lipgloss.RoundedBorder()).Height((m.height - 1) / 2)
	half := box.Width(m.width / 2)
	return tea.View{AltScreen: true, Content: lipgloss.JoinVertical(lipgloss.Left,
		box.Width(m.width).Render("Map"),
		lipgloss.JoinHorizontal(lipgloss.Top, half.Render("Turn order"), half.Render("Log")),
		fmt.Sprintf("%d keys   ? help", m.keys),
	)}
}

func main() {
	if _, err := tea.NewProgram(model{}).Run(); err != nil {
		log.Fatal(err)
	}
}
