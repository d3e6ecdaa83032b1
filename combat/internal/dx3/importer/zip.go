package importer

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io"
	"path"
	"slices"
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

// withoutPictures copies an archive's sheets, still packed, into one in memory. It reports false if the file
// is no archive, or if they alone are too large.
func withoutPictures(name string) ([]byte, bool) {
	archive, err := zip.OpenReader(name)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, false
	}
	defer func() { _ = archive.Close() }()
	var packed bytes.Buffer
	sheets := zip.NewWriter(&packed)
	for _, file := range archive.File {
		if !slices.ContainsFunc(sheetExtensions, func(extension string) bool { return hasExtension(file, extension) }) {
			continue
		}
		if file.CompressedSize64 > MaxSize || sheets.Copy(file) != nil || packed.Len() > MaxSize {
			return nil, false
		}
	}
	err = sheets.Close()
	return packed.Bytes(), err == nil
}

// readZip reads an archive in memory.
func readZip(data []byte) ([]Character, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, refuse(view.Say("sheet.bad_zip"))
	}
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
			if _, err := textfile.Decode(content); err != nil {
				undecoded = append(undecoded, view.Say("sheet.about", excerpt(file.Name), view.Say("doc.encoding")))
				continue
			}
			found, err := readText(content) // errors are expected: a room's archive also holds its chat and settings
			characters, firstFault = append(characters, found...), cmp.Or(firstFault, err)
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
