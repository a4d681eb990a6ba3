import type { BotBundle, ContestantSpec } from '../spec/spec.ts';

/** The bots of a watched folder, as the arena's server sends them to the page after every save. */
export interface FolderListing {
  /** The folder's own name. */
  readonly folder: string;
  /** Differs after every save. */
  readonly revision: string;
  readonly bots: readonly FolderBot[];
  /** Why the folder has no bots, if it has none. */
  readonly problem?: string;
}

/** An entrant of the folder: its code, or why it has none. */
export type FolderBot = {
  /** Unique in the folder. */
  readonly name: string;
  /** When its file or subfolder last changed, in milliseconds since 1970. */
  readonly savedAt: number;
} & ({ readonly spec: ContestantSpec; readonly bundles: readonly BotBundle[] } | { readonly error: string });
