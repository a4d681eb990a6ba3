import { readdirSync, readFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);

const inDocs = readdirSync(new URL('docs', root), { recursive: true }).filter((name) => name.endsWith('.md'));

export const pages = ['README.md', ...inDocs.map((name) => `docs/${name.replaceAll('\\', '/')}`)];

export const textOf = (page) => readFileSync(new URL(page, root), 'utf8');

export const blocksOf = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);

/** Each `affect-arena` command of a page, with the warning that its comment starts with, if any. */
export function commandsOn(page) {
  const lines = blocksOf(page, 'sh').flatMap((code) => code.replaceAll('\\\n', ' ').split('\n'));
  return lines.flatMap((line) => {
    const [, args, comment = ''] = /^(?:npx )?affect-arena (.*?)(?:\s+# (.*))?$/.exec(line) ?? [];
    return args === undefined ? [] : [{ args, warning: /^(takes|needs|runs until) /.exec(comment)?.[1] }];
  });
}

/** A block whose first line is a comment holding only a file's name is saved under that name. */
export function filesOn(page) {
  const named = blocksOf(page, '(?!sh)\\w+').map((code) => [code.match(/^(?:\/\/|#) ([\w/.-]+\.\w+)\n/)?.[1], code]);
  return Object.fromEntries(named.filter(([name]) => name));
}
