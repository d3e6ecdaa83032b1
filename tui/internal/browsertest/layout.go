//go:build browser

package browsertest

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
)

//go:embed layout.js
var layoutModule string

// CheckLayout fails the test if the page scrolls, if any text is under 12 px or has a contrast under 4.5, if any
// control is under 44 px, or if the first element that one of the selectors matches is not wholly in view.
func (tab *Tab) CheckLayout(inView ...string) {
	tab.t.Helper()
	tab.Settle()
	selectors, err := json.Marshal(append([]string{}, inView...))
	tab.check(err)
	script := strings.ReplaceAll(layoutModule, "\nexport ", "\n")
	for _, fault := range Eval[[]string](tab, fmt.Sprintf("{%s; layoutFaults(%s)}", script, selectors)) {
		tab.t.Errorf("at %dx%d, %s", tab.screen.Width, tab.screen.Height, fault)
	}
}
