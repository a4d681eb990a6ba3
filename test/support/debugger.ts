import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { allGeneratedPositionsFor, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { OFFLINE } from './offline.ts';

/**
 * Starts Node, which must open its inspector on loopback, and does what an editor does for a breakpoint on `line` of the
 * file `path`: it finds the place through each script's source map, and sets it by the script's address.
 */
export async function stopAt(path, line, args, cwd) {
  const child = spawn(process.execPath, args, { cwd, env: OFFLINE });
  onTestFinished(() => void child.kill('SIGKILL'));
  const ending = Promise.all([text(child.stdout), once(child, 'close')]);
  const errors = createInterface({ input: child.stderr });
  const address = await new Promise((resolve, reject) => {
    errors.on('line', (said) => /ws:\/\/127\.0\.0\.1:\S+/.exec(said)?.map(resolve));
    errors.on('close', () => reject(new Error('Node opened no inspector.')));
  });
  const socket = new WebSocket(address);
  await once(socket, 'open');
  let calls = 0;
  async function call(method, params = {}) {
    const id = ++calls;
    socket.send(JSON.stringify({ id, method, params }));
    const [{ result, error }] = await once(socket, `answer ${id}`);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  const maps = new Map();
  socket.on('message', async (data) => {
    const { id, method, params, ...answer } = JSON.parse(data);
    if (id !== undefined) socket.emit(`answer ${id}`, answer);
    if (method !== 'Debugger.paused') return;
    if (params.hitBreakpoints?.length > 0) return socket.emit('stopped', params.callFrames[0]);
    const [, inline] = params.data?.sourceMapURL?.split('base64,') ?? [];
    if (inline !== undefined) {
      const map = new TraceMap(Buffer.from(inline, 'base64').toString());
      maps.set(params.data.scriptId, map);
      const [start] = allGeneratedPositionsFor(map, { source: pathToFileURL(path).href, line, column: 0 });
      if (start)
        await call('Debugger.setBreakpointByUrl', {
          url: params.data.url,
          lineNumber: start.line - 1,
          columnNumber: start.column,
        });
    }
    await call('Debugger.resume');
  });
  await call('Debugger.enable');
  await call('Debugger.setInstrumentationBreakpoint', { instrumentation: 'beforeScriptWithSourceMapExecution' });
  const stopped = once(socket, 'stopped');
  await call('Runtime.runIfWaitingForDebugger');
  const [{ callFrameId, location }] = await stopped;
  const map = maps.get(location.scriptId);
  const place = originalPositionFor(map, { line: location.lineNumber + 1, column: location.columnNumber });
  return {
    /** The line that it stopped on, as the source map holds it. */
    code: map.sourcesContent[map.sources.indexOf(place.source)].split('\n')[place.line - 1].trim(),
    async evaluate(expression) {
      return (await call('Debugger.evaluateOnCallFrame', { callFrameId, expression, returnByValue: true })).result
        .value;
    },
    async evaluateInNode(expression) {
      return (await call('Runtime.evaluate', { expression })).result.value;
    },
    /** Lets the program run to its end. */
    async detach() {
      socket.close();
      const [stdout, [code]] = await ending;
      return { code, stdout };
    },
  };
}
