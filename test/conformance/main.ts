import { fileURLToPath } from 'node:url';
import { readTrace, replay, traceFiles } from './replay.ts';

const files = traceFiles(process.argv[2] ?? fileURLToPath(new URL('fixtures', import.meta.url)));
let matches = 0;
for (const { name, path } of files) {
  try {
    const difference = replay(readTrace(path));
    if (difference === null) matches++;
    else console.log(`${name}: ${difference}`);
  } catch (error) {
    console.log(`${name}: ${error}`);
  }
}
console.log(`${matches} of ${files.length} traces match`);
process.exitCode = files.length > 0 && matches === files.length ? 0 : 1;
