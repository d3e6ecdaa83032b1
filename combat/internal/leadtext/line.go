package leadtext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"engage/combat/internal/lazy"
	"engage/rules/narrow"
)

const (
	bullets = `#>*\-・･■□◆◇●○◎▼▽▲△▶►★☆※•|`
	// openingWords say that a lead can be investigated from then on.
	openingWords = `調べられる|調べることが|調査(?:が)?(?:可能|でき)|追加|解放|開放|開示|出現|開く|[可能]以?調查|[可能]以?调查|解鎖|解锁|开放|開啟|开启|新增|unlock|\bopens?\b|available`
)

var (
	ruby    = lazy.Regexp(`\{([^{}|]+)\|[^{}]*\}|[|｜]([^|｜《》\s]+)《[^《》]*》`)
	heading = lazy.Regexp(`^(?:#+ |:::|[■□◆◇●◎▼▽]|[-=─━_*]{3,}$|【[^】]*】$|\*\*[^*]+\*\*$)`)
	arrow   = lazy.Regexp(`^[(※\s]*(?:→|⇒|➡|->|=>)\s*`)
	opening = lazy.Regexp(`(?i)` + openingWords)
	// sentence matches what no title has: the marks of running text, dice, or a label with its value.
	sentence = lazy.Regexp(`。|[a-z]{3}\.(?: |$)|[、,はがをでにと]$|\d[dD]|[:：]\s*\d|=`)
	tableBar = lazy.Regexp(`^\|[-:| ]+$`)
	// ornament is what stands before a title: a fence, bullets, a label, and the lead's number in the list.
	ornament = lazy.Regexp(`(?i)^(?::::\w*)?[` + bullets + `\s]*(?:[【\[]?(?:(?:情報|情报|調査|調查|调查)(?:項目|项目)?|項目名?|项目|線索|线索|lead|clue|topic|title)\s*(\d*)\s*[:】\]])?` +
		`\s*(?:[(\[]?(\d{1,2})(?:[・:、)\]|]|\.| +\|)|([①-⑳]))?\s*`)
	// condition is a bracket or a line that says what must be found out first.
	condition = lazy.Regexp(`(?i)[\[(【]([^\[\]()【】]*(?:成功|[のた]後|之[後后]|after\b|requires|` + openingWords + `)[^\[\]()【】]*)[\])】]|` +
		`^[` + bullets + `\s\[【]*(?:(?:前提|開放|解放|出現|解鎖|解锁)?(?:条件|條件)|前提|requires|after|prerequisite)\s*[:\]】](.+)`)
	// tierMark is a number that starts a tier's text. Its groups are the number, and what parts it from the text.
	tierMark = lazy.Regexp(`^[` + bullets + `\s\[(【<〈]*(\d{1,2})(?:以上|\+)?(\**\s*(?:[\])】>〉:|…→—]+|$)[:*\s]*|\.? +(?:- )?)`)
)

// A line is one that is not blank.
type line struct {
	number int
	text   string // without readings
	plain  string // the text with ASCII for full-width characters, one for one
	check
}

func linesOf(text string, isSkill func(string) bool) (lines []line) {
	for i, said := range strings.Split(text, "\n") {
		l := line{number: i + 1, text: strings.TrimSpace(ruby().ReplaceAllString(said, "$1$2"))}
		l.plain = strings.Map(narrow.Rune, l.text)
		if l.plain != "" && !tableBar().MatchString(l.plain) {
			l.findCheck(isSkill)
			lines = append(lines, l)
		}
	}
	return lines
}

// written returns a stretch of the plain line as the author wrote it.
func (l line) written(start, end int) string {
	from := utf8.RuneCountInString(l.plain[:start])
	return strings.TrimSpace(string([]rune(l.text)[from : from+utf8.RuneCountInString(l.plain[start:end])]))
}

// findCheck finds the first check that stands apart from the words around it, and so is no part of a sentence.
func (l *line) findCheck(isSkill func(string) bool) {
	const reach = 40 // how many tokens a title may have
	tokens := tokenise(l.plain)
	for i, t := range tokens[:min(len(tokens), reach)] {
		if t.kind == number || t.kind == closer || t.kind == colon || t.kind == separator {
			continue
		}
		c := readCheck(tokens[i:], isSkill)
		if c.skills == nil && !c.labelled {
			continue
		}
		rest := strings.TrimLeft(l.plain[c.end:], ">〉》】])〕*★☆")
		standsApart := rest == "" || c.hasRival || strings.ContainsAny(rest[:1], " :|") || rest != l.plain[c.end:] && c.skills == nil ||
			arrow().MatchString(l.plain) || strings.HasPrefix(rest, "(") || strings.HasPrefix(rest, "…")
		if standsApart && (c.difficulties != nil || strings.Trim(rest, " |") == "") {
			l.check = c
			return
		}
	}
}

func (l line) hasCheck() bool { return l.skills != nil || l.difficulties != nil }

// rest is what follows the check.
func (l line) rest() string {
	after := strings.TrimLeft(l.plain[l.end:], ">〉》】])〕*★☆ :|…")
	return strings.TrimRight(l.written(len(l.plain)-len(after), len(l.plain)), " |")
}

// A title is a lead's, with what is written beside it.
type title struct {
	name      string
	label     string // its number in the list
	condition string
}

// title reads the line up to its check. The name is empty if nothing stands there, and ok is false if a sentence does.
func (l line) title() (t title, ok bool) {
	const longest = 60
	start, end := len(arrow().FindString(l.plain)), len(l.plain)
	if l.hasCheck() {
		end = max(start, l.start)
	}
	m := ornament().FindStringSubmatch(l.plain[start:end])
	start, t.label = start+len(m[0]), strings.TrimLeft(m[1]+m[2]+m[3], "0")
	t.name = l.written(start, end)
	if at := condition().FindStringIndex(l.plain[start:end]); at != nil {
		t.condition = l.written(start+at[0], start+at[1])
		t.name = l.written(start, start+at[0]) + l.written(start+at[1], end)
	}
	t.name = strings.Trim(t.name, " 　*|:：-—–…/／★☆(（")
	for _, pair := range []string{"【】", "「」", "『』", "[]", "《》", `""`} {
		ends := []rune(pair)
		if inner, cut := strings.CutPrefix(t.name, string(ends[0])); cut && strings.Index(inner, string(ends[1])) == len(inner)-len(string(ends[1])) {
			t.name = strings.TrimSuffix(inner, string(ends[1]))
		}
	}
	return t, utf8.RuneCountInString(t.name) <= longest && !sentence().MatchString(t.name) &&
		(t.name == "" || strings.ContainsFunc(t.name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }))
}
