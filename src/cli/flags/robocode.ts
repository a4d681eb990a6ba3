import { basename, join } from 'node:path';
import { InputError, quote } from '../../core/input-error.ts';
import { nearestName } from '../../core/nearest-name.ts';
import { kindOf } from '../../node/entrants/kinds.ts';
import { causeOf, statOf } from '../../node/files/input-files.ts';
import { notify } from '../output/terminal.ts';

const SWITCHES = ['-nodisplay', '-minimize', '-nosound', '-help', '-?'];
const VALUE_FLAGS = ['-battle', '-results', '-tps', '-cwd'];
const RECORDING_FLAGS = ['-record', '-recordxml', '-replay'];
const JAVA_PROPERTIES = ['-drandomseed', '-drobotpath', '-dbattlepath', '-dworkingdirectory'];
const USAGE = 'affect-arena -battle FILE -nodisplay -results FILE';

/** Turns Robocode's command line into ours, and enters the folder that `-cwd` names. Our own flags pass through. */
export function translate(args: readonly string[]): string[] {
  const { flags, ours } = split(args);
  if (flags.has('-help') || flags.has('-?')) return ['--help'];
  const name = flags.get('-battle');
  if (name === undefined) throw new InputError(`-battle is missing. Write ${USAGE}`);
  const tps = flags.get('-tps');
  if (tps !== undefined && !(Number(tps) >= 1))
    throw new InputError(`-tps is ${quote(tps)}, but it must be 1 or more.`);
  enter(flags.get('-cwd') ?? flags.get('-dworkingdirectory'));
  if (!flags.has('-nodisplay')) notify('There is no window: the battle is played at full speed, as with -nodisplay.');

  const values = {
    '--results': flags.get('-results') ?? (ours.includes('--json') ? undefined : '-'),
    '--seed': flags.get('-drandomseed'),
    '--bots': flags.get('-drobotpath') ?? (statOf('robots')?.isDirectory() ? 'robots' : undefined),
  };
  const translated = Object.entries(values).flatMap(([flag, value]) => (value === undefined ? [] : [flag, value]));
  return ['battle', battlePath(name, flags.get('-dbattlepath') ?? 'battles'), '--as-robocode', ...translated, ...ours];
}

/** Robocode's flags by their names in lower case, and the arguments that are not its. */
function split(args: readonly string[]): { flags: Map<string, string>; ours: string[] } {
  const flags = new Map<string, string>();
  const ours: string[] = [];
  const known = [...SWITCHES, ...VALUE_FLAGS, ...RECORDING_FLAGS];
  const rest = [...args];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const flag = arg.toLowerCase();
    const [, property, setting = ''] = /^(-d[\w.]+)=(.*)$/is.exec(arg) ?? [];
    if (SWITCHES.includes(flag)) {
      flags.set(flag, '');
    } else if (VALUE_FLAGS.includes(flag)) {
      const value = rest.shift();
      if (value === undefined || value.startsWith('--') || known.includes(value.toLowerCase())) {
        throw new InputError(`${arg} needs a value after it, as in ${USAGE}`);
      }
      flags.set(flag, value);
    } else if (RECORDING_FLAGS.includes(flag)) {
      throw new InputError(
        `${arg} is not supported: Robocode's recordings are neither written nor read. Leave it out.`,
      );
    } else if (property !== undefined && JAVA_PROPERTIES.includes(property.toLowerCase())) {
      flags.set(property.toLowerCase(), setting);
    } else if (property !== undefined || /^-Xm[sx]\d/.test(arg)) {
      notify(`${arg} is ignored.${/^-dnosecurity=true$/.test(flag) ? ' --trusted turns the sandbox off.' : ''}`);
    } else if (/^-[a-z]{2}/.test(flag)) {
      const nearest = nearestName(flag, known);
      throw new InputError(`There is no flag ${arg}. ${nearest ? `Did you mean ${nearest}?` : `Write ${USAGE}`}`);
    } else {
      ours.push(arg);
    }
  }
  return { flags, ours };
}

function enter(folder: string | undefined): void {
  try {
    if (folder !== undefined) process.chdir(folder);
  } catch (error) {
    throw new InputError(`The working folder ${folder} cannot be entered: ${causeOf(error)}. Check its path.`);
  }
}

/** As in Robocode, `.battle` may be left off, and a name with no folder is also sought in the battles folder. */
function battlePath(name: string, battles: string): string {
  const file = kindOf(name) === 'battle' ? name : `${name}.battle`;
  const shelved = join(battles, file);
  return basename(file) === file && statOf(file) === undefined && statOf(shelved) !== undefined ? shelved : file;
}
