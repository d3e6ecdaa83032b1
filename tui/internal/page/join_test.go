package page

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"
)

// In one scope, a second function of a name would silently replace the first.
func TestEveryModuleIsJoinedUnderNamesOfItsOwn(t *testing.T) {
	declaration := regexp.MustCompile(`(?m)^(?:export )?((?:async function|function\*?|const|let|class) ([\w$]+))`)
	modules, err := fs.Glob(web, "web/*.js")
	if err != nil || len(modules) == 0 {
		t.Fatal("no modules", err)
	}
	declaredIn := map[string]string{}
	for _, module := range modules {
		source, _ := web.ReadFile(module)
		for _, match := range declaration.FindAllStringSubmatch(string(source), -1) {
			if other := declaredIn[match[2]]; other != "" {
				t.Errorf("%s and %s both declare %s", other, module, match[2])
			}
			declaredIn[match[2]] = module
			if !strings.Contains(script(), "\n"+match[1]) {
				t.Errorf("the page lacks %s of %s", match[2], module)
			}
		}
	}
}

func TestNothingMakesMarkupOrLoadsFromElsewhere(t *testing.T) {
	banned := regexp.MustCompile(`innerHTML|outerHTML|insertAdjacentHTML|document\.write|https?:|@import|(?i:</script|</style|<!--)|\bimport\b`)
	if found := banned.FindAllString(script()+style(), -1); found != nil {
		t.Errorf("the page holds %q", found)
	}
}
