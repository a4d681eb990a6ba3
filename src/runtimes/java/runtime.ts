import { InputError } from '../../core/input-error.ts';
import { checkedPersonality } from '../../core/personality.ts';
import type { BotBundle } from '../../spec/spec.ts';
import type { ListedMember, Manifest, Runtime } from '../runtime.ts';
import { reachableClasses } from './classes/reachable.ts';
import { JavaController } from './controller.ts';
import { type Packed, type PackedRobot, refusing, unpack } from './packing/bundle.ts';
import { chassisOf, isRobot } from './robot.ts';
import { type Translated, translate } from './translator/translate.ts';
import type { Type } from './vm/type.ts';

const LONGEST_NAME = 100;
const MOST_MISSING = 200;

const loaded = new WeakMap<BotBundle, Packed & { readonly executable: Translated }>();

/** Translates a bundle once, so that its code stays warm from battle to battle. */
function load(bundle: BotBundle): Packed & { readonly executable: Translated } {
  const known = loaded.get(bundle);
  if (known !== undefined) return known;
  return refusing(bundle.file, () => {
    const { classPath, ...packed } = unpack(bundle);
    const executable = translate(reachableClasses([...classPath.list()], classPath));
    loaded.set(bundle, { ...packed, executable });
    return { ...packed, executable };
  });
}

const shortName = ({ name }: PackedRobot): string => name.replace(/^.*\./s, '').slice(0, LONGEST_NAME);
const fullName = ({ name, version }: PackedRobot): string => `${name}${version}`.slice(0, 2 * LONGEST_NAME);

function describe(bundle: BotBundle): Manifest {
  const { team, robots, executable } = load(bundle);
  const members = robots.map((robot): ListedMember => {
    const type = executable.find(robot.name);
    if (type === undefined || !isRobot(type)) throw new InputError(`${bundle.file}: ${shortName(robot)} is no robot.`);
    const names = { name: shortName(robot), fullName: fullName(robot), className: robot.name };
    const plain = { personality: checkedPersonality({}), settings: {}, parameters: {} };
    return { ...names, ...plain, chassis: chassisOf(type), ...(team && { dataName: robot.name }) };
  });
  const whole = team ?? (robots[0] as PackedRobot);
  const missing = executable.missing.slice(0, MOST_MISSING);
  return {
    name: shortName(whole),
    ...(team && { fullName: fullName(team) }),
    isTeam: team !== undefined,
    members,
    missing,
  };
}

/** Runs Robocode's Java robots. A bundle holds their class files, which are translated wherever the battle is played. */
export const javaRuntime: Runtime<BotBundle> = {
  describe,
  controller(bundle, place, context, guard) {
    const { robots, executable } = load(bundle);
    return new JavaController(executable, executable.find(robots[place]?.name ?? '') as Type, context, guard);
  },
};
