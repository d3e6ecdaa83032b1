package page

import (
	"embed"
	"io/fs"
	"regexp"
	"strings"
	"sync"
)

//go:embed web/*.js web/*.css
var web embed.FS

// style is every style sheet, the page's own first so that the others can overrule it.
var style = sync.OnceValue(func() string { return join("web/page.css", "web/*.css") })

// script is every module in one scope, which is why their top-level names must differ.
var script = sync.OnceValue(func() string { return "\"use strict\";\n" + join("web/main.js") })

// join returns the files that the patterns match, each once and after those that it imports. It leaves out the
// words that made them modules, and the comments that start a line.
func join(patterns ...string) string {
	var (
		imports = regexp.MustCompile(`(?m)^import [^;"]*"\./([^"]+)";\n`)
		dropped = regexp.MustCompile(`(?m)^export (\{\};\n)?|^[ \t]*(//.*\n|/\*([^*]|\*+[^*/])*\*+/\n?)`)
		joined  strings.Builder
		seen    = map[string]bool{}
		add     func(name string)
	)
	add = func(name string) {
		if seen[name] {
			return
		}
		seen[name] = true
		data, _ := web.ReadFile(name) // embedded, and the type checker has followed every import
		// A browser hashes the script with plain line ends, whatever the checkout had.
		source := strings.ReplaceAll(string(data), "\r\n", "\n")
		for _, match := range imports.FindAllStringSubmatch(source, -1) {
			add("web/" + match[1])
		}
		joined.WriteString(dropped.ReplaceAllString(imports.ReplaceAllString(source, ""), ""))
	}
	for _, pattern := range patterns {
		names, _ := fs.Glob(web, pattern) // the patterns are well formed
		for _, name := range names {
			add(name)
		}
	}
	return joined.String()
}
