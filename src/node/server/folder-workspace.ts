import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { basename, relative } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { InputError } from '../../core/input-error.ts';
import type { FolderListing } from '../../formats/folder-listing.ts';
import { kindOf } from '../entrants/kinds.ts';
import { ManifestReader } from '../entrants/manifest-reader.ts';
import { causeOf, realPath } from '../files/input-files.ts';
import { compileFolder } from './folder-bots.ts';
import type { Workspace } from './server.ts';

/** One save can be several writes, renames or files. It is over when the folder has been quiet this long. */
const QUIET_MS = 80;
const WATCHED_DEPTH = 8;
/** What a bot may import, besides the files that could be entrants. */
const IMPORTABLE = /\.(c[jt]s|json)$/i;
const UNWATCHED = /(^|[\\/])(\.|node_modules([\\/]|$))/;

export interface FolderObservers {
  readonly onListing?: (listing: FolderListing) => void;
  readonly onNotice?: (notice: string) => void;
}

/** Compiles a folder's bots after every save, and streams each listing to the open pages as a server-sent event. */
export class FolderWorkspace implements Workspace {
  readonly kind = 'folder';
  private readonly pages = new Set<ServerResponse>();
  private readonly reader = new ManifestReader();
  private watcher: FSWatcher | undefined;
  private timer: NodeJS.Timeout | undefined;
  private compiling = Promise.resolve();
  private event = '';

  constructor(
    private readonly folder: string,
    private readonly observers: FolderObservers = {},
  ) {}

  /** Resolves once the folder is watched and its first listing is ready. */
  async start(): Promise<void> {
    const root = realPath(this.folder);
    const watcher = watch(root, {
      ignoreInitial: true,
      followSymlinks: false,
      ignorePermissionErrors: true,
      depth: WATCHED_DEPTH,
      ignored: (path, stats) =>
        UNWATCHED.test(relative(root, path)) ||
        (stats?.isFile() === true && !kindOf(path) && !IMPORTABLE.test(path) && !/\.data[\\/]/.test(path)),
    });
    this.watcher = watcher;
    watcher.on('all', (event) => {
      if (event === 'addDir') return;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.refresh(), QUIET_MS);
    });
    // A folder that is too large to watch fails once for each file.
    watcher.on('error', () => {});
    watcher.once('error', (error) =>
      this.observers.onNotice?.(`Some saves will be missed: ${causeOf(error)}. Name a folder nearer to the bots.`),
    );
    await new Promise<void>((resolve) => watcher.once('ready', resolve));
    await this.refresh();
  }

  send(response: ServerResponse): void {
    response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(`retry: 1000\n\n${this.event}`);
    this.pages.add(response);
    response.on('close', () => this.pages.delete(response));
  }

  async close(): Promise<void> {
    await this.watcher?.close();
    clearTimeout(this.timer);
    await this.compiling;
    await this.reader.close();
  }

  /** Queued, so that a slow old listing never follows a newer one. */
  private refresh(): Promise<void> {
    this.compiling = this.compiling.then(async () => {
      const contents = await compileFolder(this.folder, this.reader).then(
        (bots) => ({ bots }),
        (error: unknown) => ({ bots: [], problem: this.problemIn(error) }),
      );
      const listing = { folder: basename(realPath(this.folder)), revision: randomUUID(), ...contents };
      this.event = `data: ${JSON.stringify(listing)}\n\n`;
      for (const page of this.pages) page.write(this.event);
      this.observers.onListing?.(listing);
    });
    return this.compiling;
  }

  /** A file can vanish between being found and being read, which must not end the server. */
  private problemIn(error: unknown): string {
    if (error instanceof InputError) return error.message;
    return `${this.folder} cannot be read: ${causeOf(error)}. Save a file to try again.`;
  }
}
