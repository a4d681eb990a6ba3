import type { Posting } from '../api/posting.ts';
import { Robot } from '../api/robot.ts';
import { isRobotClass, withPlace } from '../api/robot-class.ts';
import { withSpareRandom } from '../api/running.ts';
import { Team } from '../api/team.ts';
import { type Entry, entryOf } from '../battle/lineup.ts';
import { InputError } from '../core/input-error.ts';
import { randomStream } from '../core/random.ts';
import type { Controller } from '../rules/controller.ts';
import type { Guard, Verdict } from './guard.ts';
import { benchedTank, HostedTank } from './hosted-tank.ts';
import { Meter } from './meter.ts';
import type { LoadedBundle } from './realm.ts';

const MAX_NAME_LENGTH = 100;

/** What a file exports, as plain data that holds on to none of its code. */
export type Manifest = Omit<Entry, 'members'> & {
  readonly members: readonly Omit<Entry['members'][number], 'controller'>[];
};

class Placeholder extends Robot {}

/** The manifest of a file that could not be read to its end: a lone bot, whose tank will report the fault. */
export function fallbackManifest(bundle: LoadedBundle): Manifest {
  return manifestOf(entryOf(Placeholder, stem(bundle.file)));
}

/** Runs a file once to learn whom it enters. A file that runs, but enters no sound bot or team, is bad input. */
export function readManifest(bundle: LoadedBundle, guard: Guard): Manifest {
  const meter = new Meter(guard);
  let complaint: string;
  try {
    const entry = withSpareRandom(randomStream('manifest'), () =>
      exportedEntry(bundle.instantiate(meter), stem(bundle.file)),
    );
    if (meter.tripped) return fallbackManifest(bundle);
    if (entry !== null) return manifestOf(entry);
    complaint = `${bundle.file}: the default export must be a bot or a team. Write \`export default class MyBot extends Robot\`, or \`export default defineTeam(…)\`.`;
  } catch (thrown) {
    const refusal = refusalIn(thrown);
    if (refusal === undefined) return fallbackManifest(bundle);
    complaint = withPlace({ locate: (origin) => bundle.locate(origin) ?? bundle.file }, thrown, refusal);
  }
  throw new InputError(complaint);
}

/** The message of an `InputError`, such as `defineTeam` throws. What a bot throws may itself throw when examined. */
function refusalIn(thrown: unknown): string | undefined {
  try {
    return thrown instanceof InputError ? String(thrown.message).slice(0, 1000) : undefined;
  } catch {
    return undefined;
  }
}

function exportedEntry(exported: unknown, fileStem: string): Entry | null {
  // A team is checked again, since a file can forge one.
  if (exported instanceof Team) return entryOf(new Team({ name: exported.name, members: exported.members }));
  if (!isRobotClass(exported)) return null;
  const name = String(exported.name);
  return entryOf(exported, name === '' || name === 'default' ? fileStem : name);
}

function manifestOf({ name, isTeam, members }: Entry): Manifest {
  const short = (text: string): string => [...text.slice(0, MAX_NAME_LENGTH)].join('');
  return {
    name: short(name),
    isTeam,
    members: members.map(({ controller: _, ...member }) => ({
      ...member,
      name: short(member.name),
      className: short(member.className),
      isHosted: true,
    })),
  };
}

function stem(file: string): string {
  return file.replace(/(\.team)?\.\w+$/, '');
}

/** The entry whose tanks each run their own copy of `bundle`, but for those that `verdictOn` has ruled out. */
export function hostedEntry(
  manifest: Manifest,
  bundle: LoadedBundle,
  guard: Guard,
  verdictOn: (tank: number) => Verdict | undefined,
): Entry {
  const controller = (place: number, posting: Posting): Controller => {
    const verdict = verdictOn(posting.index);
    return verdict === undefined ? new HostedTank(bundle, place, posting, guard) : benchedTank(verdict, posting);
  };
  return {
    ...manifest,
    members: manifest.members.map((member, place) => ({
      ...member,
      controller: (posting) => controller(place, posting),
    })),
  };
}
