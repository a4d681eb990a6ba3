import { battleSpec, type ContestantSpec } from 'affect-arena';
import { loadSides } from '../../src/runtimes/load.ts';
import { checkRoom } from '../../src/spec/settings.ts';
import { checkSetup } from '../setup/check.ts';
import { linkTo } from '../setup/link.ts';
import { settingsOf } from '../setup/setup.ts';
import { fullSetup } from './current-setup.ts';

/** A link that plays the set-up. Whatever Fight would refuse is refused here too, in the same words. */
export async function shareLink(): Promise<string> {
  const shared = fullSetup.value;
  checkSetup(shared);
  const link = linkTo(shared, location.href);
  // What a link can hold is a spec already.
  const spec = battleSpec(shared.contestants as ContestantSpec[], settingsOf(shared));
  const sides = await loadSides(spec);
  checkRoom(
    spec.settings,
    sides.map(({ members }) => members.length),
  );
  return link;
}
