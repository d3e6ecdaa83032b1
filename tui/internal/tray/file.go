package tray

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"slices"

	"engage/combat"
	"engage/combat/textfile"
	"engage/combat/view"
	"engage/tui/internal/chat"
)

// A File keeps the tray beside the save, so that a restart neither loses a waiting roll nor offers a spent one.
type File struct {
	Save    string
	Written Tray
}

// A keptSlip is a slip as the file has it.
type keptSlip struct {
	Speaker string    `json:"speaker,omitempty"`
	Kind    chat.Kind `json:"kind"`
	Dice    string    `json:"dice,omitempty"`
	Total   int       `json:"total"`
	Fumble  bool      `json:"fumble,omitempty"`
	Label   string    `json:"label,omitempty"`
	Said    string    `json:"said"`
	Day     string    `json:"day,omitempty"`
	Clock   string    `json:"clock,omitempty"`
	After   string    `json:"after,omitempty"`
	Owners  []string  `json:"owners,omitempty"`
	Taken   bool      `json:"taken,omitempty"`
	Step    int       `json:"step,omitempty"`
}

// Read returns the tray of a save, as it stands when this many steps are in force.
func Read(save string, steps int) (t Tray, err error) {
	path := combat.TrayFile(save)
	if info, err := os.Stat(path); save == "" || err != nil || !info.Mode().IsRegular() {
		return nil, nil
	}
	var kept []keptSlip
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &kept)
	}
	if err != nil {
		return nil, &view.Refusal{Message: view.Say("tray.unreadable", view.Text(path))}
	}
	for i, k := range kept {
		roll := chat.Roll{
			Speaker: k.Speaker, Kind: k.Kind, Dice: k.Dice, Total: k.Total, Fumble: k.Fumble, Label: k.Label, Said: k.Said,
			Posting: chat.Posting{Day: k.Day, Clock: k.Clock, After: k.After},
		}
		t = append(t, Slip{Roll: roll, ID: SlipID(i + 1), Owners: k.Owners, taken: k.Taken && k.Step <= steps, step: k.Step})
	}
	return t, nil
}

// Keep writes the tray if it has changed, or the fight has moved. A failure is reported once.
func (f *File) Keep(t Tray, save string) error {
	same := func(a, b Slip) bool {
		return a.Roll == b.Roll && a.taken == b.taken && a.step == b.step && slices.Equal(a.Owners, b.Owners)
	}
	if save == "" || len(t) == 0 || save == f.Save && slices.EqualFunc(t, f.Written, same) {
		return nil
	}
	f.Save, f.Written = save, t
	var kept []keptSlip
	for _, s := range t {
		kept = append(kept, keptSlip{s.Speaker, s.Kind, s.Dice, s.Total, s.Fumble, s.Label, s.Said, s.Day, s.Clock, s.After, s.Owners, s.taken, s.step})
	}
	data, _ := json.Marshal(kept) // plain data cannot fail to encode
	path := combat.TrayFile(save)
	if err := textfile.Replace(path, append(data, '\n'), 0o600); err != nil {
		return &view.Refusal{Message: view.Say("tray.unkept", view.Text(path), view.Text(cmp.Or(errors.Unwrap(err), err).Error()))}
	}
	return nil
}
