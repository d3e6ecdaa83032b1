package export_test

import (
	"context"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"engage/tui/internal/export"
)

// driver presses the page's keys and buttons, and reports what it shows after each.
const driver = `<script>
const seen = [];
const look = () => seen.push(document.getElementById("count").textContent);
const press = (key) => { dispatchEvent(new KeyboardEvent("keydown", {key})); look(); };
const click = (id) => { document.getElementById(id).click(); look(); };
press("Home"); press("ArrowRight"); click("forward"); press("ArrowLeft"); press("End"); click("back");
for (const pick of ["#map .distance", "#order .pc .health", "#log b.pc"]) seen.push(document.querySelector(pick).textContent);
document.body.textContent = "seen: " + seen.join("; ") + "; images " + document.images.length;
</script>`

func render(t *testing.T, page string) string {
	t.Helper()
	browser, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not installed")
	}
	folder := t.TempDir()
	path := filepath.Join(folder, "fight.html")
	if err := os.WriteFile(path, []byte(page), 0o600); err != nil {
		t.Fatal(err)
	}
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + filepath.Join(folder, "profile"), "--dump-dom",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // it does not start as root otherwise
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	dom, err := exec.CommandContext(ctx, browser, append(args, "file://"+filepath.ToSlash(path)+"#5")...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(dom)
}

func TestThePageRunsUnderItsOwnPolicy(t *testing.T) {
	t.Parallel()
	dom := render(t, written(t, hostileFight(t), export.HTML, false))
	if !strings.Contains(dom, `<output id="count">5 / 5</output>`) || strings.Contains(dom, "<img") {
		t.Errorf("got\n%s", dom)
	}
}

// The policy is taken out here, both to let the driver in and to show that names are safe without it.
func TestThePageStepsByKeysAndButtons(t *testing.T) {
	t.Parallel()
	page := regexp.MustCompile(`<meta http-equiv.*`).ReplaceAllString(written(t, hostileFight(t), export.HTML, false), "")
	dom := html.UnescapeString(render(t, strings.Replace(page, "</body>", driver+"</body>", 1)))
	want := "seen: 0 / 5; 1 / 5; 2 / 5; 1 / 5; 5 / 5; 4 / 5; 10 m; 22/25; " + hostile + "; images 0"
	if _, body, _ := strings.Cut(dom, "<body>"); !strings.Contains(body, want) {
		t.Errorf("got\n%s", body)
	}
}
