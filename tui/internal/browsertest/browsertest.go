//go:build browser

// Package browsertest drives Chromium for tests as a person would, by real taps and keys.
package browsertest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience is how long anything may take. It only makes a failure slow.
const patience = 30 * time.Second

// A Screen is the size of a page, in CSS pixels.
type Screen struct {
	Width, Height int64
	Touch         bool
}

// The screens that the page is designed for.
var (
	Phone   = Screen{Width: 390, Height: 720, Touch: true}
	Desktop = Screen{Width: 1280, Height: 800}
)

// A Browser is one Chromium with an empty profile.
type Browser struct{ ctx context.Context }

// Start starts a browser that lasts as long as the test. Without Chromium it skips the test, except under CI.
func Start(t testing.TB) *Browser {
	t.Helper()
	program, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("chromium is not installed")
	}
	options := []chromedp.ExecAllocatorOption{chromedp.ExecPath(program), chromedp.Flag("no-sandbox", os.Geteuid() == 0)}
	for flag := range strings.FieldsSeq(`headless disable-gpu disable-quic no-first-run disable-background-networking
		disable-component-update disable-sync disable-dev-shm-usage hide-scrollbars`) {
		options = append(options, chromedp.Flag(flag, true))
	}
	// Without this, each window also renders the address bar's menus, in processes of their own.
	options = append(options, chromedp.Flag("disable-features", "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI"))
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, closeWindow := chromedp.NewContext(ctx)
	t.Cleanup(closeWindow)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal("starting Chromium: ", err)
	}
	return &Browser{ctx}
}

// A Tab is an open page. Any of its methods ends the test if it fails, and so does an exception in the page.
type Tab struct {
	t      testing.TB
	ctx    context.Context
	screen Screen
}

// Open opens an address in a window of its own, which lasts as long as the test. Any scripts run before the page's own.
func (b *Browser) Open(t testing.TB, address string, screen Screen, scripts ...string) *Tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx, chromedp.WithNewWindow(true))
	var watching sync.WaitGroup
	t.Cleanup(func() { closeTab(); watching.Wait() })
	messages := chromedp.Console(ctx)
	watching.Go(func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			if m.IsException() || m.Source == "security" {
				t.Errorf("the page reports: %s", m)
			}
		}
	})
	tab := &Tab{t: t, ctx: ctx}
	for _, script := range scripts {
		_, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
		tab.check(err)
	}
	tab.Resize(screen)
	tab.Do(chromedp.Navigate(address))
	tab.Settle()
	return tab
}

// File writes a page to a file that lasts as long as the test, and returns its address.
func File(t testing.TB, html string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(path, []byte(html), 0o600); err != nil {
		t.Fatal(err)
	}
	return "file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/")
}

func (tab *Tab) check(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatal(err)
	}
}

func run[T any](tab *Tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Do runs any actions of chromedp.
func (tab *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	_, err := run(tab, chromedp.Steps(actions...))
	tab.check(err)
}

// Eval returns the value of a JavaScript expression, or of its promise. It can use the top-level names of the page's modules.
func Eval[T any](tab *Tab, expression string) T {
	tab.t.Helper()
	value, err := run(tab, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		tab.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// Run runs JavaScript statements, and lets the page draw.
func (tab *Tab) Run(statements string) {
	tab.t.Helper()
	Eval[bool](tab, "{"+statements+"}; true")
	tab.Settle()
}

// Settle waits until the page has drawn what has happened so far.
func (tab *Tab) Settle() {
	tab.t.Helper()
	Eval[bool](tab, "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))")
}

// Wait waits until a JavaScript expression is truthy, even across a reload.
func (tab *Tab) Wait(expression string) {
	tab.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		holds, err := run(tab, chromedp.Evaluate[bool]("Boolean("+expression+")"))
		if holds {
			return
		}
		if time.Now().After(deadline) {
			tab.t.Fatalf("it never came true that %s (%v). The page says:\n%s", expression, err, tab.Text("body"))
		}
	}
}

// WaitText waits until the first element that a selector matches holds some text.
func (tab *Tab) WaitText(selector, text string) {
	tab.t.Helper()
	tab.Wait(fmt.Sprintf("document.querySelector(%q)?.textContent.includes(%q)", selector, text))
}

// Text returns the visible text of the first element that a selector matches, or "" if there is none.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	return Eval[string](tab, fmt.Sprintf(`((e) => e?.innerText ?? e?.textContent ?? "")(document.querySelector(%q))`, selector))
}

// Tap taps or clicks the first element that a selector matches, once it is visible.
func (tab *Tab) Tap(selector string) {
	tab.t.Helper()
	element := fmt.Sprintf("document.querySelector(%q)", selector)
	tab.Wait(element + "?.checkVisibility()")
	middle := Eval[[2]float64](tab, `((e) => {
		e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(`+element+")")
	tab.TapAt(middle[0], middle[1])
}

// TapAt taps or clicks a point of the screen.
func (tab *Tab) TapAt(x, y float64) {
	tab.t.Helper()
	if tab.screen.Touch {
		tab.Do(chromedp.TapXY(x, y))
	} else {
		tab.Do(chromedp.MouseClickXY(x, y))
	}
	tab.Settle()
}

// Press types text, or keys of chromedp's package kb.
func (tab *Tab) Press(keys string) {
	tab.t.Helper()
	tab.Do(chromedp.KeyEvent(keys))
}

// Resize changes the screen.
func (tab *Tab) Resize(screen Screen) {
	tab.t.Helper()
	tab.screen = screen
	var options []chromedp.EmulateViewportOption
	if screen.Touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	if screen.Touch && pictureFolder() != "" { // Only a picture gains from a phone's fine pixels, which are slow to paint.
		options = append(options, chromedp.EmulateScale(2))
	}
	tab.Do(chromedp.EmulateViewport(screen.Width, screen.Height, options...))
	tab.Settle()
}

// Prefer sets the system's colour scheme, "light" or "dark".
func (tab *Tab) Prefer(scheme string) {
	tab.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	_, err := chromedp.Call(tab.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	tab.check(err)
}

func pictureFolder() string { return os.Getenv("ENGAGE_PICTURES") }

// Picture saves the screen as NAME.png in the folder that ENGAGE_PICTURES names, if that is set.
func (tab *Tab) Picture(name string) {
	tab.t.Helper()
	folder := pictureFolder()
	if folder == "" {
		return
	}
	tab.Settle()
	png, err := run(tab, chromedp.CaptureScreenshot())
	tab.check(err)
	tab.check(os.WriteFile(filepath.Join(folder, name+".png"), png, 0o600))
}
