// Runs pack.py inside Pyodide, since only that Python can compile for itself.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

/** @type {{script: string, folder: string}} */
const { script, folder } = JSON.parse(readFileSync(process.argv[2], "utf8"));
// A fixed seed, so that the same source gives the same bytes, and nobody downloads them again.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/build", folder);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  // Left uncaught, it would print Pyodide's one long line of source.
  console.error(String(error).trim().split("\n").slice(-3).join("\n"));
  process.exitCode = 1;
}
