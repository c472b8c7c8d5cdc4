// Builds a stylesheet and prints it. styles.py sends the settings on standard input.
// This is CommonJS because only require() looks in NODE_PATH, where an installed copy has packages.
const fs = require("node:fs");
const esbuild = require("esbuild");
const postcss = require("postcss");
const { PurgeCSS } = require("purgecss");

/** Return our stylesheets as one text, with their imports resolved and their comments removed. */
async function joinStylesheets(paths) {
  const imports = paths.map((path) => `@import ${JSON.stringify(path)};`).join("\n");
  const { outputFiles } = await esbuild.build({
    stdin: { contents: imports, loader: "css", resolveDir: process.cwd() },
    bundle: true,
    minifyWhitespace: true,
    write: false,
  });
  return outputFiles[0].text;
}

/** Return the theme's CSS without the rules, variables and animations that the site never uses. */
async function purgeTheme({ themeCss, namesInUse, laterStylesheets }, mainCss) {
  const ourCss = mainCss + (await joinStylesheets(laterStylesheets));
  const [{ css }] = await new PurgeCSS().purge({
    css: [{ raw: themeCss }],
    content: [{ raw: namesInUse, extension: "txt" }],
    keyframes: true,
    variables: true,
    safelist: { variables: ourCss.match(/(?<=var\()--[\w-]+/g) ?? [] },
  });
  return css;
}

/**
 * Return the CSS with the selectors that use :has() moved into rules of their own.
 *
 * A browser drops a whole rule if it does not know one of its selectors, and a browser that is too
 * old for the calculators must still show and print the text.
 */
function separateHasSelectors(css) {
  const root = postcss.parse(css);
  root.walkRules((rule) => {
    const withHas = rule.selectors.filter((selector) => selector.includes(":has("));
    const withoutHas = rule.selectors.filter((selector) => !selector.includes(":has("));
    if (withHas.length > 0 && withoutHas.length > 0) {
      rule.cloneBefore({ selectors: withoutHas });
      rule.selectors = withHas;
    }
  });
  return root.toString();
}

/** Return CSS whose rules apply only to elements that match `scope`, and to their contents. */
function confineTo(scope, css) {
  const root = postcss.parse(css);
  root.walkAtRules("page", (rule) => rule.remove());
  root.walkRules((rule) => {
    if (rule.parent.name === "keyframes") return;
    // The condition goes before any pseudo-element, and :where() adds no specificity.
    rule.selectors = rule.selectors.map((selector) =>
      selector.replace(/(::[\w-]+|:before|:after)?$/, `:where(${scope}, ${scope} *)$1`),
    );
  });
  return root.toString();
}

async function main() {
  const settings = JSON.parse(fs.readFileSync(0, "utf8"));
  const joined = await joinStylesheets(settings.stylesheets);
  const ourCss = settings.scope ? confineTo(settings.scope, joined) : joined;
  const themeCss = settings.namesInUse ? await purgeTheme(settings, ourCss) : settings.themeCss;
  const { code } = await esbuild.transform((themeCss ?? "") + ourCss, {
    loader: "css",
    minify: true,
    target: settings.browsers,
  });
  // This comes last, because minifying would merge the separated rules again.
  process.stdout.write(separateHasSelectors(code));
}

main();
