import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { CLI } from './cli.ts';

/** Runs `affect-arena arena` on a free port until the test ends, and gives the address that it printed. */
export async function startArena(args = [], cwd = undefined) {
  const child = spawn(process.execPath, [CLI, 'arena', ...args, '--no-open', '--port', '0'], { cwd });
  const exited = once(child, 'close');
  let stderr = '';
  child.stderr.on('data', (data) => {
    stderr += data;
  });
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  const [printed] = await Promise.race([once(child.stdout, 'data'), exited]);
  const url = /http:\S+/.exec(String(printed))?.[0];
  if (url === undefined) throw new Error(`The arena did not start: ${stderr}`);
  return url;
}
