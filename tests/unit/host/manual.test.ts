import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { manualPages } from '../../../build/manual/pages.ts';

test('pages link to each other, and to nothing that the app lacks', () => {
  const pages = manualPages(
    [
      { name: 'maps', markdown: '# Maps & `seas`\n\nDraw one. Then more.\n\n## The brush, again' },
      {
        name: 'rules',
        markdown: '# Rules\n\n[Brush](maps.md#the-brush-again), [code](../cli/a.ts)',
      },
    ],
    '1.2.3',
  );
  expect(pages.get('maps.html')).toContain('<h2 id="the-brush-again">');
  expect(pages.get('rules.html')).toContain('<a href="maps.html#the-brush-again">Brush</a>, code');
  expect(pages.get('index.html')).toContain('<strong>Maps &#38; seas</strong>Draw one.</a>');
});

test('every link and picture in the manual leads somewhere', () => {
  const sources = readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => ({ name: file.slice(0, -3), markdown: readFileSync(`docs/${file}`, 'utf8') }));
  const pages = manualPages(sources, '');
  const broken = sources.flatMap(({ name, markdown }) =>
    [
      ...markdown
        .replace(/```[^]*?```|`[^`\n]*`/g, '')
        .matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g),
    ]
      .filter(([, file, anchor]) => {
        const page = pages.get(file ? file.replace(/\.md$/, '.html') : `${name}.html`);
        return !existsSync(`docs/${file}`) || (anchor && page && !page.includes(`id="${anchor}"`));
      })
      .map(([link]) => `${name}.md: ${link}`),
  );
  expect(broken).toEqual([]);
});
