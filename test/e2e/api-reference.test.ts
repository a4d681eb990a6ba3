import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { EVENT_TYPES } from '../../src/rules/events.ts';
import { ROOT } from '../support/cli.ts';

const page = readFileSync(join(ROOT, 'docs/reference/bot-api.md'), 'utf8');

/** The names in the page's code spans. `getHeading[Radians]` stands for both forms. */
const named = new Set(
  (page.replace(/^```.*?^```/gms, '').match(/`[^`]+`/g) ?? []).flatMap((span) =>
    `${span.replaceAll('[Radians]', '')} ${span.replaceAll('[Radians]', 'Radians')}`.match(/\w+/g),
  ),
);

/** Every value that src/api gives to bots, with Pen and Color, each with its public members. */
function publicNames() {
  const entry = join(ROOT, 'dist/types/src/entries/bot.d.ts');
  const program = ts.createProgram([entry], { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const isInApi = (symbol) =>
    symbol.declarations?.some((node) => /\/src\/(api\/|core\/(pen|color))/.test(node.getSourceFile().fileName));
  const isPublic = (symbol) =>
    !/^(#|__)/.test(symbol.name) && !(ts.getCombinedModifierFlags(symbol.declarations[0]) & ts.ModifierFlags.Private);
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
    .map((alias) => (alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias))
    .filter((symbol) => isInApi(symbol) && (symbol.flags & ts.SymbolFlags.Value || symbol.name === 'Pen'))
    .flatMap((symbol) => {
      const types = [checker.getDeclaredTypeOfSymbol(symbol), checker.getTypeOfSymbol(symbol)];
      const members = types.flatMap((type) => type.getProperties()).filter(isInApi);
      return [symbol, ...members.filter(isPublic)].map(({ name }) => name);
    });
}

test('the API reference names every public class, method, field and constant', () => {
  const names = new Set(publicNames());
  expect(names.size).toBeGreaterThan(250);
  expect([...names].filter((name) => !named.has(name))).toEqual([]);
});

test('the API reference names no method that is gone', () => {
  const names = new Set(publicNames());
  const methods = [...named].filter((name) => /^(get|set|is|on)[A-Z]/.test(name));
  const elsewhere = ['onNote', 'setSeed'];
  expect(methods.filter((name) => !names.has(name))).toEqual(elsewhere);
});

test.each(EVENT_TYPES.filter(({ name }) => name !== 'PaintEvent'))(
  'the API reference gives $name the priority $priority',
  ({ name, priority }) => {
    expect(page).toContain(`| ${priority} | \`${name}\` |`);
  },
);
