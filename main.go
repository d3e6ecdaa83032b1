// Engage is a terminal combat tracker for Double Cross 3rd and Infinite Horror.
package main

import (
	"os"

	"engage/tui"
)

func main() { os.Exit(tui.Main()) }
