import type { RobotClass } from '../api/robot-class.ts';
import type { TankContext } from '../api/tank-context.ts';
import { type Entrant, Team } from '../api/team.ts';
import { InputError } from '../core/input-error.ts';
import type { Controller } from '../rules/controller.ts';
import { dataNameOf } from '../spec/data-files.ts';
import type { BotBundle, CodeSpec, ContestantSpec } from '../spec/spec.ts';
import { defineAffectiveTeam } from '../team/define.ts';
import { bundledCalled, bundledRuntime, findBundled, membersOf } from './bundled.ts';
import { type Guard, type Kill, NO_GUARD, readerId } from './guard.ts';
import type { Guests } from './guest.ts';
import { benchedTank, unreadManifest } from './kills.ts';
import {
  type DataSource,
  type ListedMember,
  type LoadedSide,
  type Manifest,
  type Runtime,
  renamed,
} from './runtime.ts';
import { varied } from './variation.ts';

/** The runtimes of compiled files, by a bundle's `runtime`. Each is loaded when a battle first needs it. */
const RUNTIMES: Readonly<Record<string, () => Promise<Runtime<BotBundle>>>> = {
  script: async () => (await import('./script/runtime.ts')).scriptRuntime,
  java: async () => (await import('./java/runtime.ts')).javaRuntime,
};

/** The contestants of a battle, and what it takes to run them. */
export interface Lineup {
  /** A class or a team from this program can stand in place of a spec. */
  readonly contestants: readonly (ContestantSpec | Entrant)[];
  /** The code of every hash in `contestants`. */
  readonly bundles?: readonly BotBundle[];
  /** Whom earlier tries at the battle had to kill. */
  readonly kills?: readonly Kill[];
}

const manifests = new WeakMap<BotBundle, Manifest>();

export const isSpec = (one: ContestantSpec | Entrant): one is ContestantSpec =>
  typeof one !== 'function' && !(one instanceof Team);

/** Makes each contestant ready for one battle. One that cannot fight throws an `InputError`. */
export async function loadSides(
  { contestants, bundles = [], kills = [] }: Lineup,
  guard = NO_GUARD,
): Promise<LoadedSide[]> {
  const files = new Map<string, LoadedSide>();
  for (const [ordinal, bundle] of bundles.entries()) {
    files.set(bundle.hash, await loadFile(bundle, readerId(ordinal), kills, guard));
  }
  const classes: RobotClass[] = [];
  const loadCode = (code: CodeSpec): LoadedSide => {
    const side = 'hash' in code ? files.get(code.hash) : loadBundled(code.bundled, classes);
    if (side !== undefined) return fullyNamed(side, code.fullName);
    throw new InputError('This battle needs the code of a bot that is not here. Choose its contestants again.');
  };
  const loadSpec = (spec: ContestantSpec): LoadedSide => {
    if ('members' in spec) return { ...teamOf(spec.name, spec.members.map(loadCode)), fullName: spec.fullName };
    if ('personalities' in spec)
      return loadClass(defineAffectiveTeam({ name: spec.name, members: spec.personalities }), classes);
    return renamed(loadCode(spec), spec.name);
  };
  return contestants.map((one) =>
    isSpec(one) ? varied(loadSpec(one), one.variations ?? []) : loadClass(one, classes),
  );
}

/** Makes scripts that drive no tank ready for one run. Each is a suspect by its place in `bundles`. */
export async function loadGuests(bundles: readonly BotBundle[], kills: readonly Kill[], guard: Guard): Promise<Guests> {
  const { ScriptGuest } = await import('./script/guest.ts');
  return (hash) => {
    const place = bundles.findIndex((one) => one.hash === hash);
    const [bundle, kill] = [bundles[place], kills.find(({ suspect }) => suspect === place)];
    if (bundle !== undefined) return new ScriptGuest(bundle, place, kill, guard);
    throw new InputError("This run needs the code of a file that is not here. Give that entrant's path again.");
  };
}

/** `classes` gathers those of one battle, to tell copies of a bot from its namesakes. */
export function loadClass(entrant: Entrant, classes: RobotClass[] = []): LoadedSide {
  const controller = (place: number, context: TankContext) =>
    bundledRuntime.controller(entrant, place, context, NO_GUARD);
  const bots = membersOf(entrant).map(({ bot }) => bot);
  classes.push(...bots);
  return sideOf(bundledRuntime.describe(entrant, NO_GUARD), controller, ({ className: name }, place) => {
    return { id: `${classes.indexOf(bots[place] as RobotClass)}/${name}`, name };
  });
}

function loadBundled(name: string, classes: RobotClass[]): LoadedSide {
  const entry = bundledCalled(name);
  return renamed(loadClass(entry.entrant, classes), entry.name);
}

export async function runtimeOf(bundle: BotBundle): Promise<Runtime<BotBundle>> {
  const runtime = await RUNTIMES[bundle.runtime ?? 'script']?.();
  if (runtime === undefined) throw new InputError(`${bundle.file} needs a newer affect-arena. Upgrade it.`);
  return runtime;
}

/** A tank that had to be killed, or whose file had to be as it was read, runs none of its code. */
async function loadFile(bundle: BotBundle, reader: number, kills: readonly Kill[], guard: Guard): Promise<LoadedSide> {
  const runtime = await runtimeOf(bundle);
  const killOf = (suspect: number): Kill | undefined => kills.find((kill) => kill.suspect === suspect);
  if (killOf(reader) === undefined && !manifests.has(bundle))
    manifests.set(bundle, describe(runtime, bundle, reader, guard));
  const manifest = killOf(reader) ? unreadManifest(bundle) : (manifests.get(bundle) as Manifest);
  const controller = (place: number, context: TankContext): Controller => {
    const kill = killOf(reader) ?? killOf(context.index);
    return kill === undefined ? runtime.controller(bundle, place, context, guard) : benchedTank(kill, context);
  };
  const { hash } = bundle;
  return sideOf(manifest, controller, ({ dataName: name = dataNameOf(bundle) }) => ({
    id: `${hash}/${name}`,
    name,
    hash,
  }));
}

function describe(runtime: Runtime<BotBundle>, bundle: BotBundle, reader: number, guard: Guard): Manifest {
  guard.enter(reader, null);
  try {
    return runtime.describe(bundle, guard);
  } finally {
    guard.leave();
  }
}

function sideOf(
  manifest: Manifest,
  controller: (place: number, context: TankContext) => Controller,
  dataOf: (member: ListedMember, place: number) => DataSource,
): LoadedSide {
  const members = manifest.members.map((member, place) => {
    const data = dataOf(member, place);
    const isHosted = data.hash !== undefined;
    return { ...member, data, isHosted, controller: (context: TankContext) => controller(place, context) };
  });
  return { ...manifest, members };
}

/** The members of Robocode's sample team have full names too. A team in a file names its own. */
function fullyNamed(side: LoadedSide, fullName: string | undefined): LoadedSide {
  if (fullName === undefined) return side;
  const members = side.members.map((member) => {
    if (!side.isTeam) return { ...member, fullName };
    return member.isHosted ? member : { ...member, fullName: findBundled(member.name)?.aliases[0] };
  });
  return { ...side, fullName, members };
}

function teamOf(name: string, sides: readonly LoadedSide[]): LoadedSide {
  const nested = sides.find((side) => side.isTeam);
  if (nested === undefined) return { name, isTeam: true, members: sides.flatMap((side) => side.members) };
  throw new InputError(`The team ${name} lists ${nested.name}, which is a team itself. List single bots.`);
}
