import type { Guard } from '../../../runtimes/guard.ts';
import { loadGuests } from '../../../runtimes/load.ts';
import { pictureOf, playRun } from '../../../scenarios/run.ts';
import type { BotBundle } from '../../../spec/spec.ts';
import type { ProcessGuard } from './process-guard.ts';
import type { Answer, Request, ScenarioJob } from './protocol.ts';

/** Plays a scenario's run in this sandbox. For the watchdog, each call of a file's code is a turn. */
export async function playScenarioJob(
  { run, picture }: ScenarioJob,
  request: Request,
  bundles: readonly BotBundle[],
  guard: ProcessGuard,
): Promise<Answer> {
  guard.startBattle(request);
  const beating: Guard = {
    enter(...entry) {
      guard.betweenTurns();
      guard.enter(...entry);
    },
    leave: () => guard.leave(),
    enrol: (suspect, release) => guard.enrol(suspect, release),
    mustWeigh: () => guard.mustWeigh(),
    allocate: (bytes, make) => guard.allocate(bytes, make),
  };
  const guests = await loadGuests(bundles, request.kills, beating);
  return picture === undefined ? playRun(run, guests) : pictureOf(run, picture.seconds, guests);
}
