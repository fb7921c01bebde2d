// Runs the coach away from the page's own thread, so that reading a large photo freezes nothing.
// It answers each list of actions with the view that they lead to, and a fault with null.

importScripts("wasm_exec.js");

const started = (async () => {
  const go = new Go();
  // Not instantiateStreaming, which fails on a server that does not know the type of .wasm files.
  const program = await (await fetch("coach.wasm")).arrayBuffer();
  void go.run((await WebAssembly.instantiate(program, go.importObject)).instance);
})();

// Decode refuses a file past 64 MB, so it need never see more of one than this.
const mostBytes = 64_000_001;

/** @param {MessageEvent<Action[]>} event */
onmessage = async (event) => {
  try {
    await started;
    for (const { File: file, ...action } of event.data) {
      // A file that cannot be read, such as a folder, passes for an empty one.
      const bytes = await file?.slice(0, mostBytes).arrayBuffer().catch(() => undefined);
      coachDo(JSON.stringify(action), new Uint8Array(bytes ?? new ArrayBuffer(0)));
    }
    const reply = coachView();
    postMessage(reply, { transfer: [reply.pixels.buffer] });
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
};
