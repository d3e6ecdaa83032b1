package doc

import (
	"encoding/hex"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// TypedPath removes the quotes and escapes that a shell or a terminal adds to a path, unless a file has
// exactly the typed name.
func TypedPath(typed string) string {
	if _, err := os.Lstat(typed); err == nil {
		return typed
	}
	path := unquotePath(strings.TrimPrefix(typed, "& "), filepath.Separator == '/') // PowerShell puts & before a dropped file
	if rest, ok := strings.CutPrefix(path, "file://"); ok {
		return addressPath(rest)
	}
	if len(path) > 1 && path[0] == '~' && os.IsPathSeparator(path[1]) {
		if home, err := os.UserHomeDir(); err == nil {
			return home + string(filepath.Separator) + path[2:]
		}
	}
	return path
}

var percentEscape = regexp.MustCompile(`%[[:xdigit:]]{2}`)

// addressPath reads what follows file://.
func addressPath(address string) string {
	path := percentEscape.ReplaceAllStringFunc(strings.TrimPrefix(address, "localhost"), func(escape string) string {
		plain, _ := hex.DecodeString(escape[1:]) // the pattern matched only hex digits
		return string(plain)
	})
	if onDrive := strings.TrimPrefix(path, "/"); filepath.VolumeName(onDrive) != "" {
		path = onDrive
	}
	return filepath.FromSlash(path)
}

// unquotePath removes quotes only from a path that starts with one, so that Rin's.json keeps its apostrophe.
// With escapes, a backslash is an escape and not a folder separator.
func unquotePath(typed string, escapes bool) string {
	quoted := strings.IndexAny(typed, `"'`) == 0
	var path []byte
	var open byte
	for i := 0; i < len(typed); i++ {
		switch c := typed[i]; {
		case c == '\\' && escapes && i+1 < len(typed) && (open == 0 || open == '"' && strings.IndexByte("\"\\$`", typed[i+1]) >= 0):
			i++
			path = append(path, typed[i])
		case !escapes && open == '\'' && strings.HasPrefix(typed[i:], "''"): // PowerShell doubles an apostrophe
			i++
			path = append(path, c)
		case open != 0 && c == open && endsQuote(typed[i+1:]):
			open = 0
		case open == 0 && quoted && (c == '"' || c == '\''):
			open = c
		default:
			path = append(path, c)
		}
	}
	return string(path)
}

// endsQuote tells a closing quote from the apostrophe that some terminals leave in 'Rin's.json'.
func endsQuote(after string) bool { return after == "" || strings.IndexAny(after, `\"'/`) == 0 }
