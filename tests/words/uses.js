// Prints, as JSON, how each of the client's modules uses the catalogue.

import ts from "typescript";

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();

/** For each function that shows text, where its text begins among the arguments. */
const SHOWN_FROM = { el: 2, svg: 2, fill: 1, dialog: 0, toast: 0, panel: 0, speak: 0 };

function typesOf(node) {
  const type = checker.getTypeAtLocation(node);
  const bound = checker.getBaseConstraintOfType(type) ?? type;
  return bound.isUnion() ? bound.types : [bound];
}

/** The texts that an expression can be, with * for a piece that its type does not pin down. */
function texts(node) {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isParenthesizedExpression(node)) return texts(node.expression);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(texts);
  if (!ts.isTemplateExpression(node)) return [];
  let all = [node.head.text];
  for (const { expression, literal } of node.templateSpans) {
    const pieces = typesOf(expression).map((type) => (type.isLiteral() ? type.value : "*"));
    all = all.flatMap((start) => pieces.map((piece) => start + piece + literal.text));
  }
  return [...new Set(all)];
}

/** The names of the values passed, or null if they are not written out. */
function passed(values) {
  if (!values) return { values: [], you: false };
  if (!ts.isObjectLiteralExpression(values) || values.properties.some(ts.isSpreadAssignment)) {
    return { values: null, you: false };
  }
  const name = values.properties.find((each) => each.name.text === "name");
  return {
    values: values.properties.map((each) => each.name.text),
    you:
      !!name && typesOf(name.initializer ?? name.name).some(({ flags }) => flags & ts.TypeFlags.Null),
  };
}

function read(file) {
  const found = { parts: [], calls: [], strings: [], shown: [] };
  const visit = (node) => {
    if (ts.isImportDeclaration(node)) return;
    if (ts.isNewExpression(node) && /Error$/.test(node.expression.getText())) return;
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) {
      found.strings.push(...texts(node));
    }
    if (ts.isCallExpression(node)) {
      const [called, given] = [node.expression.getText(), node.arguments];
      if (called === "useWords") found.parts.push(...given.flatMap(texts));
      if (called === "t") {
        const early = !ts.findAncestor(node, (up) => ts.isFunctionLike(up) || ts.isClassLike(up));
        // A key that is only known as the page runs is checked by `t` itself.
        const keys = texts(given[0]).filter((key) => !key.startsWith("*"));
        found.calls.push({ keys, early, ...passed(given[1]) });
      }
      if (called === "button") found.shown.push(...texts(given[0]));
      if (Object.hasOwn(SHOWN_FROM, called)) {
        found.shown.push(...given.slice(SHOWN_FROM[called]).flatMap(texts));
      }
    }
    ts.forEachChild(node, visit);
  };
  visit(program.getSourceFile(file));
  return found;
}

console.log(JSON.stringify(Object.fromEntries(fileNames.map((file) => [file, read(file)]))));
