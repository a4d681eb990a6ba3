import { isRobotClass, placesOf, withPlace } from '../../api/robot-class.ts';
import { withSpareRandom } from '../../api/running.ts';
import { Team } from '../../api/team.ts';
import { InputError } from '../../core/input-error.ts';
import { randomStream } from '../../core/random.ts';
import type { BotBundle } from '../../spec/spec.ts';
import { manifestOf } from '../bundled.ts';
import type { Guard } from '../guard.ts';
import { unreadManifest } from '../kills.ts';
import { type Manifest, NO_BOT_EXPORTED, type Runtime, renamed } from '../runtime.ts';
import { ScriptController } from './controller.ts';
import { Meter } from './meter.ts';
import { scriptOf } from './realm.ts';

const MAX_NAME_LENGTH = 100;

/** Runs TypeScript and JavaScript from files. Each tank has its own metered copy of the bundle. */
export const scriptRuntime: Runtime<BotBundle> = {
  describe,
  controller: (bundle, place, context, guard) => new ScriptController(scriptOf(bundle), place, context, guard),
};

function describe(bundle: BotBundle, guard: Guard): Manifest {
  const script = scriptOf(bundle);
  const meter = new Meter(guard);
  const unread = unreadManifest(bundle);
  let complaint: string;
  try {
    const manifest = withSpareRandom(randomStream('manifest'), () => exported(script.instantiate(meter), unread.name));
    if (meter.tripped) return unread;
    if (manifest !== null) return manifest;
    complaint = `${bundle.file}: ${NO_BOT_EXPORTED}`;
  } catch (thrown) {
    const refusal = refusalIn(thrown);
    if (refusal === undefined) return unread;
    complaint = withPlace([...placesOf(script, thrown), bundle.file], refusal);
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

function exported(value: unknown, fileStem: string): Manifest | null {
  if (!(value instanceof Team) && !isRobotClass(value)) return null;
  // A team is checked again, since a file can forge one.
  const manifest = manifestOf(value instanceof Team ? new Team({ name: value.name, members: value.members }) : value);
  const short = (text: string): string => [...text.slice(0, MAX_NAME_LENGTH)].join('');
  const members = manifest.members.map((one) => ({ ...one, name: short(one.name), className: short(one.className) }));
  const isNameless = !manifest.isTeam && ['', 'default'].includes(members[0]?.className ?? '');
  return renamed({ ...manifest, members }, short(isNameless ? fileStem : manifest.name));
}
