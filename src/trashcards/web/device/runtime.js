// Starts Python in a worker. It works only as `trashcards site` bundles it.

import { loadPyodide } from "pyodide";
import { Downloads } from "./download.js";

/**
 * Pyodide, with `trashcards` ready to import. It retries a cut download for about a minute, and
 * rejects if that fails or Python cannot start.
 * @param {(fraction: number, stalled: boolean) => void} [onProgress] of the download
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startPython(onProgress = () => {}) {
  const downloads = new Downloads(new URL("../../", import.meta.url));
  const stopWatching = downloads.watch(onProgress);
  const { wasm, script, library, game } = RUNTIME.parts;
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  try {
    const [binary, code, stdlib, files] = await Promise.all(
      [wasm, script, library, game].map(async (part) => (await downloads.get(part)).response),
    );
    onProgress(1, false);
    // Pyodide takes only addresses, so its two requests are answered here. And it only logs a
    // failure to compile, and would then wait for ever.
    self.fetch = async (url) => (String(url).endsWith(".wasm") ? binary : stdlib);
    /** @type {Promise<never>} */
    const failure = new Promise((_, reject) => {
      WebAssembly.instantiateStreaming = (source, imports) => {
        const compiling = instantiateStreaming(source, imports);
        compiling.catch(reject);
        return compiling;
      };
    });
    const { default: createPyodideModule } = await import(URL.createObjectURL(await code.blob()));
    const starting = loadPyodide({
      createPyodideModule,
      indexURL: new URL(".", import.meta.url).href,
      lockFileContents: { info: RUNTIME.info, packages: {} },
    });
    const [pyodide, content] = await Promise.all([
      Promise.race([starting, failure]),
      files.arrayBuffer(),
    ]);
    install(pyodide, content);
    return pyodide;
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
    stopWatching();
  }
}

/**
 * Write out the app's packages, and let Python find them.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {ArrayBuffer} content
 */
function install(pyodide, content) {
  let start = 0;
  for (const [name, size] of RUNTIME.game) {
    const path = `/app/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, new Uint8Array(content, start, size));
    start += size;
  }
  pyodide.runPython("import sys; sys.path.insert(0, '/app')");
}
