// Reports whatever the web page uses that the oldest browsers which it supports do not have.
// It is run by .ci/scripts, as: node browsers.mjs TOOLS_FOLDER FILE...
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const [tools, ...files] = process.argv.slice(2);
const tool = createRequire(`${tools}/`);
const compat = tool("@mdn/browser-compat-data"), css = tool("css-tree"), esbuild = tool("esbuild"), ts = tool("typescript-api");

/** A chat app shows a page in the phone's own web view, or in a copy of Chromium that may be years old. */
const OLDEST = { safari: 15, safari_ios: 15, webview_ios: 15, chrome: 89, webview_android: 89, firefox: 128 };

/** A browser skips a property that it does not know, and without these the page is only a little plainer. */
const NICETIES = new Set([
  "-webkit-tap-highlight-color", "accent-color", "cursor", "mask-image", "overflow-anchor",
  "overscroll-behavior", "scrollbar-color", "scrollbar-width",
  "text-size-adjust", "touch-action", "user-select",
]);

/** The data file these units under the name of their group. */
const UNIT_GROUPS = [
  [/^dv/, "viewport_percentage_units_dynamic"], [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"], [/^cq/, "container_query_length_units"],
];

function report(file, line, message) {
  process.stderr.write(`${file}:${line}: ${message}\n`);
  process.exitCode = 1;
}

/** Reports a feature of the data that an oldest browser lacks. What has no entry there is as old as the web. */
function check(file, line, name, feature) {
  const lacking = Object.entries(OLDEST).filter(([browser, version]) => {
    const records = [feature?.__compat?.support[browser] ?? { version_added: "0" }].flat();
    const plain = records.filter((record) => !record.prefix && !record.alternative_name && !record.flags);
    return !plain.some((record) => Number.parseFloat(String(record.version_added).replace("≤", "")) <= version);
  });
  if (lacking.length) report(file, line, `${name} is not in ${lacking.map((pair) => pair.join(" ")).join(", ")}`);
}

/** Syntax is too new if esbuild would rewrite it for the oldest browsers. */
function checkSyntax(file) {
  const target = [`safari${OLDEST.safari}`, `ios${OLDEST.safari_ios}`, `chrome${OLDEST.chrome}`, `firefox${OLDEST.firefox}`];
  // esbuild counts a feature as missing where one corner of it has a bug. The page keeps out of these corners.
  const supported = { "optional-chain": true, destructuring: true, "regexp-unicode-property-escapes": true };
  const source = readFileSync(file, "utf8");
  const old = esbuild.transformSync(source, { target, supported, logOverride: { "unsupported-regexp": "warning" } });
  for (const { location, text } of old.warnings) report(file, location.line, text);
  const rewritten = new Set(old.code.split("\n"));
  const lost = esbuild.transformSync(source).code.split("\n").find((line) => !rewritten.has(line));
  if (lost && !old.warnings.length) report(file, 1, `this syntax is too new: ${lost.trim()}`);
}

/** Looks up every name that TypeScript's own libraries declare, by the type that it is used on. A ?. after it excuses it. */
function checkAPIs(scripts) {
  const program = ts.createProgram(scripts, { allowJs: true, strict: true, target: ts.ScriptTarget.ESNext, types: [] });
  const checker = program.getTypeChecker(), known = { ...compat.api, ...compat.javascript.builtins, ...compat.javascript.builtins.Intl };
  const lineage = (type) => [type.symbol?.name, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(lineage)];
  const builtIn = (node) => checker.getSymbolAtLocation(node)?.declarations?.find((d) => program.isSourceFileDefaultLibrary(d.getSourceFile()));
  const guarded = (node) => node.parent.questionDotToken && node.parent.expression === node;
  const featureOf = (name, { parent }, receiver) => {
    const declarer = parent.name?.text.replace(/^Readonly|Constructor$/, "") ?? parent.parent?.name?.text;
    if (!receiver) return known[name] ?? known.Window[name];
    const owners = [declarer, ...lineage(checker.getNonNullableType(checker.getTypeAtLocation(receiver)))];
    const member = ts.isTypeLiteralNode(parent) || ts.isModuleBlock(parent) ? `${name}_static` : name;
    return owners.map((owner) => known[owner]?.[member] ?? known[owner]?.[name]).find((feature) => feature?.__compat);
  };
  for (const file of scripts) {
    const source = program.getSourceFile(file);
    const visit = (node) => {
      ts.forEachChild(node, visit);
      const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      if (ts.isStringLiteral(node) && /^(html|seatPart|document\.createElement)$/.test(node.parent.expression?.getText())) {
        check(file, line, `<${node.text}>`, compat.html.elements[node.text]);
      }
      if (!ts.isIdentifier(node)) return;
      const use = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node ? node.parent : node;
      const declaration = builtIn(node);
      if (!declaration || guarded(use) || (use.expression && guarded(use.expression) && builtIn(use.expression)?.type?.typeName)) return;
      check(file, line, node.text, featureOf(node.text, declaration, use.expression));
    };
    visit(source);
  }
}

/** Finds a function or a type of value, wherever the data file it. */
function valueFeature(name, types = compat.css.types) {
  if (types[name]) return types[name];
  const groups = Object.entries(types).filter(([key]) => key !== "__compat");
  return groups.map(([, group]) => valueFeature(name, group)).find(Boolean);
}

/** What stands inside an @supports rule is excused. */
function checkStyles(file) {
  const { properties, selectors, types, "at-rules": atRules } = compat.css;
  const sheet = css.parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true });
  css.walk(sheet, function (node) {
    const { type, name, property, unit } = node, line = node.loc?.start.line;
    if ((type === "Atrule" && name === "supports") || NICETIES.has(property)) return this.skip;
    if (type === "Atrule") check(file, line, `@${name}`, atRules[name]);
    if (type === "FeatureRange") check(file, line, "a range in a query", atRules.media.range_syntax);
    if (type === "Feature") check(file, line, name, atRules.media[name]);
    if (type === "NestingSelector" || (type === "Rule" && this.rule)) check(file, line, "nesting", selectors.nesting);
    if (type.startsWith("Pseudo")) check(file, line, `:${name}`, selectors[name]);
    if (type === "Declaration") check(file, line, property, properties[property]);
    if (type === "Identifier" && this.declaration) check(file, line, name, properties[this.declaration.property]?.[name]);
    if (type === "Function") check(file, line, `${name}()`, valueFeature(name));
    if (type === "Dimension") check(file, line, unit, types.length[UNIT_GROUPS.find(([start]) => start.test(unit))?.[1] ?? unit]);
  });
}

function checkElements(file) {
  for (const [i, line] of readFileSync(file, "utf8").split("\n").entries()) {
    for (const [, tag] of line.matchAll(/<(\w+)/g)) check(file, i + 1, `<${tag}>`, compat.html.elements[tag]);
  }
}

const filesOf = (kind) => files.filter((file) => file.endsWith(kind));
filesOf(".js").forEach(checkSyntax);
checkAPIs(filesOf(".js"));
filesOf(".css").forEach(checkStyles);
filesOf(".html").forEach(checkElements);
