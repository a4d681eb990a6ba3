import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.ts';

const entry = join(ROOT, 'dist/types/src/entries/bot.d.ts');

test('every name that a bot can import, and every member of its classes, has a doc comment', () => {
  const program = ts.createProgram([entry], {
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    types: [],
  });
  const checker = program.getTypeChecker();
  const isOurs = (symbol) =>
    symbol.declarations?.some((node) => !node.getSourceFile().fileName.includes('node_modules'));
  const isHidden = (symbol) =>
    /^(#|__)/.test(symbol.name) || ts.getCombinedModifierFlags(symbol.declarations[0]) & ts.ModifierFlags.Private;
  const names = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
    .flatMap((alias) => {
      const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      const members =
        symbol.flags & ts.SymbolFlags.Class ? checker.getDeclaredTypeOfSymbol(symbol).getProperties() : [];
      const shown = members.filter((member) => isOurs(member) && !isHidden(member));
      return [[alias.name, symbol], ...shown.map((member) => [`${alias.name}.${member.name}`, member])];
    });
  expect(names.length).toBeGreaterThan(500);
  expect(
    names.filter(([, symbol]) => symbol.getDocumentationComment(checker).length === 0).map(([name]) => name),
  ).toEqual([]);
});
