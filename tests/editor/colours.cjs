// Runs the extension's grammar through the engine that Visual Studio Code colours with: colours.cjs EXTENSION LEXER_H
const assert = require("node:assert");
const { readFileSync } = require("node:fs");
const oniguruma = require("vscode-oniguruma");
const { Registry } = require("vscode-textmate");

async function main(extension, lexer) {
  const [{ path, scopeName }] = JSON.parse(readFileSync(`${extension}/package.json`)).contributes.grammars;
  await oniguruma.loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
  const loadGrammar = async () => JSON.parse(readFileSync(`${extension}/${path}`));
  const grammar = await new Registry({ onigLib: Promise.resolve(oniguruma), loadGrammar }).loadGrammar(scopeName);
  const scopeOf = (line, word) =>
    grammar.tokenizeLine(line).tokens.findLast((token) => token.startIndex <= line.indexOf(word)).scopes.at(-1);

  const line = 'let año_end = max(25%, 1) + "a {if x then 2 else 3} b" # note';
  const wanted = { let: "storage", _end: "source", max: "entity", "%": "constant", then: "keyword", b: "string" };
  for (const [word, scope] of Object.entries({ ...wanted, note: "comment" })) {
    assert.strictEqual(scopeOf(line, word).split(".")[0], scope, word);
  }
  const reserved = [...readFileSync(lexer, "utf8").matchAll(/X\(\w+, "([a-z]+)"\)/g)].map(([, word]) => word);
  assert(reserved.includes("while"));
  assert.deepStrictEqual(reserved.filter((word) => scopeOf(word, word) === scopeName), []);
  console.log("colours: passed");
}

main(...process.argv.slice(2));
