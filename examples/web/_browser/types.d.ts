// What the page and the coach say to each other. The Go types of the same names explain the fields.

type Brush = { Crosses: boolean; Paints: boolean; Region: number };
type Choice = { Value: string; Label: string };

interface Action {
  Do: string;
  Settings?: { Language: string; Width: number; Letters: boolean; Recolor: boolean };
  File?: File;
  Text?: string;
  Puzzle?: { Size: number; Difficulty: string; Seed: number };
  Brush?: Partial<Brush>;
  Cell?: string;
}

interface View {
  Words: Record<string, string>;
  Grades: Choice[];
  Size: number;
  Cells: { Label: string; Wrong: boolean }[] | null;
  Regions: string;
  Proper: boolean;
  Chips: { Name: string; Color: string; Unused: boolean }[] | null;
  Brush: Brush;
  Gesture: string;
  Note: { Tone: string; Heading: string; Text: string; Offer: Choice };
  Next: string;
  InHint: boolean;
  CanGoBack: boolean;
  CanUndo: boolean;
  HasOriginal: boolean;
  ShowsOriginal: boolean;
  ShowsSolution: boolean;
}

// A View as JSON, and the board's picture, which is square.
type Reply = { view: string; pixels: Uint8ClampedArray<ArrayBuffer>; width: number };

// The worker's globals: from wasm/main.go, from Go's wasm_exec.js, and the one that a window lacks.
declare function coachDo(action: string, file: Uint8Array): void;
declare function coachView(): Reply;
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
declare function importScripts(...urls: string[]): void;
