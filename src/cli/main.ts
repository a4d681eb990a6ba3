import { createRequire } from 'node:module';
import { Command, CommanderError, Option } from 'commander';
import { refuseSwallowedFlags } from './flags/swallowed.ts';
import { printable } from './output/terminal.ts';

const BAD_INPUT = 2;

/** Commands load their code only when they run, so that `--help` is instant. */
function program(): Command {
  const root = new Command('affect-arena')
    .description('Robocode battles between tanks with feelings.')
    .version(createRequire(import.meta.url)('affect-arena/package.json').version)
    .hook('preAction', (_, command) => refuseSwallowedFlags(command))
    .showHelpAfterError('Add --help to see what this command takes.')
    .addHelpText('after', "\nRobocode's spelling works too: affect-arena -battle FILE -nodisplay -results FILE")
    .exitOverride();
  root
    .command('battle')
    .description('play a battle and print its scores and story')
    .argument('[entrants...]', "bundled names, bots, .team files, and students' folders or zips; or one .battle file")
    .option('--rounds <n>', 'rounds to play (default: 10)')
    .option('--field <WxH>', 'size of the field in pixels (default: 800x600)')
    .option('--rules <name>', "classic, which is Robocode's, or rigid, with turning hulls and cover")
    .option('--map <name|file>', 'for the rigid rules: pillars, bunkers, crossroad or a .json file')
    .option('--seed <text>', 'the same seed gives the same battle (default: drawn and shown)')
    .option('--bots <dir>', 'a folder in which names are also sought')
    .option('--trusted', 'run bots from files without the sandbox: the same result, sooner')
    .option('--debug', 'wait for a debugger, and run all bots without the sandbox or its watchdog')
    .option('--json', 'print the result as JSON')
    .option('--story', "with --json, add the affective teams' stories")
    .option('--results <file>', "write the scores in Robocode's layout; - is standard output")
    .option('--record <file>', 'write a .replay file for the arena')
    .option('--affect <file>', "write each tank's feelings in each turn as CSV")
    .option('--log <file>', 'write what the bots print as JSON Lines')
    .option('--notes <file>', 'write what the tanks announce, such as elections and votes, as JSON Lines')
    .option('--data <dir>', "keep the bots' data files here, from one battle to the next")
    // What Robocode's own flags ask for: its names in the results.
    .addOption(new Option('--as-robocode').hideHelp())
    .option('--border <n>', 'the depth in pixels of the rim that border sentries guard (default: 100)')
    .action(async (entrants, flags) => (await import('./battle.ts')).battle(entrants, flags));
  const tournament = root
    .command('tournament')
    .description('play a tournament and print its standings')
    .argument(
      '[entrants...]',
      "bundled names, bots, .team files, and a class's folder or zip, as Moodle or Canvas gives it",
    )
    .option('--format <name>', 'round-robin, gauntlet or knockout (default: round-robin)')
    .option('--challenger <entrant>', 'the one who meets all the others in a gauntlet')
    .option('--against <entrants...>', 'fixed opponents: each entrant meets these, and none of the others')
    .option(
      '--sentry <bot>',
      'a border sentry that joins every battle; give it again for more',
      (bot, all: string[] = []) => [...all, bot],
    )
    .option('--border <n>', 'the depth in pixels of the rim that they guard (default: 100)')
    .option('--rank-by <measure>', 'aps, the mean share of the points, or score, their total (default: aps)')
    .option('--battles <n>', 'battles per pairing (default: 4)');
  withAliasFlags(withRunFlags(tournament)).action(async (entrants, flags) =>
    (await import('./tournament.ts')).tournament(entrants, flags),
  );
  withAliasFlags(root.command('report'))
    .description("write a tournament's reports and its entrants' pages again, from its store")
    .argument('<dir>', "that tournament's --out")
    .option('--json', 'print the result as JSON')
    .action(async (out, flags) => (await import('./tournament.ts')).report(out, flags));
  const compare = root
    .command('compare')
    .description('tell which of two entrants does better against the same opponents')
    .usage('<a> <b> --against <entrants...> [options]')
    .argument('<a>', 'a bundled name, a bot, a .team file, or the folder of one entrant')
    .argument('<b>', 'likewise')
    .requiredOption('--against <entrants...>', 'the opponents, given as to a tournament')
    .option('--battles <n>', 'the most battles against each opponent; it stops once it is sure (default: 100)');
  withRunFlags(compare).action(async (a, b, flags) => (await import('./compare.ts')).compare(a, b, flags));
  const sweep = root
    .command('sweep')
    .description('try values for traits, settings or parameters, and compare scores and behaviour')
    .usage('<team> --vary <name=values...> --against <entrants...> [options]')
    .argument('<team>', 'a bundled name, a team or a bot')
    .requiredOption('--vary <name=values...>', 'such as mood=false, panicAt=0.2:0.6:0.1 or Jitters:neuroticism=-1,0,1')
    .requiredOption('--against <entrants...>', 'the opponents, given as to a tournament')
    .option('--battles <n>', 'battles of each variant against each opponent (default: 10)');
  withRunFlags(sweep).action(async (team, flags) => (await import('./sweep.ts')).sweep(team, flags));
  const tune = root
    .command('tune')
    .description("search for a bot's or a team's best constants, and measure the gain")
    .usage('<entrant> [--vary <name=low:high...>] --against <entrants...> --budget <rounds> [options]')
    .argument('<entrant>', 'a bundled name, a team or a bot')
    .option('--vary <name=low:high...>', 'such as reach=20:400 or Jitters:neuroticism=-1:1 (default: its parameters)')
    .requiredOption('--against <entrants...>', 'the opponents, given as to a tournament')
    .requiredOption('--budget <rounds>', 'the most rounds to play; a small one also shortens the battles');
  withRunFlags(tune).action(async (entrant, flags) => (await import('./tune.ts')).tune(entrant, flags));
  root
    .command('replay')
    .description('play a stored battle of a tournament, comparison, sweep, tuning or study again')
    .argument('<dir>', "that run's --out")
    .argument('[id]', "the battle's id, from battles.csv or from a fault")
    .usage('[options] <dir> <id>')
    .option('--trusted', 'run bots from files without the sandbox')
    .option('--json', 'print the result as JSON')
    .option('--record <file>', 'write a .replay file for the arena, with all that every bot printed and showed')
    .option('--log <file>', 'write what the bots print as JSON Lines')
    .option('--notes <file>', 'write what the tanks announce, such as elections and votes, as JSON Lines')
    .option('--story', "with --json, add the affective teams' stories")
    .option('--affect <file>', "write each tank's feelings in each turn as CSV")
    .action(async (out, id, flags) => (await import('./replay.ts')).replay(out, id, flags));
  root
    .command('affect')
    .description("write what the tanks of a run's battles felt in each turn, as one CSV table in long form")
    .argument('<dir>', "that run's --out")
    .argument('[ids...]', 'the battles, from tanks.csv or battles.csv')
    .requiredOption('--to <file>', 'the CSV file to write')
    .option('--all', 'take every battle in battles.csv')
    .option('--every <n>', 'keep one turn in this many (default: 1)')
    .option('--trusted', 'run bots from files without the sandbox')
    .action(async (out, ids, flags) => (await import('./affect.ts')).affect(out, ids, flags));
  root
    .command('worker')
    .description('play the battles of commands that are run with --redis, until stopped')
    .requiredOption('--redis <url>', 'the Redis server, such as redis://localhost:6379')
    .option('--jobs <n>', 'battles to play at once (default: one per core)')
    .action(async (flags) => (await import('./worker.ts')).worker(flags));
  root
    .command('arena')
    .description('watch battles, and write bots, in the browser')
    .argument('[path]', "a folder of bots, which replay when saved; a tournament's --out; or a .replay file")
    .option('--battle <id>', "show this stored battle; the path is its run's --out")
    .option('--port <n>', 'the port on this machine; 0 takes any (default: the first free one from 5757)')
    .option('--no-open', 'print the address without opening a browser')
    .action(async (path, flags) => (await import('./arena.ts')).arena(path, flags));
  root
    .command('scenario')
    .description('run a side scenario: crossroad, duel, dialogue, crowd, dogs, mice, lamps, or a file of your own')
    .argument('[name and options...]')
    .helpOption(false)
    .allowUnknownOption()
    .action(async (args) => (await import('./scenario.ts')).scenario(args));
  root
    .command('reproduce')
    .description("compute a paper's figures afresh, and print them beside the paper's")
    .argument('[name]', 'team, crossroad, crowd, dialogue or dogs (default: all)')
    .option('--seed <text>', 'the same seed gives the same figures (default: a fixed one)')
    .option('--jobs <n>', 'runs to play at once (default: one per core)')
    .option('--quick', 'take a smaller sample, whose verdicts are less sure')
    .option('--json', 'print the rows as JSON')
    .option(
      '--out <dir>',
      "write them as JSON and CSV, with plots as SVG; keep the team study's battles, and resume from them",
    )
    .option('--redis <url>', "have the team study's battles played by this Redis server's workers")
    .action(async (name, flags) => (await import('./reproduce.ts')).reproduce(name, flags));
  const starters = root
    .command('new')
    .description('write a starter bot, team or duelling strategy, or a project with tests');
  for (const kind of ['bot', 'team', 'strategy'] as const) {
    starters
      .command(kind)
      .description(`write a starter ${kind}, and the settings that an editor needs`)
      .argument('<name...>', 'its name, or the path of the file to write')
      .action(async (words) => (await import('./new.ts')).writeStarter(kind, words.join(' ')));
  }
  starters
    .command('project')
    .description("write a folder with a starter bot, its tests and a debugger's settings")
    .argument('<folder...>', 'the folder to make, after which the bot is named')
    .action(async (words) => (await import('./new.ts')).writeProject(words.join(' ')));
  root
    .command('inspect')
    .description("show a bot's or a team's parameters and traits, or what one of Robocode's files says")
    .argument('<file>', 'a bot or a team, a bundled name, or a .battle or .team file')
    .option('--json', 'print it as JSON')
    .action(async (file, flags) => (await import('./inspect.ts')).inspect(file, flags));
  root
    .command('list')
    .description('list the bundled bots and teams')
    .option('--json', 'print the list as JSON')
    .action(async (flags) => (await import('./list.ts')).list(flags));
  return root;
}

