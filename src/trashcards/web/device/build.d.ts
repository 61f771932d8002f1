// What `trashcards site` writes into the scripts that it bundles.

declare const RUNTIME: {
  /** The gzipped files, with paths from the top of the site. */
  parts: Record<"wasm" | "script" | "library" | "game", { path: string; size: number }>;
  /** The path and size of each file in the part `game`, in order. */
  game: [string, number][];
  /** Pyodide's description of its own build. */
  info: import("pyodide").LockfileInfo;
};

/** The text of index.html. */
declare const PAGE: string;

/** The small files, for Workbox. */
declare const PRECACHE: { url: string; integrity: string; revision: string | null }[];
