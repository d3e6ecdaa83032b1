package settings

import "testing"

func TestThePublicAddressIsOneThatALinkCanBeginWith(t *testing.T) {
	for written, want := range map[string]string{
		"https://table.example.org":           "https://table.example.org",
		`"HTTPS://table.example.org/"`:        "https://table.example.org",
		"http://example.org:81/gm/ # mine":    "http://example.org:81/gm",
		"ｈｔｔｐｓ：／／table.example.org":           "https://table.example.org",
		"table.example.org":                   "",
		"ftp://table.example.org":             "",
		"https://":                            "",
		"https://gm:secret@table.example.org": "",
		"https://table.example.org/?a=1":      "",
		"https://table.example.org/#top":      "",
	} {
		s, problems := parse("public_address: " + written)
		if s.PublicAddress != want || (len(problems) == 0) != (want != "") {
			t.Errorf("%s is read as %q with %v, want %q", written, s.PublicAddress, problems, want)
		}
	}
}
