package importer

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io"
	"path"
	"strings"

	"engage/combat/view"
)

// readZip reads an archive in memory. It prefers JSON to a token's XML, which says less.
func readZip(data []byte) ([]Character, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, refuse(view.Say("sheet.bad_zip"))
	}
	var characters []Character
	var firstFault error
	budget := MaxSize
	for _, extension := range []string{".json", ".xml"} {
		for _, file := range archive.File {
			if !strings.EqualFold(path.Ext(file.Name), extension) || strings.HasPrefix(path.Base(file.Name), "._") {
				continue
			}
			content, err := unzip(file, budget)
			if err != nil {
				return nil, err
			}
			budget -= len(content)
			found, err := readText(content) // errors are expected: a room's archive also holds its chat and settings
			characters, firstFault = append(characters, found...), cmp.Or(firstFault, err)
		}
		if len(characters) > 0 {
			return characters, nil
		}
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
