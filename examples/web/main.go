// Web is a Meowdoku coach that runs in the visitor's browser, as WebAssembly. It reads a
// screenshot, lets the player correct it, and walks through a hint. Nothing is uploaded.
//
//	go run ./examples/web           # serves it on 127.0.0.1
//	go run ./examples/web -out DIR  # writes it as static files, for any web server
//
// The logic is in internal/coach. The folder wasm hands it to the browser, page holds what
// shows it, and _browser lints that and tests it all in Chromium and Firefox. The underscore
// keeps the go command out of its node_modules.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"time"
)

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("web", flag.ContinueOnError)
	folder := flags.String("out", "", "write the page into this `folder` as static files, and do not serve it")
	port := flags.Int("port", 8080, "serve on this port of 127.0.0.1; 0 takes any free one")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("%q is not a flag; to write the page into a folder, use -out", flags.Arg(0))
	}
	if *folder != "" {
		page, err := build()
		if err != nil {
			return err
		}
		return page.write(*folder)
	}

	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", *port))
	if err != nil {
		return fmt.Errorf("%w; choose another with -port", err)
	}
	defer listener.Close()
	page, err := build()
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Open http://%s/\n", listener.Addr())
	return (&http.Server{Handler: page, ReadHeaderTimeout: time.Minute}).Serve(listener)
}
