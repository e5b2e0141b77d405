package cache

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"debug/elf"
	"encoding/hex"
	"io"
	"os"
	"runtime"
	"sync"
)

// Build identifies the running executable: by the content hash that Go's
// linker left in it, or else by hashing it. If it cannot be read the answer is
// new on every run, so that nothing cached is trusted.
var Build = sync.OnceValue(func() string {
	name, err := os.Executable()
	if runtime.GOOS == "linux" {
		name, err = "/proc/self/exe", nil // right even if the file has been replaced
	}
	if err != nil {
		return rand.Text()
	}
	file, err := os.Open(name)
	if err != nil {
		return rand.Text()
	}
	defer file.Close()
	var identity io.Reader = file
	if id := linkerID(file); bytes.Count(id, []byte("/")) == 3 { // not one set by hand
		identity = bytes.NewReader(id)
	}
	hash := sha256.New()
	if _, err := io.Copy(hash, identity); err != nil {
		return rand.Text()
	}
	return hex.EncodeToString(hash.Sum(nil))
})

func linkerID(file io.ReaderAt) []byte {
	if binary, err := elf.NewFile(file); err == nil {
		if note := binary.Section(".note.go.buildid"); note != nil {
			id, _ := note.Data()
			return id
		}
		return nil
	}
	head := make([]byte, 32<<10) // other formats have it at the start of the code
	n, _ := file.ReadAt(head, 0)
	_, rest, _ := bytes.Cut(head[:n], []byte("\xff Go build ID: \""))
	id, _, _ := bytes.Cut(rest, []byte(`"`))
	return id
}
