package doc

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"engage/combat/view"
)

// ReadFile reads a regular file of at most limit bytes. Its error is view.Problems.
func ReadFile(path string, limit int64) ([]byte, error) {
	data, fault := readRegular(path, limit)
	if !fault.IsZero() {
		return nil, view.Problems{{File: path, Message: fault}}
	}
	return data, nil
}

// HasContent reports whether path is a regular file that is not empty.
func HasContent(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}

func readRegular(path string, limit int64) ([]byte, view.Message) {
	// Look before opening: opening a pipe waits for a writer.
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, describe(err)
	case info.IsDir():
		return nil, view.Say("doc.folder")
	case !info.Mode().IsRegular():
		return nil, view.Say("doc.not_regular")
	case info.Size() > limit:
		return nil, tooLarge(limit)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, describe(err)
	}
	defer func() { _ = f.Close() }()
	// The file may have grown since.
	data, err := io.ReadAll(io.LimitReader(f, max(limit, limit+1)))
	switch {
	case err != nil:
		return nil, describe(err)
	case int64(len(data)) > limit:
		return nil, tooLarge(limit)
	}
	return data, view.Message{}
}

func describe(err error) view.Message {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return view.Say("doc.missing")
	case errors.Is(err, fs.ErrPermission):
		return view.Say("doc.permission")
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return view.Say("doc.unreadable", view.Text(err.Error()))
}
