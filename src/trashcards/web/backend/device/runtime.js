// Starts Python in a worker. It works only as `trashcards site` bundles it.

import { avoidWasmGc } from "./avoid-wasm-gc.js";
import { Downloads } from "./download.js";

const downloads = new Downloads(new URL("../../../", import.meta.url));
/** It is in this bundle, but runs WebAssembly as it is imported, which belongs to the start. */
const importPyodide = () => import("pyodide");

/**
 * Pyodide, with `trashcards` ready to import. It waits for the network however long that takes, and
 * rejects if the host lacks a file or Python cannot start.
 * @param {(fraction: number, stalled: boolean) => void} onProgress of the download
 * @param {() => void} onDownloaded
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startPython(onProgress, onDownloaded) {
  const { wasm, script, library, packages, game } = RUNTIME.parts;
  const parts = [wasm, script, library, packages, game];
  const stopWatching = downloads.watch(parts, onProgress);
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  try {
    const [binary, code, stdlib, ...archives] = await Promise.all(
      parts.map(async (part) => (await downloads.get(part, { patient: true })).response),
    );
    stopWatching();
    onDownloaded();
    avoidWasmGc();
    const { loadPyodide } = await importPyodide();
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
    const [pyodide, theirs, ours] = await Promise.all([
      Promise.race([starting, failure]),
      ...archives.map((archive) => archive.arrayBuffer()),
    ]);
    unpack(pyodide, RUNTIME.contents.packages, theirs);
    unpack(pyodide, RUNTIME.contents.game, ours);
    pyodide.runPython("import sys; sys.path.insert(0, '/app')");
    return pyodide;
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
    stopWatching();
  }
}

/**
 * Add chardet, which is large, and is needed only for a file that is not in UTF-8.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @returns {Promise<boolean>} whether it could be fetched
 */
export async function addChardet(pyodide) {
  const found = await downloads.get(RUNTIME.parts.chardet).catch(() => null);
  if (!found) return false;
  unpack(pyodide, RUNTIME.contents.chardet, await found.response.arrayBuffer());
  pyodide.runPython("import sys; sys.path_importer_cache['/app'].invalidate_caches()");
  return true;
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {[string, number][]} files
 * @param {ArrayBuffer} archive
 */
function unpack({ FS }, files, archive) {
  let start = 0;
  for (const [name, size] of files) {
    const path = `/app/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, new Uint8Array(archive, start, size));
    start += size;
  }
}
