import { Marked, type Tokens } from 'marked';

export interface Source {
  /** `maps` for docs/maps.md. */
  name: string;
  markdown: string;
}

interface Page extends Source {
  title: string;
  summary: string;
}

/** The manual's HTML files by name: one for each source, in that order, and a contents page. */
export function manualPages(sources: Source[], version: string): Map<string, string> {
  const pages = sources.map(describe);
  const names = new Set(pages.map(({ name }) => name));
  const files = new Map<string, string>();
  for (const page of pages) {
    files.set(`${page.name}.html`, frame(page, toHtml(page.markdown, names), pages, version));
  }
  const contents = { name: 'index', title: 'Contents' };
  files.set('index.html', frame(contents, contentsHtml(pages), pages, version));
  return files;
}

function describe(source: Source): Page {
  const tokens = new Marked().lexer(source.markdown);
  const heading = tokens.find((token): token is Tokens.Heading => token.type === 'heading');
  const opening = tokens.find(
    (token): token is Tokens.Paragraph => token.type === 'paragraph' && !token.raw.startsWith('!'),
  );
  const [summary = ''] = plainText(opening?.text ?? '').split(/(?<=\.)\s/);
  return { ...source, title: plainText(heading?.text ?? source.name), summary };
}

function plainText(markdown: string): string {
  return markdown.replace(/\[([^\]]*)\]\([^)]*\)/g, '$1').replace(/[`*]/g, '');
}

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The anchor that code hosts give a heading, so that one link serves there and here. */
function anchor(heading: string): string {
  const words = plainText(heading).toLowerCase();
  return words.replace(/[^\p{L}\p{N} _-]/gu, '').replaceAll(' ', '-');
}

function toHtml(markdown: string, names: Set<string>): string {
  const marked = new Marked({
    renderer: {
      heading({ tokens, depth, text }) {
        return `<h${depth} id="${anchor(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
      link({ href, tokens }) {
        const label = this.parser.parseInline(tokens);
        const [, name = '', hash = ''] = /^(?:\.\/)?([\w-]+)\.md(#.*)?$/.exec(href) ?? [];
        if (names.has(name)) return `<a href="${name}.html${escape(hash)}">${label}</a>`;
        // Links into the repository lead nowhere in the app.
        return /^(#|https:)/.test(href) ? `<a href="${escape(href)}">${label}</a>` : label;
      },
    },
  });
  return marked.parse(markdown, { async: false });
}

function contentsHtml(pages: Page[]): string {
  const cards = pages.map(
    ({ name, title, summary }) =>
      `<a href="${name}.html"><strong>${escape(title)}</strong>${escape(summary)}</a>`,
  );
  return `<h1>The Hexwright manual</h1><div class="contents">${cards.join('')}</div>`;
}

function frame(
  { name, title }: Pick<Page, 'name' | 'title'>,
  body: string,
  pages: Page[],
  version: string,
): string {
  const links = pages.map((page) => {
    const current = page.name === name ? ' aria-current="page"' : '';
    return `<a href="${page.name}.html"${current}>${escape(page.title)}</a>`;
  });
  return `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="script-src 'none'">
<title>${escape(title)} – Hexwright manual</title>
<link rel="icon" href="../icon.png">
<link rel="stylesheet" href="manual.css">
<nav aria-label="Pages">
<a class="home" href="index.html"><img src="../icon.png" alt=""><span>Hexwright<small>Version ${version}</small></span></a>
${links.join('\n')}
</nav>
<main>${body}</main>
</html>`;
}
