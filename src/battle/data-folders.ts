import { DataFolder } from '../api/data-folder.ts';
import type { DataSource } from '../runtimes/runtime.ts';
import { type BattleData, packFiles, unpackFiles } from '../spec/data-files.ts';
import type { BotBundle } from '../spec/spec.ts';

/** The data folders of one battle: one for each bot, however many tanks it drives. */
export class DataFolders {
  private readonly folders = new Map<string, DataFolder>();

  /** A folder starts from what was `kept` of an earlier battle, or else from what ships in its bundle. */
  constructor(
    private readonly bundles: readonly BotBundle[] = [],
    private readonly kept: BattleData = {},
  ) {}

  of({ id, name, hash }: DataSource): DataFolder {
    let folder = this.folders.get(id);
    if (folder === undefined) {
      const shipped = this.bundles.find((bundle) => bundle.hash === hash)?.data ?? {};
      folder = new DataFolder(unpackFiles(this.kept[id] ?? ((Object.hasOwn(shipped, name) && shipped[name]) || [])));
      this.folders.set(id, folder);
    }
    return folder;
  }

  /** Those that a bot has written to, whole. */
  changed(): BattleData {
    const changed = [...this.folders].filter(([, folder]) => folder.isChanged);
    const filesIn = (folder: DataFolder) =>
      folder.names().map((name) => [name, folder.read(name) as Uint8Array] as const);
    return Object.fromEntries(changed.map(([id, folder]) => [id, packFiles(filesIn(folder))]));
  }
}
