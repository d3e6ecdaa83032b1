// Package shot photographs a terminal screen, for the documentation and for judging a layout by
// eye. It needs Chromium, and only tests and tools use it.
package shot

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// PNG writes a picture of a screen of SGR-styled text to path.
func PNG(ansi string, cols, rows int, dark bool, path string) error {
	data, err := photograph(ansi, cols, rows, dark)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

func photograph(ansi string, cols, rows int, dark bool) ([]byte, error) {
	if cols <= 0 || rows <= 0 {
		return nil, fmt.Errorf("a screen of %d×%d has no cells", cols, rows)
	}
	browser, err := exec.LookPath("chromium")
	if err != nil {
		return nil, fmt.Errorf("install Chromium to take pictures: %w", err)
	}
	dir, err := os.MkdirTemp("", "shot")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }() // a leftover temporary folder harms nothing

	html, picture := filepath.Join(dir, "screen.html"), filepath.Join(dir, "screen.png")
	if err := os.WriteFile(html, []byte(page(ansi, cols, rows, dark)), 0o600); err != nil {
		return nil, err
	}
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--hide-scrollbars", "--disable-lcd-text",
		"--user-data-dir=" + filepath.Join(dir, "profile"), "--screenshot=" + picture,
		fmt.Sprintf("--window-size=%d,%d", cols*cellW+2*margin, rows*cellH+2*margin),
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium will not start as root otherwise
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	if out, err := exec.CommandContext(ctx, browser, append(args, "file://"+html)...).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("chromium: %w\n%s", err, out)
	}
	data, err := os.ReadFile(picture)
	if err != nil {
		return nil, fmt.Errorf("chromium took no picture: %w", err)
	}
	return data, nil
}
