package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOutWritesAllThatThePageLoads(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the compiler")
	}
	folder := filepath.Join(t.TempDir(), "new", "folder")
	if err := run([]string{"-out", folder}, io.Discard); err != nil {
		t.Fatal(err)
	}
	for name, start := range map[string]string{"index.html": "<!doctype html>", "coach.wasm": "\x00asm", "wasm_exec.js": "//", "worker.js": "//"} {
		if content, err := os.ReadFile(filepath.Join(folder, name)); !strings.HasPrefix(string(content), start) {
			t.Errorf("%s does not start with %q (error %v)", name, start, err)
		}
	}
}

func TestServingGivesOnlyTheSitesFiles(t *testing.T) {
	s := site{"index.html": []byte("page")}
	for path, want := range map[string]int{"/": http.StatusOK, "/index.html": http.StatusOK, "/main.go": http.StatusNotFound} {
		reply := httptest.NewRecorder()
		if s.ServeHTTP(reply, httptest.NewRequest("GET", path, nil)); reply.Code != want {
			t.Errorf("%s: got status %d, want %d", path, reply.Code, want)
		}
	}
}

func TestBadArguments(t *testing.T) {
	for args, want := range map[string]string{"site": "use -out", "-port 70000": "choose another with -port"} {
		if err := run(strings.Fields(args), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}
