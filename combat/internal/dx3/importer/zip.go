package importer

import (
	"archive/zip"
	"cmp"
	"errors"
	"io"
	"path"
	"strings"

	"engage/combat/textfile"
	"engage/combat/view"
)

// sheetExtensions are those of the entries worth reading. JSON is preferred to a token's XML, which says
// less.
var sheetExtensions = []string{".json", ".xml"}

func hasExtension(file *zip.File, extension string) bool {
	return strings.EqualFold(path.Ext(file.Name), extension) && !strings.HasPrefix(path.Base(file.Name), "._")
}

// ReadZip returns the characters in an archive, and reports whether the file starts as one does. Only the
// entries that may hold a sheet are read, so pictures may make the file as large as they like.
func ReadZip(file io.ReaderAt, size int64) (e Export, isZip bool) {
	var start [4]byte
	_, _ = file.ReadAt(start[:], 0) // a shorter file matches neither signature
	if signature := string(start[:]); signature != "PK\x03\x04" && signature != "PK\x05\x06" {
		return Export{}, false
	}
	archive, err := zip.NewReader(file, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return Export{Err: refuse(view.Say("sheet.bad_zip"))}, true
	}
	return exportOf(readEntries(archive)), true
}

func readEntries(archive *zip.Reader) ([]Character, error) {
	var characters []Character
	var firstFault error
	var undecoded []view.Message
	budget := MaxSize
	for _, extension := range sheetExtensions {
		for _, file := range archive.File {
			if !hasExtension(file, extension) {
				continue
			}
			content, err := unzip(file, budget)
			if err != nil {
				return nil, err
			}
			budget -= len(content)
			text, err := textfile.Decode(content)
			if err != nil {
				undecoded = append(undecoded, view.Say("sheet.about", excerpt(file.Name), view.Say("doc.encoding")))
				continue
			}
			found, _ := Read(textfile.Unwrap(text)) // errors are expected: a room's archive also holds its chat and settings
			characters, firstFault = append(characters, found.Characters...), cmp.Or(firstFault, found.Err)
		}
		if len(characters) > 0 {
			characters[0].Warnings = append(characters[0].Warnings, undecoded...)
			return characters, nil
		}
	}
	if undecoded != nil {
		return nil, refuse(undecoded[0])
	}
	return nil, cmp.Or(firstFault, refuse(view.Say("sheet.empty_zip")))
}

func unzip(file *zip.File, budget int) ([]byte, error) {
	// The reader fails as soon as an entry outgrows the size that it declares.
	if file.UncompressedSize64 > uint64(budget) {
		return nil, tooLarge()
	}
	r, err := file.Open()
	if err != nil {
		return nil, refuse(view.Say("sheet.bad_zip"))
	}
	defer func() { _ = r.Close() }()
	content, err := io.ReadAll(r)
	if err != nil {
		return nil, refuse(view.Say("sheet.bad_zip"))
	}
	return content, nil
}
