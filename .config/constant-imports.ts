/**
 * For rolldown: turns what the chunk `importer` takes from the chunk `source` into constants of its own, which V8 treats
 * as fixed. `source` must not import `importer`, nor reassign what it exports.
 */
export const constantImports = (importer: string, source: string) => ({
  name: 'constant-imports',
  renderChunk(code: string, { name }: { name: string }): string | null {
    if (name !== importer) return null;
    const found = new RegExp(`^import \\{(.*)\\} from ("\\./${source}-.*");$`, 'm').exec(code);
    if (found === null) throw new Error(`The chunk ${importer} has no import from ${source} to make constant.`);
    const [statement, names = '', file] = found;
    const constants = `const {${names.replaceAll(' as ', ': ')}} = ${source}$chunk;`;
    return code.replace(statement, () => `import * as ${source}$chunk from ${file};\n${constants}`);
  },
});
