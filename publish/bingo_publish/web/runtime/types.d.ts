import type { Trouble } from "./download.js";

/** What the build embeds in a live cell. */
export interface CellData {
  source: string;
  numpy: boolean;
  root: string;
  models: Record<string, any>;
  /** The files of its recording, of which any one will do. */
  recordings?: string[];
}

/** How a recorded state differs from the default, by model. Numbers are places in the recording's `values`. */
export interface Answer {
  resume?: { values: object; used: string };
  opened: Record<string, number>;
  changed: Record<string, Record<string, number>>;
}

/** A panel's answers from the build. A value is JSON, as a list of places in `pieces`. */
export interface Recording {
  frame: string;
  controls: Record<string, { trait: string; answers: [unknown, Answer][] }>;
  button: { model: string; answers: Answer[] } | null;
  values: number[][];
  pieces: string[];
}

/** A message of the Jupyter widget protocol, in either direction. Buffers are in base64. */
export interface Message {
  type: "comm_open" | "comm_msg" | "comm_close";
  model: string;
  data: { method?: string; state?: any; content?: any; buffer_paths?: (string | number)[][] };
  buffers: string[];
}

/** What a panel says of its long work. Paused work that has `settings` is for a second Python. */
export interface Order {
  ticket: number;
  state: "running" | "paused" | "over";
  settings?: string;
}

/** Leave to go on working: the addresses of two blobs. The page revokes the first when it wants Python back. */
export interface Leave {
  revocable: string;
  lasting: string;
}

/** What the page asks of the worker. */
export type Task =
  | { task: "start"; assets: Record<string, string> }
  | { task: "expect numpy" }
  | { task: "open"; cell: string; source: string; numpy: boolean }
  | { task: "close"; cell: string }
  | { task: "run"; source: string }
  | { task: "deliver"; cell: string; message: string; leave: Leave };

/** A file that did not arrive. */
export interface Missed {
  trouble: Trouble;
  url: string;
}

/** What the worker tells the page. */
export type Report =
  | { report: "done"; id: number; traceback?: string; missed?: Missed }
  | { report: "message"; cell: string; message: string }
  | { report: "output"; text: string }
  | { report: "importing"; waits: boolean }
  | { report: "crash"; reason: string; missed?: Missed; overflow?: boolean };
