import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { InputError } from '../../core/input-error.ts';
import { causeOf } from '../files/input-files.ts';

/** What the server offers beside the app. The page learns its kind from a `<meta>`, and fetches it from `/workspace`. */
export interface Workspace {
  readonly kind: 'folder' | 'recording' | 'tournament';
  send(response: ServerResponse): void;
}

export interface ArenaServerOptions {
  /** The folder of the built app. */
  readonly app: string;
  /** 0 takes any free one. Without one, it is the first free port from `USUAL_PORT` up. */
  readonly port?: number | undefined;
  readonly workspace?: Workspace | undefined;
}

export interface ArenaServer {
  readonly port: number;
  readonly url: string;
  close(): Promise<void>;
}

export const USUAL_PORT = 5757;
const PORTS_TRIED = 20;
const LOOPBACK = '127.0.0.1';
/** Any port, since a tunnel may change it. A page that has pointed its own name at this machine fails on the name. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const HEADERS = new Map([
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['X-Content-Type-Options', 'nosniff'],
  ['X-Frame-Options', 'DENY'],
  ['Cache-Control', 'no-cache'],
]);

/** Serves the app, and at most one workspace, to this machine's own browsers. */
export async function serveArena({ app, port, workspace }: ArenaServerOptions): Promise<ArenaServer> {
  // Without `dev`, the files would be listed once, and a rebuild would break the server.
  const sendFile = sirv(app, { dev: true, etag: true, extensions: [] });
  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    response.setHeaders(HEADERS);
    const path = request.url?.split('?', 1)[0];
    if (!isOwn(request))
      return refuse(response, 403, 'The arena answers only its own page, at the address it printed.');
    if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(response, 405, 'Only GET is served.');
    if (path === '/' || path === '/index.html') return sendPage(response, app, workspace);
    if (path === '/workspace' && workspace !== undefined) return workspace.send(response);
    // The app asks for no ranges, and sirv throws on a backward one.
    delete request.headers.range;
    sendFile(request, response, () => refuse(response, 404, 'There is nothing at this address.'));
  };
  const server = createServer((request, response) => {
    answer(request, response).catch(() => response.destroy());
  });
  await listen(server, port);
  const taken = (server.address() as AddressInfo).port;
  return {
    port: taken,
    url: `http://${LOOPBACK}:${taken}/`,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

function isOwn({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return OWN_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(reason);
}

async function sendPage(response: ServerResponse, app: string, workspace: Workspace | undefined): Promise<void> {
  const page = await readFile(join(app, 'index.html'), 'utf8');
  const meta = workspace === undefined ? '' : `<meta name="workspace" content="${workspace.kind}">`;
  response
    .writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' })
    .end(page.replace('</head>', `${meta}</head>`));
}

async function listen(server: Server, wanted: number | undefined): Promise<void> {
  const usual = Array.from({ length: PORTS_TRIED }, (_, step) => USUAL_PORT + step);
  let failure: unknown;
  for (const port of wanted === undefined ? [...usual, 0] : [wanted]) {
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      return;
    } catch (error) {
      failure = error;
    }
  }
  if (wanted === undefined) throw failure;
  throw new InputError(
    `Port ${wanted} cannot be used: ${causeOf(failure)}. Choose another, or leave out --port to get a free one.`,
  );
}

/** A workspace that is one recording. */
export function recordingWorkspace(bytes: Uint8Array, name: string): Workspace {
  const headers = { 'Content-Type': 'application/octet-stream', 'Recording-Name': encodeURIComponent(name) };
  return {
    kind: 'recording',
    send: (response) => void response.writeHead(200, headers).end(bytes),
  };
}
