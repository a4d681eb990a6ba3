import { cpSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import Database from 'libsql';
import { diskName } from '../../core/disk-names.ts';
import { InputError } from '../../core/input-error.ts';
import { type BattleData, unpackFiles } from '../../spec/data-files.ts';
import type { DataFiles } from '../../spec/spec.ts';
import { dataPathsIn, readDataFolder, shippedDataOf } from '../files/data-files.ts';
import { causeOf, identityOf, realPath } from '../files/input-files.ts';
import { writeFailure } from '../files/replace-files.ts';

const LOCK_FILE = '.affect-arena.lock';
const LOCK_WAIT_MS = 30_000;

/** One bot's folder, with where its next state is drafted and where its last one waits while the two change places. */
interface Paths {
  readonly folder: string;
  readonly draft: string;
  readonly last: string;
}

/** The folder of `battle --data`, which holds a `Name.data` for each bot that has written anything. */
export class KeptData {
  /** What the bots that have a folder here start from. */
  readonly start: BattleData;
  /** The paths that were read. */
  readonly files: string[] = [];
  private readonly paths = new Map<string, Paths>();

  /** `names` has the name of each bot's folder, by its id in the battle. Data ships beside `mainFiles`. */
  constructor(
    private readonly home: string,
    names: ReadonlyMap<string, string>,
    mainFiles: readonly string[],
  ) {
    for (const [id, name] of names) {
      const own = `${diskName(name)}.data`;
      this.paths.set(id, {
        folder: join(home, own),
        draft: join(home, `.${own}.new`),
        last: join(home, `.${own}.old`),
      });
    }
    checkHome(home, mainFiles, [...this.paths.values()]);
    this.start = this.whileLocked(() => {
      const found = [...this.paths].flatMap(([id, { folder }]) => {
        const files = readDataFolder(folder, (path) => this.files.push(path));
        return files === undefined ? [] : [[id, files] as const];
      });
      return Object.fromEntries(found);
    });
  }

  /** Replaces each changed folder whole. All are drafted before the first is touched. */
  save(changed: BattleData): void {
    const due = [...this.paths].filter(([id]) => Object.hasOwn(changed, id));
    if (due.length === 0) return;
    this.whileLocked(() => {
      for (const [id, paths] of due) writeDraft(paths, this.start[id] ?? [], changed[id] as DataFiles);
      for (const [, { folder, draft, last }] of due) {
        if (existsSync(folder)) renameSync(folder, last);
        renameSync(draft, folder);
      }
    });
  }

  /** The lock is an open transaction, which the system lets go of however the process ends. */
  private whileLocked<Result>(work: () => Result): Result {
    const lock = this.lock();
    try {
      for (const paths of this.paths.values()) tidy(paths);
      try {
        return work();
      } finally {
        for (const paths of this.paths.values()) tidy(paths);
      }
    } catch (error) {
      throw writeFailure((error as NodeJS.ErrnoException).path ?? this.home, error);
    } finally {
      lock.exec('ROLLBACK');
      lock.close();
    }
  }

  private lock(): Database.Database {
    try {
      mkdirSync(this.home, { recursive: true });
      const path = resolve(this.home, LOCK_FILE);
      const lock = new Database(path);
      lock.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE`);
      return lock;
    } catch (error) {
      throw new InputError(
        `--data ${this.home} cannot be used: ${causeOf(error)}. Give a folder that you may write to.`,
      );
    }
  }
}

/** Refuses a folder in which a save would change what ships with a bot, or put one bot's folder inside another. */
function checkHome(home: string, mainFiles: readonly string[], kept: readonly Paths[]): void {
  const neighbour = mainFiles.find((file) => identityOf(dirname(shippedDataOf(file))) === identityOf(home));
  if (neighbour !== undefined) {
    throw new InputError(
      `--data ${home} holds ${basename(neighbour)}, so a save would replace the data that ships with that bot. Give another folder, such as ${join(home, 'learned')}.`,
    );
  }
  const parts = realPath(home).split(sep);
  const names = [...mainFiles.map(shippedDataOf), ...kept.map(({ folder }) => folder)].map((path) => basename(path));
  const own = names.find((name) => parts.includes(name));
  if (own !== undefined) {
    throw new InputError(
      `--data ${home} leads into ${own}, which is one bot's data. Give a folder that is to hold ${own}, such as learned.`,
    );
  }
}

/** Undoes a save that was cut short, and clears away what any save leaves. */
function tidy({ folder, draft, last }: Paths): void {
  if (existsSync(last) && !existsSync(folder)) renameSync(last, folder);
  for (const path of [draft, last]) rmSync(path, { recursive: true, force: true });
}

/** It starts as a copy, so that hidden files stay, and so do those that were added during the battle. */
function writeDraft({ folder, draft }: Paths, before: DataFiles, after: DataFiles): void {
  if (existsSync(folder)) cpSync(folder, draft, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  else mkdirSync(draft);
  const paths = dataPathsIn(draft);
  for (const [name] of [...before, ...after]) {
    const path = paths.get(name);
    if (path !== undefined) rmSync(path, { force: true });
  }
  for (const [name, bytes] of unpackFiles(after)) {
    writeFileSync(paths.get(name) ?? join(draft, diskName(name)), bytes, { flag: 'wx', flush: true });
  }
}
