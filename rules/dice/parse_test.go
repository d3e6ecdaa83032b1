package dice

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"
)

func mustParse(t testing.TB, text string) Expr {
	t.Helper()
	e, err := Parse(text)
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return e
}

// faultOf also holds every error to being an *Error with a sentence of its own.
func faultOf(t testing.TB, err error) Fault {
	t.Helper()
	if err == nil {
		return ""
	}
	e, ok := errors.AsType[*Error](err)
	if !ok {
		t.Fatalf("%#v is not an *Error", err)
	}
	return e.Fault
}

func nested(depth int) string { return strings.Repeat("(", depth) + "1" + strings.Repeat(")", depth) }

var notations = []struct{ text, normal, comment string }{
	{"10dx", "10DX", ""},
	{"10dx+5@8", "10DX8+5", ""},
	{"5dx@7+2", "5DX7+2", ""},
	{"5DX7+4", "5DX7+4", ""},
	{"5dx+1@7-3", "5DX7-2", ""},
	{"(3+2)dx(10-2)+2*3>=15", "5DX8+6>=15", ""},
	{"3dx1", "3DX2", ""},
	{"(1-3)dx+4", "-2DX+4", ""},
	{"３ＤＸ＋２＠８＞＝１０　ＲＣ判定", "3DX8+2>=10", "ＲＣ判定"},
	{"3dx−2×2≧9÷2", "3DX-4>=4", ""},
	{"3d10+6", "3D10+6", ""},
	{"4d+12", "4D10+12", ""},
	{"d6", "1D6", ""},
	{"010d[2*3]", "10D6", ""},
	{"2d10+1d6-3", "2D10+1D6-3", ""},
	{"10-1d6", "-1D6+10", ""},
	{"2d6+-(1d4+1)++2", "2D6-1D4+1", ""},
	{"0d6+7", "7", ""},
	{"-7/2", "-4", ""},
	{"1d6-7/2", "1D6-3", ""},
	{"ww 8", "ww 8", ""},
	{"WW8A9+2", "ww 8a9+2", ""},
	{"ww (3+5) a9 +2 >= 3", "ww 8a9+2>=3", ""},
	{"ww -1", "ww -1", ""},
	{"ww 8 attack", "ww 8", "attack"},
	{" 10dx + 5@ 8 >= 9 + 1  Cleave, twice ", "10DX8+5>=10", "Cleave, twice"},
	{"2d10 -3", "2D10-3", ""},
	{"2d10 - d6", "2D10-1D6", ""},
	{"2d10 - fire", "2D10", "- fire"},
	{"10dx @Rin", "10DX", "@Rin"},
	{"8dx+4 @100", "8DX+4", "@100"},
	{"8dx+4@7　＠１００", "8DX7+4", "＠１００"},
	{"ww 8+2 @9", "ww 8+2", "@9"},
	{"８ｄｘー２ ルーラー1", "8DX-2", "ルーラー1"},
	{"2d10 ｰ 3", "2D10-3", ""},
	{"10dx -> Boss", "10DX", "-> Boss"},
	{"10dx (2nd try)", "10DX", "(2nd try)"},
	{"4d damage", "4D10", "damage"},
	{"4d D-Lois", "4D10", "D-Lois"},
	{"1000d1000-1000000", "1000D1000-1000000", ""},
	{nested(maxDepth), "1", ""},
	{"S8DX", "8DX", ""},
	{"ｓ３ｄ１０＋２ 秘密", "3D10+2", "秘密"},
	{".dx 8dx+3@7", "8DX7+3", ""},
	{".r 2d6", "2D6", ""},
	{".ww 6a10", "ww 6", ""},
	{"。ww6a9+1", "ww 6a9+1", ""},
	{"8a10", "ww 8", ""},
	{"6a8k8m10+2", "ww 6a8+2", ""},
	{"6a10m10k8", "ww 6", ""},
	{".5wd9+2", "ww 5a9+2", ""},
	{".5wd", "ww 5", ""},
	{"2d10*2", "2D10*2", ""},
	{"2×3d6*2", "3D6*4", ""},
	{"1d6-(2d10+3)*2", "1D6-2D10*2-6", ""},
	{"2d10*1", "2D10", ""},
}

