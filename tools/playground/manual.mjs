// Turns the manual into pages of the site, since a designer may have nothing but the playground's address.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Marked } from "marked";

/** A link to another page leads to its place in the site. Pictures, and links to the sources, are left out. */
function renderer(pages) {
  return {
    heading({ tokens, depth, text }) {
      const id = text
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-");
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      const [path, anchor] = href.split("#");
      const words = this.parser.parseInline(tokens);
      const page = path === "" ? "" : pages.get(basename(path));
      return page === undefined ? words : `<a href="${page}${anchor ? `#${anchor}` : ""}">${words}</a>`;
    },
    image: () => "",
  };
}

function page(title, body) {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'self'; img-src 'self'">
<title>${title}</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="manual.css">
<nav><a href="./">Playground</a> <a href="tutorial.html">Tutorial</a> <a href="readme.html#manual">Contents</a></nav>
<main>
${body}</main>
</html>
`;
}

export function writeManual(root, site) {
  const names = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  const paths = [join(root, "README.md"), ...names.map((name) => join(root, "docs", name))];
  const pages = new Map(paths.map((path) => [basename(path), `${basename(path, ".md").toLowerCase()}.html`]));
  const markdown = new Marked({ renderer: renderer(pages) });
  for (const path of paths) {
    const body = markdown.parse(readFileSync(path, "utf8"));
    const title = /<h1[^>]*>(.*)<\/h1>/.exec(body)[1].replace(/<[^>]*>/g, "");
    writeFileSync(join(site, pages.get(basename(path))), page(title, body));
  }
}
