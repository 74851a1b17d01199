// Colours for specs and scripts.

import { yamlLanguage } from "@codemirror/lang-yaml";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { parseMixed } from "@lezer/common";
import { tags } from "@lezer/highlight";

const KEYWORDS = new Set(
  `and break choose continue do elif else emit end error expect explain false for from game if in is let none not or
   param print report require return self super then trial true where while`.split(/\s+/),
);

const script = StreamLanguage.define({
  languageData: { commentTokens: { line: "#" } },
  token(stream) {
    if (stream.match(/^#.*/)) {
      return "comment";
    }
    if (stream.match(/^"(?:[^"\\]|\\.)*"?/)) {
      return "string";
    }
    if (stream.match(/^\d[\d_]*(?:\.\d+)?%?/)) {
      return "number";
    }
    if (stream.match(/^[\p{L}\p{N}_]+/u)) {
      return KEYWORDS.has(stream.current()) ? "keyword" : null;
    }
    stream.next();
    return null;
  },
});

/** The blocks of text in a spec are statements. */
const spec = yamlLanguage.configure({
  wrap: parseMixed((node) => (node.name === "BlockLiteralContent" ? { parser: script.parser } : null)),
});

export const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
    { tag: [tags.keyword, tags.propertyName], color: "var(--accent)" },
    { tag: tags.string, color: "var(--good)" },
    { tag: tags.number, color: "var(--warn)" },
  ]),
);

export function languageOf(path: string): Extension {
  if (path.endsWith(".lol")) {
    return script;
  }
  return /\.ya?ml$/.test(path) ? spec : [];
}
