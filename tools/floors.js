// Holds the client to its oldest browsers, against MDN's compatibility data.
// Usage: node tools/floors.js [FOLDER]
//
// TypeScript says which interface each property belongs to, so that a method on an instance is
// checked too. Where a feature is used with a fallback, put `floors-ignore: why` in a comment on
// its line or the line above. What is inside `@supports` is not checked.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import * as css from "css-tree";
import { transformSync } from "esbuild";
import ts from "typescript";

/** @typedef {Record<string, string>} Floor the oldest version of each browser, by MDN's name */
/** @typedef {(line: number, ...feature: string[]) => void} Use `feature` is a path in the data */

/** @type {Floor} */
const SERVED = { safari_ios: "15.4", safari: "15.4", chrome: "108", firefox: "121" };
/** @type {Floor} what is in device/ runs only in the app */
const APP = { safari_ios: "16.4", safari: "16.4", chrome: "112", firefox: "121" };

// A browser that lacks one of these skips it, and nothing is lost but polish.
const OPTIONAL = [
  "css.properties.cursor",
  "css.properties.font-family",
  "css.properties.overscroll-behavior",
  "css.properties.align-content.start", // the data is for flex boxes; grids have it
  "css.properties.-webkit-",
  "css.at-rules.media.forced-colors",
  "api.Navigator.share", // offered only where it exists
  "api.Navigator.canShare",
  "api.Touch", // a Mac has no touch screen, and so no touch events
  "css.at-rules.page", // the browser's own margins leave room for a sheet too
];

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const folder = path.resolve(process.argv[2] ?? "src/trashcards/web");
const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) =>
  path.join(folder, name),
);
const program = ts.createProgram(
  files.filter((file) => /\.[jt]s$/.test(file)),
  {
    allowJs: true,
    checkJs: true,
    strict: true,
    types: [],
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
  },
);
const checker = program.getTypeChecker();

/** @type {(a: string, b: string) => boolean} */
const later = (a, b) => a.replace("≤", "").localeCompare(b, "en", { numeric: true }) > 0;

/**
 * The browsers of a floor that lack a feature.
 * @param {string[]} feature
 * @param {Floor} floor
 */
function lacking(feature, floor) {
  const support = feature.reduce((node, key) => node?.[key], data)?.__compat?.support;
  if (!support || OPTIONAL.some((start) => feature.join(".").startsWith(start))) return [];
  return Object.entries(floor)
    .filter(([browser, oldest]) =>
      [support[browser]]
        .flat()
        .every(
          (/** @type {any} */ { version_added: added, version_removed: removed, ...how }) =>
            !added ||
            later(added, oldest) ||
            (removed && !later(removed, oldest)) ||
            how.flags ||
            how.prefix ||
            how.alternative_name,
        ),
    )
    .map((pair) => pair.join(" "));
}

/**
 * The names under which the data may list the members of a type.
 * @param {ts.Type} type
 * @returns {string[]}
 */
function owners(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(owners);
  const symbol = checker.getApparentType(type).getSymbol();
  const declared = symbol && checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared?.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  return [...(symbol ? [symbol.name] : []), ...bases.flatMap(owners)];
}

/** @type {(file: string, use: Use) => void} */
function readScript(file, use) {
  const source = /** @type {ts.SourceFile} */ (program.getSourceFile(file));
  /** @type {(symbol: ts.Symbol | undefined) => boolean} */
  const builtIn = (symbol) =>
    !!symbol?.declarations?.some((one) => program.isSourceFileDefaultLibrary(one.getSourceFile()));
  /** @param {ts.Node} node */
  const visit = (node) => {
    ts.forEachChild(node, visit);
    if (!ts.isIdentifier(node)) return;
    const { parent, text: name } = node;
    const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    /** @type {(type: ts.Type, ...names: string[]) => void} */
    const member = (type, ...names) => {
      if (!builtIn(checker.getApparentType(type.getNonNullableType()).getProperty(name))) return;
      for (const owner of new Set([...names, ...owners(type)])) {
        const plain = owner
          .replace(/^Readonly|Constructor$/, "")
          .replace(/^IteratorObject$/, "Iterator");
        use(line, "api", plain, name);
        if (names.includes(owner)) use(line, "api", plain, `${name}_static`);
        use(line, "javascript", "builtins", plain, name);
        use(line, "javascript", "builtins", "Intl", plain, name);
      }
    };
    if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
      member(checker.getTypeAtLocation(parent.expression), parent.expression.getText());
    } else if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node) {
      member(checker.getTypeAtLocation(parent.parent));
    } else if (builtIn(checker.getSymbolAtLocation(node))) {
      use(line, "api", name);
      use(line, "api", "Window", name);
      use(line, "javascript", "builtins", name);
    }
  };
  visit(source);
}

