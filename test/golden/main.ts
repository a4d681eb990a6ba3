import { writeFileSync } from 'node:fs';
import { playGoldens, RECORD, readRecord, unexplained } from './goldens.ts';

const recorded = readRecord();
const played = await playGoldens();
const refused = unexplained(recorded, played);
if (refused.length > 0) {
  console.error(
    `Nothing was recorded. These outcomes have changed, but no version or fingerprint that they depend on has:
${refused.map((name) => `  ${name}`).join('\n')}
If the change is meant, raise BEHAVIOR_VERSION in src/battle/spec.ts, or HOSTING_VERSION if it only touches bots from files.`,
  );
  process.exitCode = 1;
} else {
  writeFileSync(RECORD, `${JSON.stringify(played, null, 2)}\n`);
  const changed = Object.keys(played).filter((name) => played[name].outcome.digest !== recorded[name]?.outcome.digest);
  console.log(`Recorded. New outcomes: ${changed.join(', ') || 'none'}.`);
}
