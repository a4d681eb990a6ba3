// What the arena's page needs to compile bots and to follow a folder of them. It is no public entry.
export { type StarterKind, starter, starterName } from './formats/starters.ts';
export type { BotBundle } from './host/bundle.ts';
export { bundleBot } from './host/bundler.ts';
export type { FolderBot, FolderListing } from './host/folder-listing.ts';
export { DENIED_GLOBALS } from './host/globals.ts';
