// Keeps Pyodide from using wasm-gc on WebKit, where it hangs or kills the tab in iOS and iPadOS 18.
// Pyodide does without if its two wasm-gc modules fail to compile.

/** Each of the two is known by a name that it exports. */
const GC_MODULE = /Jsv_GetError_import|trampoline_call/;
const LARGEST_BYTES = 4096;

/** A worker cannot tell an iPad from a Mac, nor the version of either. Chromium claims 537.36. */
const isWebKit = (/** @type {string} */ userAgent) => /AppleWebKit\/(?!537\.36)/.test(userAgent);

/** @param {BufferSource} bytes */
function refuseGc(bytes) {
  if (bytes.byteLength < LARGEST_BYTES && GC_MODULE.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("wasm-gc");
  }
}

/** Call it before Pyodide is imported, which compiles one of them. */
export function avoidWasmGc() {
  if (!isWebKit(navigator.userAgent)) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseGc(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      refuseGc(bytes);
      return new Module(bytes);
    },
  });
}
