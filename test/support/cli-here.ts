import { pathToFileURL } from 'node:url';
import { vi } from 'vitest';
import { CLI } from './cli.ts';

let calls = 0;

/** As `cli`, but in this process, which saves starting one. It is for tests that run on the build, one call at a time. */
export async function cliHere(args, cwd = process.cwd()) {
  const [home, argv, listeners] = [process.cwd(), process.argv, process.stdout.listeners('error')];
  const said = { stdout: '', stderr: '' };
  const spies = Object.entries({ log: 'stdout', error: 'stderr' }).map(([method, stream]) =>
    vi.spyOn(console, method).mockImplementation((text) => {
      said[stream] += `${text}\n`;
    }),
  );
  try {
    process.chdir(cwd);
    process.argv = [process.execPath, CLI, ...args.split(' ')];
    // The program runs as it is imported.
    await import(`${pathToFileURL(CLI)}?${++calls}`);
    return { code: process.exitCode ?? 0, ...said };
  } finally {
    process.chdir(home);
    Object.assign(process, { argv, exitCode: undefined });
    for (const spy of spies) spy.mockRestore();
    for (const added of process.stdout.listeners('error'))
      if (!listeners.includes(added)) process.stdout.off('error', added);
  }
}
