import { Command, CommanderError } from 'commander';
import type { CatalogueEntry } from '../api/team.ts';
import { printable } from './terminal.ts';

/** Commands load their code, and the bundled bots, only when they run, so that `--help` is instant. */
export type LoadCatalogue = () => Promise<readonly CatalogueEntry[]>;

const BAD_INPUT = 2;

function program(loadCatalogue: LoadCatalogue): Command {
  const root = new Command('affect-arena')
    .description('Robocode battles between tanks with feelings.')
    .showHelpAfterError('Add --help to see what this command takes.')
    .addHelpText('after', "\nRobocode's spelling works too: affect-arena -battle FILE -nodisplay -results FILE")
    .exitOverride();
  root
    .command('battle')
    .description('play a battle and print its scores and story')
    .argument('[entrants...]', 'bundled names, .ts or .js files and .team files; or one .battle file')
    .option('--rounds <n>', 'rounds to play (default: 10)')
    .option('--field <WxH>', 'size of the field in pixels (default: 800x600)')
    .option('--seed <text>', 'the same seed gives the same battle (default: drawn and shown)')
    .option('--bots <dir>', 'a folder in which names are also sought')
    .option('--trusted', 'run bots from files without the sandbox: the same result, sooner')
    .option('--json', 'print the result as JSON')
    .option('--results <file>', "write the scores in Robocode's layout; - is standard output")
    .option('--log <file>', 'write what the bots print as JSON Lines')
    .action(async (entrants, flags) => (await import('./battle.ts')).battle(entrants, flags, await loadCatalogue()));
  const starters = root.command('new').description('write a starter bot or team that already fights');
  for (const kind of ['bot', 'team'] as const) {
    starters
      .command(kind)
      .description(`write a starter ${kind}, and the settings that an editor needs`)
      .argument('<name...>', 'its name, or the path of the file to write')
      .action(async (words) => (await import('./new.ts')).writeStarter(kind, words.join(' '), await loadCatalogue()));
  }
  root
    .command('inspect')
    .description("show what one of Robocode's files says")
    .argument('<file>', 'a .battle or .team file')
    .option('--json', 'print it as JSON')
    .action(async (file, flags) => (await import('./inspect.ts')).inspect(file, flags));
  root
    .command('list')
    .description('list the bundled bots and teams')
    .option('--json', 'print the list as JSON')
    .action(async (flags) => (await import('./list.ts')).list(flags, await loadCatalogue()));
  return root;
}

export async function main(args: readonly string[], loadCatalogue: LoadCatalogue): Promise<void> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  try {
    const ours = isRobocodeSpelling(args) ? (await import('./robocode-flags.ts')).translate(args) : args;
    await program(loadCatalogue).parseAsync(ours, { from: 'user' });
  } catch (error) {
    process.exitCode = explain(error);
  }
}

/** Robocode has no commands, and its flags are words after a single dash. */
function isRobocodeSpelling(args: readonly string[]): boolean {
  return args[0]?.startsWith('-') === true && args.some((arg) => /^-([a-z]{2}|\?$)/i.test(arg));
}

function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  const isBadInput = error instanceof Error && error.name === 'InputError';
  const text = isBadInput ? error.message : String(error instanceof Error ? error.stack : error);
  console.error(text.split('\n').map(printable).join('\n'));
  return isBadInput ? BAD_INPUT : 1;
}
