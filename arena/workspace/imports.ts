import type { BotBundle } from '../../src/spec/spec.ts';
import type { Code } from '../model/own-entrant.ts';

/** Whether a folder's bot is among `bundles`, as a `.team` file's member is, or is imported by one of them. */
export function isPartOf(bot: Code & { readonly name: string }, bundles: readonly BotBundle[]): boolean {
  const [own] = bot.bundles;
  // Nothing can import a `.team` file.
  if (own === undefined || 'members' in bot.spec) return false;
  const isOwn = (path: string): boolean => path === own.file || path.startsWith(`${bot.name}/`);
  return bundles.some((bundle) => bundle.hash === own.hash || importsOf(bundle).some(isOwn));
}

/** The last source map names the author's files, from the main file's folder. */
function importsOf({ file, maps }: BotBundle): string[] {
  const { sources = [] } = JSON.parse(maps.at(-1) ?? '{}') as { sources?: string[] };
  return sources.map(decodeURIComponent).filter((path) => path !== file);
}
