import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { type Identifier, type Literal, type ModuleDeclaration, parse, type Statement } from 'acorn';
import { full } from 'acorn-walk';
import { transformSync } from 'rolldown/utils';

const BOT_ENTRY = 'src/entries/bot.ts';
const BUNDLED_BOTS = 'bots/index.ts';
/** The code that belongs to contestants. The rest is the rules', so only its names count here. */
const CONTESTANT_CODE = /^(bots|src\/(tactics|team|affect|speech))\//;
const DIGITS = 12;

/** A top-level statement, without its types, comments, layout and place. */
interface Piece {
  readonly text: string;
  /** What it needs of other pieces, in order. */
  readonly uses: () => Piece[];
}

/** Each name in a module leads to a piece, here or in another module. Lazily, so that only what is needed is read. */
type Names = Map<string, () => Piece | undefined>;

const nameOf = (node: Identifier | Literal): string => String('name' in node ? node.name : node.value);

/** Splits modules into pieces, and follows names across them. */
class Linker {
  private readonly read: (path: string) => string;
  private readonly modules = new Map<string, Names>();

  constructor(read: (path: string) => string) {
    this.read = read;
  }

  exportsOf(path: string): Names {
    const known = this.modules.get(path);
    if (known !== undefined) return known;
    const exported: Names = new Map();
    this.modules.set(path, exported);
    const { code } = transformSync(path, this.read(path), { typescript: { onlyRemoveTypeImports: true } });
    const scope: Names = new Map();
    for (const node of parse(code, { ecmaVersion: 'latest', sourceType: 'module' }).body) {
      this.take(node, path, scope, exported);
    }
    return exported;
  }

  private take(node: Statement | ModuleDeclaration, path: string, scope: Names, exported: Names): void {
    const refuse = (what: string): never => {
      throw new Error(`${path} has ${what}, which fingerprints cannot follow. Use plain named declarations.`);
    };
    const isContestants = CONTESTANT_CODE.test(path);
    const source = 'source' in node && node.source ? resolved(String(node.source.value), path) : undefined;
    const imported = (name: string) => () =>
      source === undefined ? undefined : (this.exportsOf(source).get(name) ?? refuse(`an import of ${name}`))();
    if (node.type === 'ImportDeclaration') {
      for (const one of node.specifiers) {
        const name = one.type === 'ImportSpecifier' ? nameOf(one.imported) : 'default';
        const isWhole = one.type === 'ImportNamespaceSpecifier' && source !== undefined;
        // Code that has no piece is known by its name, which an alias would hide.
        const original = name === one.local.name ? undefined : { text: name, uses: () => [] };
        scope.set(one.local.name, () => (isWhole ? refuse('an `import *`') : (imported(name)() ?? original)));
      }
    } else if (node.type === 'ExportAllDeclaration') {
      if (node.exported || source === undefined) refuse('an `export *` under a name or from a package');
      else for (const [name, piece] of this.exportsOf(source)) if (!exported.has(name)) exported.set(name, piece);
    } else if (node.type === 'ExportNamedDeclaration' && !node.declaration) {
      for (const { local, exported: outer } of node.specifiers) {
        exported.set(nameOf(outer), node.source ? imported(nameOf(local)) : () => scope.get(nameOf(local))?.());
      }
    } else {
      const statement = ('declaration' in node ? node.declaration : node) as Statement;
      const piece = isContestants ? pieceOf(statement, scope) : undefined;
      const names = namesDeclaredBy(statement);
      for (const name of names) scope.set(name, () => piece);
      if (node.type === 'ExportDefaultDeclaration') exported.set('default', () => piece);
      else if (node.type === 'ExportNamedDeclaration') for (const name of names) exported.set(name, () => piece);
      else if (isContestants && names.length === 0) refuse('a top-level statement that declares nothing');
    }
  }
}

/** Nothing for a package. */
function resolved(specifier: string, importer: string): string | undefined {
  if (specifier === 'affect-arena/bot') return BOT_ENTRY;
  return specifier.startsWith('.') ? posix.join(posix.dirname(importer), specifier) : undefined;
}

function namesDeclaredBy(statement: Statement): string[] {
  if (statement.type !== 'VariableDeclaration') return 'id' in statement && statement.id ? [statement.id.name] : [];
  return statement.declarations.flatMap(({ id }) => identifiersIn({ ...statement.declarations[0], id, init: null }));
}

/** Not those of properties. A local that hides a top-level name counts as a use of it, which errs on the safe side. */
function identifiersIn(root: object): string[] {
  const names = new Set<string>();
  full(root as Statement, (node) => {
    if (node.type === 'Identifier') names.add(node.name);
  });
  return [...names];
}

function pieceOf(statement: Statement, scope: Names): Piece {
  const isLayout = (key: string): boolean => ['start', 'end', 'raw', 'shorthand'].includes(key);
  let uses: Piece[] | undefined;
  return {
    text: JSON.stringify(statement, (key, value) => (isLayout(key) || typeof value === 'bigint' ? undefined : value)),
    uses: () => (uses ??= identifiersIn(statement).flatMap((name) => scope.get(name)?.() ?? [])),
  };
}

/** Of a piece and all that it leads to. Pieces are numbered as they are met, so their files and order play no part. */
function fingerprintOf(root: Piece): string {
  const hash = createHash('sha256');
  const numbers = new Map([[root, 0]]);
  for (const piece of numbers.keys()) {
    for (const used of piece.uses()) if (!numbers.has(used)) numbers.set(used, numbers.size);
    hash.update(`${piece.text} ${piece.uses().map((used) => numbers.get(used))}\n`);
  }
  return hash.digest('hex').slice(0, DIGITS);
}

/** A fingerprint for each bundled bot or team, and for each name of the tactics, team and affect code that bots import. */
export function computeFingerprints(read = (path: string) => readFileSync(path, 'utf8')): Record<string, string> {
  const linker = new Linker(read);
  const fingerprints = new Map<string, string>();
  for (const [name, find] of [...linker.exportsOf(BUNDLED_BOTS), ...linker.exportsOf(BOT_ENTRY)]) {
    const piece = name === 'catalogue' ? undefined : find();
    if (fingerprints.has(name)) throw new Error(`${name} is both a bundled bot and a name in the bot API. Rename one.`);
    if (piece !== undefined) fingerprints.set(name, fingerprintOf(piece));
  }
  return Object.fromEntries([...fingerprints].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** For rolldown: writes the fingerprints beside the code that they are of. */
export const fingerprints = () => ({
  name: 'fingerprints',
  generateBundle(this: { emitFile(file: { type: 'asset'; fileName: string; source: string }): unknown }) {
    this.emitFile({ type: 'asset', fileName: 'fingerprints.json', source: JSON.stringify(computeFingerprints()) });
  },
});
