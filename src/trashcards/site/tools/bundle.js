// Bundles scripts and style sheets with esbuild, and prints what came out.

import { readFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";

/**
 * @typedef {object} Bundle
 * @property {Record<string, string>} entries each output's name, and its source
 * @property {string} [root] the way from the output back to the top of the client's folder
 * @property {import("esbuild").BuildOptions} options
 */

/** @type {{web: string, bundles: Bundle[]}} */
const { web, bundles } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const outdir = path.resolve("out");
const slashed = (/** @type {string} */ file) => file.replaceAll(path.sep, "/");
const named = (/** @type {string} */ file) => slashed(path.relative(outdir, file));

/**
 * Keeps `import.meta.url` where the module was, so that it still finds the files beside it.
 * @param {string} root
 * @returns {import("esbuild").Plugin}
 */
const stayInPlace = (root) => ({
  name: "stay-in-place",
  setup({ onLoad }) {
    onLoad({ filter: /\.js$/ }, ({ path: file }) => {
      const place = slashed(path.relative(web, file));
      if (place.startsWith("..") || path.isAbsolute(place)) return null;
      const url = `new URL(${JSON.stringify(root + place)}, import.meta.url).href`;
      return { contents: readFileSync(file, "utf8").replaceAll("import.meta.url", url) };
    });
  },
});

// An alias is looked up from here. Otherwise a stray node_modules above the source would win.
const dependencies = ["pyodide", "workbox-precaching", "workbox-routing", "xz-decompress"];
const alias = Object.fromEntries(dependencies.map((name) => [name, name]));

/** @type {Record<string, {text: string, imports: string[]}>} */
const files = {};
const packages = new Set();
for (const { entries, root, options } of bundles) {
  const { outputFiles, metafile } = await build({
    entryPoints: entries,
    outdir,
    minify: true,
    charset: "utf8",
    logLevel: "error",
    ...(options.bundle && { alias, external: ["node:*", "ws"] }),
    plugins: root ? [stayInPlace(root)] : [],
    ...options,
    write: false,
    metafile: true,
  });
  for (const { path: file, text } of outputFiles) {
    const { imports } = metafile.outputs[`out/${named(file)}`];
    const atOnce = imports.filter(({ kind, external }) => kind === "import-statement" && !external);
    files[named(file)] = { text, imports: atOnce.map((one) => named(one.path)) };
  }
  for (const input of Object.keys(metafile.inputs)) {
    const [, name] = /^node_modules\/([^/]+)/.exec(input) ?? [];
    if (name) packages.add(name);
  }
}
console.log(JSON.stringify({ files, packages: [...packages] }));
