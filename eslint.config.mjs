import { readdirSync, readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const PAGES = "tools/lolrun/pages/web";

/** The scripts of a page are joined into one scope, so each may use what the others declare. */
function pageGlobals() {
  const folder = new URL(`${PAGES}/`, import.meta.url);
  const scripts = readdirSync(folder).filter((name) => name.endsWith(".js"));
  const text = scripts.map((name) => readFileSync(new URL(name, folder), "utf8")).join("\n");
  const declarations = text.matchAll(/^(?:function|class|const) (\w+)/gm);
  return Object.fromEntries([...declarations].map(([, name]) => [name, "readonly"]));
}

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-eval": "error", "no-var": "error", "prefer-const": "error" } },
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["**/*.ts", "**/*.mts"] })),
  { ignores: [`${PAGES}/**`], languageOptions: { globals: globals.node } },
  { files: ["tests/playground/**"], languageOptions: { globals: globals.browser } },
  {
    files: [`${PAGES}/*.js`],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, ...pageGlobals() } },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }], "no-unused-vars": ["error", { vars: "local" }] },
  },
];
