//go:build js && wasm

// Wasm gives page/worker.js one coach, as the global functions coachDo and coachView.
package main

import (
	"encoding/json"
	"syscall/js"

	"github.com/asobi/asobi/examples/web/internal/coach"
)

func main() {
	var c coach.Coach
	js.Global().Set("coachDo", js.FuncOf(func(_ js.Value, args []js.Value) any {
		text, file := args[0].String(), args[1]
		var action coach.Action
		must(json.Unmarshal([]byte(text), &action))
		action.File = make([]byte, file.Length())
		js.CopyBytesToGo(action.File, file)
		must(c.Do(action))
		return nil
	}))
	js.Global().Set("coachView", js.FuncOf(func(js.Value, []js.Value) any {
		view, picture, err := c.View()
		must(err)
		text, err := json.Marshal(view)
		must(err)
		saved, err := c.Save()
		must(err)
		pixels := js.Global().Get("Uint8ClampedArray").New(len(picture.Pix))
		js.CopyBytesToJS(pixels, picture.Pix)
		return map[string]any{"view": string(text), "saved": saved, "pixels": pixels, "width": picture.Rect.Dx()}
	}))
	select {}
}

// must stops the program, which the page reports. Only a fault in the page itself leads here.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