func TestParse(t *testing.T) {
	for _, c := range notations {
		if e := mustParse(t, c.text); e.String() != c.normal || e.Comment() != c.comment {
			t.Errorf("%q is %q with comment %q, want %q with %q", c.text, e, e.Comment(), c.normal, c.comment)
		}
	}
}

var refusals = map[Fault][]string{
	FaultEmpty: {"", " 　"},
	FaultSyntax: {
		"dx", "fire", "10dxx", "10dx攻撃", "1.5d6", "LV", "(1]", "2d10 + STR", "10 dx", "2 d6+1", "10dx>15",
		"10dx <= 15", "10dx>=15@8", "10dx@8 *2", "3d6@8", "ww 8d10", "\xff",
		".5", "S5", "sword", "6a10k7", "6a10m6", "6a10k80", "8a", "ww 8(9)", "x3 8dx",
	},
	FaultIncomplete:     {"10dx+", "10dx -", "10dx@", "10dx>=", "(3+2", "ww"},
	FaultTooLong:        {strings.Repeat("1+", maxLength) + "1"},
	FaultTooDeep:        {nested(maxDepth + 1), strings.Repeat("[", 4000)},
	FaultTooBig:         {"1000001", "99999999999999999999999dx", "1001*1000/5", "1dx+1000000+1-5", "(1000000+1-5)", "-1000000-1", "2d10*50001", "101d10*2", "1d10*100000+1d10*2"},
	FaultTooManyDice:    {"1001dx", "ww 1001", "1001d6", "600d6-600d4", "(600d+600d)"},
	FaultSides:          {"1d0", "1d1001", "1d(0-6)"},
	FaultAgain:          {"ww 5a7", "ww 5a0", "5a7", ".5wd7"},
	FaultDivisionByZero: {"1/0", "(4/(2-2))dx"},
	FaultMisplacedDice:  {"3+2dx", "1d6*1d6", "2d6*0", "2d6*-1", "2d6/2", "(1d6)d6", "5dx+1d10", "5dx>=1d10", "ww (1d6)"},
	FaultMixedDice:      {"(1d6+1d4)", "(5-1d4)", "(1d6*2+1d6)"},
	FaultTwoCriticals:   {"5dx7@8", "5dx@7+1@8"},
}

func TestParseRefuses(t *testing.T) {
	for want, texts := range refusals {
		for _, text := range texts {
			if e, err := Parse(text); faultOf(t, err) != want {
				t.Errorf("%.40q gives %v, %v; want the fault %s", text, e, err, want)
			}
		}
	}
}

func TestSyntaxErrorNamesThePlace(t *testing.T) {
	_, err := Parse("２ｄ６+oops")
	if want := (&Error{FaultSyntax, "oops", 5}); !reflect.DeepEqual(err, want) {
		t.Errorf("got %#v, want %#v", err, want)
	}
}

func TestOnlyLikeDiceAreAPool(t *testing.T) {
	for text, want := range map[string]Pool{
		"10dx+5@8>=9": {Kind: DX, Count: 10, Critical: 8, Bonus: 5},
		"ww 8":        {Kind: WW, Count: 8, Critical: 10},
		"6+3d":        D10(3, 6),
		"7":           {Bonus: 7},
	} {
		if got, ok := mustParse(t, text).Pool(); !ok || got != want || got.String() != want.String() {
			t.Errorf("%s is %#v, %v", text, got, ok)
		}
	}
	for _, text := range []string{"1d6+1d4", "-1d6"} {
		if got, ok := mustParse(t, text).Pool(); ok {
			t.Errorf("%s is the pool %v", text, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range notations {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		e, err := Parse(text)
		// The normal form of a very long sum can be past the limit of length.
		if faultOf(t, err) != "" || len(e.String()) > maxLength {
			return
		}
		e.comment = ""
		if again := mustParse(t, e.String()); !reflect.DeepEqual(again, e) {
			t.Fatalf("%#v reads back as %#v", e, again)
		}
		rolled, err := e.Roll(&Source{Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		if read, err := e.Read(rolled.Faces); err != nil || !reflect.DeepEqual(read, rolled) {
			t.Fatalf("rolled %v, but its faces read as %v, %v", rolled, read, err)
		}
		if len(rolled.Faces) < 20 && math.Abs(float64(e.pool.Bonus)) < 1000 {
			checkWhole(t, e)
		}
	})
}