/** @type {(text: string, use: Use) => void} */
function readStyles(text, use) {
  const units = { cq: "container_query_length_units", dv: "viewport_percentage_units_dynamic" };
  const tree = css.parse(text, { positions: true, parseCustomProperty: true });
  css.walk(tree, function (node) {
    const line = node.loc?.start.line ?? 0;
    const property =
      node.type === "Declaration" ? node.property : (this.declaration?.property ?? "");
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    const prefixed = this.block?.children.some(
      (other) => other.type === "Declaration" && other.property === `-webkit-${property}`,
    );
    if (prefixed) return;
    if (node.type === "Declaration") use(line, "css", "properties", node.property);
    if (node.type === "Identifier") use(line, "css", "properties", property, node.name);
    if (node.type === "Atrule") use(line, "css", "at-rules", node.name);
    if (node.type === "Feature") use(line, "css", "at-rules", "media", node.name);
    if (node.type === "FeatureRange") use(line, "css", "at-rules", "media", "range_syntax");
    if (node.type === "NestingSelector" || (node.type === "Rule" && this.rule)) {
      use(line, "css", "selectors", "nesting");
    }
    if (node.type === "PseudoClassSelector" || node.type === "PseudoElementSelector") {
      use(line, "css", "selectors", node.name);
    }
    if (node.type === "Function") {
      use(line, "css", "types", node.name);
      for (const type of Object.keys(data.css.types)) use(line, "css", "types", type, node.name);
    }
    if (node.type === "Dimension") {
      const family = Object.entries(units).find(([start]) => node.unit.startsWith(start));
      use(line, "css", "types", "length", family?.[1] ?? node.unit);
    }
  });
}

/**
 * Syntax is too new if esbuild has to rewrite it for the floor. The guard must parse anywhere.
 * @type {(file: string, text: string, floor: Floor) => boolean}
 */
function parses(file, text, floor) {
  const target = file.endsWith("guard.js")
    ? ["es5"]
    : Object.entries(floor).map(([browser, oldest]) => browser.replace("safari_", "") + oldest);
  // esbuild dates these by the newest Unicode data, though every floor has the syntax.
  const supported = { "regexp-unicode-property-escapes": true };
  try {
    return transformSync(text, { target, supported }).code === transformSync(text).code;
  } catch {
    return false;
  }
}

const problems = new Set();
for (const file of files.filter((name) => /\.(js|css)$/.test(name))) {
  const name = path.relative(folder, file);
  const floor = name.split(path.sep).includes("device") ? APP : SERVED;
  const text = readFileSync(file, "utf8");
  const lines = ["", ...text.split("\n")];
  /** @type {Use} */
  const use = (line, ...feature) => {
    const browsers = lacking(feature, floor);
    if (!browsers.length || /floors-ignore: \w/.test(lines[line - 1] + lines[line])) return;
    problems.add(`${name}:${line}: ${feature.join(".")} is not in ${browsers.join(", ")}`);
  };
  if (file.endsWith(".css")) readStyles(text, use);
  else {
    readScript(file, use);
    if (!parses(file, text, floor)) problems.add(`${name}: its syntax is too new`);
  }
}
for (const problem of problems) console.error(problem);
process.exitCode = problems.size ? 1 : 0;
