package main

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

//go:embed page
var pageFiles embed.FS

// A site is the page's files, by name.
type site map[string][]byte

// build compiles the coach, and gathers it with the page and Go's loader.
func build() (site, error) {
	scratch, err := os.MkdirTemp("", "coach")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	program := filepath.Join(scratch, "coach.wasm")
	if _, err := goForWasm("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", program, "github.com/asobi/asobi/examples/web/wasm"); err != nil {
		return nil, err
	}
	root, err := goForWasm("env", "GOROOT") // the loader must be that of the compiler's own version
	if err != nil {
		return nil, err
	}

	s := site{}
	for _, path := range []string{program, filepath.Join(root, "lib", "wasm", "wasm_exec.js")} {
		if s[filepath.Base(path)], err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	entries, err := pageFiles.ReadDir("page")
	for i := 0; i < len(entries) && err == nil; i++ {
		s[entries[i].Name()], err = pageFiles.ReadFile("page/" + entries[i].Name())
	}
	return s, err
}

// goForWasm runs the go command beside this program's source, wherever the program was started.
func goForWasm(args ...string) (output string, err error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	if _, source, _, _ := runtime.Caller(0); filepath.IsAbs(source) { // it is not under -trimpath
		command.Dir = filepath.Dir(source)
	}
	var complaints bytes.Buffer
	command.Stderr = &complaints
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(printed)), nil
}

func (s site) write(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, content := range s {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func (s site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	if content, ok := s[name]; ok {
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	} else {
		http.NotFound(w, r)
	}
}
