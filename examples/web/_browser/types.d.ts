// What the page and the coach say to each other. The Go types of the same names explain the fields.

type Brush = { Tool: string; Region: number };
type Choice = { Value: string; Label: string };

interface Action {
  Do: string;
  Language?: string;
  Text?: string;
  File?: File;
  Number?: number;
  Brush?: Brush;
  Cell?: string;
  From?: string;
}

interface View {
  Words: Record<string, string>;
  Menus: Record<string, { Choices: Choice[]; Chosen: number }>;
  On: Record<string, boolean>;
  Note: { Tone: string; Heading: string; Text: string; Caveat: string; Key: Choice[] | null; Offer: Choice };
  Size: number;
  Cells: { Label: string; Wrong: boolean }[] | null;
  Proper: boolean;
  Chips: { Name: string; Color: string; Unused: boolean }[] | null;
  Brush: Brush;
  Share: string;
  Website: string;
  Shown: Record<string, boolean>;
  Enabled: Record<string, boolean>;
  Failed: boolean;
}

// A View as JSON, the state to save, and the board's picture, which is square.
type Reply = { view: string; saved: string; pixels: Uint8ClampedArray<ArrayBuffer>; width: number };

// The worker's globals: from wasm/main.go, from Go's wasm_exec.js, and the one that a window lacks.
declare function coachDo(action: string, file: Uint8Array): void;
declare function coachView(): Reply;
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
declare function importScripts(...urls: string[]): void;
