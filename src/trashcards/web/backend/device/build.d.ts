// What `trashcards site` writes into the scripts that it bundles.

declare const RUNTIME: {
  /** The compressed files, with paths from the top of the site. */
  parts: Record<
    "wasm" | "script" | "library" | "packages" | "game" | "chardet",
    { path: string; size: number }
  >;
  /** For the parts that are Python packages, the path and size of each file in them, in order. */
  contents: Record<"packages" | "game" | "chardet", [string, number][]>;
  /** Pyodide's description of its own build. */
  info: import("pyodide").LockfileInfo;
};

/** The name of this version's folder. */
declare const VERSION: string;

/** The text of index.html. */
declare const PAGE: string;

/** The small files, for Workbox. */
declare const PRECACHE: { url: string; integrity: string; revision: string | null }[];
