package project

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A block is a fenced block of a page.
type block struct {
	info, body string // info is what follows the opening fence
	line       int
}

// forEachPage runs a test on the README and on each page of the manual.
func forEachPage(t *testing.T, test func(t *testing.T, page string)) {
	pages, err := fs.Glob(repository, "docs/*.md")
	noError(t, err)
	for _, page := range append(pages, "README.md") {
		t.Run(path.Base(page), func(t *testing.T) {
			t.Parallel()
			test(t, page)
		})
	}
}

// split parts a page's prose from its fenced blocks.
func split(t *testing.T, page string) (prose string, blocks []block) {
	t.Helper()
	fenced := false
	for i, line := range strings.Split(read(t, page), "\n") {
		switch info, fence := strings.CutPrefix(strings.TrimSpace(line), "```"); {
		case fence:
			fenced = !fenced
			if fenced {
				blocks = append(blocks, block{info: info, line: i + 1})
			}
		case fenced:
			blocks[len(blocks)-1].body += line + "\n"
		case strings.HasPrefix(line, "    ") && strings.HasSuffix(prose, "\n\n"):
			t.Errorf("%s:%d: no test can run an indented example; put it in a fence", page, i+1)
			fallthrough
		default:
			prose += line + "\n"
		}
	}
	if fenced {
		t.Errorf("%s:%d: the fence is never closed", page, blocks[len(blocks)-1].line)
	}
	return prose, blocks
}

var (
	codeSpan    = regexp.MustCompile("`[^`\n]*`")
	link        = regexp.MustCompile(`(?:\]\(|src=")([^)"\s:]+)[)"]`) // with no colon, so a relative one
	heading     = regexp.MustCompile(`(?m)^#+ (.+)`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

func anchors(t *testing.T, page string) (names []string) {
	t.Helper()
	prose, _ := split(t, page)
	for _, match := range heading.FindAllStringSubmatch(prose, -1) {
		names = append(names, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return names
}

func TestLinks(t *testing.T) {
	forEachPage(t, func(t *testing.T, page string) {
		prose, _ := split(t, page)
		for _, match := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(prose, ""), -1) {
			file, anchor, _ := strings.Cut(match[1], "#")
			target := page
			if file != "" {
				target = path.Join(path.Dir(page), file)
			}
			if _, err := fs.Stat(repository, target); err != nil {
				t.Errorf("the link to %s leads nowhere", match[1])
			} else if anchor != "" && !slices.Contains(anchors(t, target), anchor) {
				t.Errorf("%s has no heading #%s", target, anchor)
			}
		}
	})
}

// maxRowWords is the most that a reader can take in from one row of a table.
const maxRowWords = 50

func TestTableRowsAreShort(t *testing.T) {
	forEachPage(t, func(t *testing.T, page string) {
		prose, _ := split(t, page)
		for line := range strings.Lines(prose) {
			if !strings.HasPrefix(strings.TrimSpace(line), "|") {
				continue
			}
			words := slices.DeleteFunc(strings.Fields(line), func(word string) bool { return word == "|" })
			if len(words) > maxRowWords {
				t.Errorf("this row has %d words, and the limit is %d. Make it several rows, or prose:\n%s", len(words), maxRowWords, line)
			}
		}
	})
}
