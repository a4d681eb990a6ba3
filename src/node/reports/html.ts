import { format } from 'echarts/core';
import { printable } from '../../core/printable.ts';

/** Text that is already HTML. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = string | number | Markup | readonly Content[];

/** A template in which every value stays text, unless it is `Markup`. */
export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(String.raw({ raw: parts }, ...values.map(render)));
}

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (typeof content === 'object') return content.map(render).join('');
  return format.encodeHTML(String(content).split('\n').map(printable).join('\n'));
}

/** A column of a table: its heading, the class of its cells, and what a row shows in it. A phone leaves out the `wide` ones. */
export type Column<Row> = readonly [
  heading: string,
  kind: `${'number' | 'name' | 'text'}${'' | ' wide'}`,
  cell: (row: Row) => Content,
];

export function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): Markup {
  const headings = columns.map(([heading, kind]) => html`<th scope="col" class="${kind}">${heading}</th>`);
  const lines = rows.map(
    (row) => html`<tr>${columns.map(([, kind, cell]) => html`<td class="${kind}">${cell(row)}</td>`)}</tr>\n`,
  );
  return html`<div class="table" tabindex="0"><table><thead><tr>${headings}</tr></thead><tbody>\n${lines}</tbody></table></div>`;
}

const STYLE = `
:root { color-scheme: light; font: 15px/1.5 system-ui, Helvetica, Arial, sans-serif; color: #1c2430; background: #f4f5f7 }
body { margin: 0 }
header { background: #14263b; color: #fff; padding: 36px 0 28px }
header > *, main { max-width: 1016px; margin: 0 auto; padding: 0 16px }
h1 { font-size: 2rem; line-height: 1.2; margin-block: 4px 8px; overflow-wrap: anywhere }
header p { color: #c3cfdd; overflow-wrap: anywhere }
nav { margin-top: 16px; display: flex; flex-wrap: wrap; gap: 4px 20px }
nav a { color: #9fd0f5 }
section { background: #fff; border: 1px solid #e3e6eb; border-radius: 10px; margin: 20px 0; padding: 20px 26px }
h2 { font-size: 1.25rem; margin: 0 }
section > p { color: #5b6675; margin: 2px 0 14px; max-width: 80ch }
figure { margin: 0; overflow: auto }
svg { display: block; margin: 0 auto; max-width: 100%; min-width: 480px; height: auto }
input:checked ~ figure { max-height: 85vh }
input:checked ~ figure svg { max-width: none }
.table { overflow-x: auto }
table { border-collapse: collapse; width: 100% }
th, td { padding: 6px 10px; text-align: left; vertical-align: top; border-bottom: 1px solid #eef0f3 }
th { box-shadow: 0 1px #c9ced6; color: #5b6675; font-size: .85rem; white-space: nowrap }
tbody tr:hover { background: #f3f8fc }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
td.name { font-weight: 600 }
td.name, td.text { min-width: 7em; overflow-wrap: anywhere; white-space: pre-wrap }
small { color: #5b6675; font-weight: 400 }
mark { background: #fdebd9; color: #823300; border-radius: 4px; padding: 1px 6px; font-size: .8rem; font-weight: 600; white-space: nowrap }
section > p:last-child { margin-bottom: 0 }
code, pre { font: .9rem/1.45 ui-monospace, Menlo, Consolas, monospace }
pre { margin: 4px 0; white-space: pre-wrap }
.cards { list-style: none; margin: 0; padding: 0 }
.cards li { padding: 10px 0; border-top: 1px solid #eef0f3; overflow-wrap: anywhere }
.cards p { margin: 2px 0 }
section a { color: #0b5cad }
dl { display: flex; flex-wrap: wrap; gap: 12px 40px; margin: 0 }
dt { color: #5b6675 }
dd { margin: 0; font-size: 2rem; font-weight: 600; line-height: 1.2 }
dd small { display: block; font-size: .85rem }
meter { vertical-align: middle }
@media (max-width: 760px) { section { padding: 14px } th, td { padding: 6px } td.name, td.text { min-width: 4em } .wide { display: none } }
@media print { nav, input, label { display: none } header, header p { background: none; color: inherit } }
`;

/** A part of a page. */
export interface Section {
  readonly title: string;
  readonly explanation: Content;
  readonly body: Content;
}

/** A whole page, which forbids itself all scripts and requests. */
export function page(title: string, heading: Markup, sections: readonly Section[]): string {
  const idOf = (section: Section): string => section.title.toLowerCase().replaceAll(' ', '-');
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header>${heading}<nav>${sections.map((section) => html`<a href="#${idOf(section)}">${section.title}</a>`)}</nav></header>
<main>
${sections.map((section) => html`<section id="${idOf(section)}"><h2>${section.title}</h2><p>${section.explanation}</p>${section.body}</section>\n`)}</main>
</body>
</html>
`.text;
}
