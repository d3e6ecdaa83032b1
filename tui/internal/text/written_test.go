package text

import "testing"

func TestAValueAsAFileWritesItIsWorded(t *testing.T) {
	for _, tc := range []struct {
		lang               Language
		field, value, want string
	}{
		{English, "protection", "{natural: 4, shield: 2/1}", "natural 4, shield 2/1"},
		{TraditionalChinese, "protection", "{natural: 4}", "天生 4"},
		{TraditionalChinese, "dr", "[2/holy]", "2/神聖"},
		{SimplifiedChinese, "inflicts", "{tinnitus: 6}", "耳鸣 6"},
		{TraditionalChinese, "skill", "brawl", "肉搏"},
		{TraditionalChinese, "traits", "[Holy, moonlit]", "Holy、moonlit"},
		{TraditionalChinese, "note", "[holy: brawl]", "[holy: brawl]"},
	} {
		if got := tc.lang.Written(tc.field, tc.value); got != tc.want {
			t.Errorf("%s: %s %s is %q, want %q", tc.lang, tc.field, tc.value, got, tc.want)
		}
	}
}