function withAliasFlags(command: Command): Command {
  return command
    .option(
      '--aliases <file>',
      'a CSV file of names and aliases, for all that the class sees; they stay with the store',
    )
    .option('--no-aliases', 'go back to the real names');
}

function withRunFlags(command: Command): Command {
  return command
    .option('--division <name>', 'duel, melee, team or twin (default: duel, unless teams call for another)')
    .option('--rules <name>', "classic, which is Robocode's, or rigid, with turning hulls and cover")
    .option('--map <name|file>', 'for the rigid rules: pillars, bunkers, crossroad or a .json file')
    .option('--field <WxH>', "size of the field in pixels (default: the division's)")
    .option('--gun-cooling <rate>', 'the heat that a gun loses each turn (default: 0.1)')
    .option('--inactivity <turns>', 'quiet turns before all tanks start to lose energy (default: 450)')
    .option('--hide-enemy-names', 'show enemies to bots as numbers')
    .option('--rounds <n>', "rounds per battle (default: the division's)")
    .option('--seed <text>', "the same seed gives the same result (default: the store's, or drawn and shown)")
    .option('--jobs <n>', 'battles to play at once (default: one per core)')
    .option('--out <dir>', 'keep the battles and the results here, and resume from them')
    .option('--redis <url>', "have the battles played by this Redis server's workers")
    .option('--bots <dir>', 'a folder in which names are also sought')
    .option('--trusted', 'run bots from files without the sandbox: the same result, sooner')
    .option('--json', 'print the result as JSON');
}

export async function main(args: readonly string[]): Promise<void> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  try {
    const ours = isRobocodeSpelling(args) ? (await import('./flags/robocode.ts')).translate(args) : args;
    await program().parseAsync(ours, { from: 'user' });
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
  const isExplained = isBadInput || (error instanceof Error && error.name === 'SystemFailure');
  const text = isExplained ? error.message : String(error instanceof Error ? error.stack : error);
  console.error(text.split('\n').map(printable).join('\n'));
  return isBadInput ? BAD_INPUT : 1;
}
