import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const SITE = process.env.MICHAELMAS_SITE ?? fileURLToPath(new URL('../../dist/quick-site', import.meta.url));

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.wasm': 'application/wasm',
};

/** The path of the site's one asset whose name starts so. */
export const asset = (start) => `assets/${readdirSync(join(SITE, 'assets')).find((name) => name.startsWith(start))}`;

/** Serves the site's files from `folder`, on a free port. */
export class StaticHost {
  url = '';
  /** By a file's path: a function from its bytes to those to send. With none to send, it is not found. */
  changes = {};
  /** Answers whatever is under `/api/`. A real host has nothing there. */
  api;
  #server;

  constructor(folder = '/') {
    this.folder = folder;
  }

  async start() {
    if (!existsSync(SITE)) throw new Error(`there is no ${SITE}: run "scripts/site --quick", or set MICHAELMAS_SITE`);
    this.#server = createServer(async (request, response) => {
      const { pathname } = new URL(request.url, this.url);
      if (this.api && pathname.startsWith('/api/')) {
        const { status, headers, bytes } = await this.api(request, await buffer(request));
        return response.writeHead(status, headers).end(bytes);
      }
      const name = pathname.slice(this.folder.length) || 'index.html';
      const found = pathname.startsWith(this.folder) && existsSync(join(SITE, name)) && readFileSync(join(SITE, name));
      const bytes = this.changes[name] ? await this.changes[name](found) : found;
      const type = TYPES[extname(name)] ?? 'application/octet-stream';
      response.writeHead(bytes ? 200 : 404, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(bytes || '');
    }).listen(0, '127.0.0.1');
    await once(this.#server, 'listening');
    this.url = `http://127.0.0.1:${this.#server.address().port}${this.folder}`;
    return this;
  }

  async remove() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

/** Runs in a page of the site, and puts a request to its engine. */
export async function askEngine([module, url, method, body]) {
  const { transport } = await import(new URL(module, location.href).href);
  const response = await transport(new Request(url, { method, body: body || undefined }));
  return { status: response.status, headers: Object.fromEntries(response.headers), bytes: await response.text() };
}

/**
 * Lets a test that was written for the server run on the site. What the test asks of `/api` is put to the engine of
 * another tab. What the page asks of its own engine is first sent over the network, where a test can see it or hold it.
 */
export async function standInForServer(host, context) {
  let tab;
  const open = async () => {
    const page = await context.newPage();
    await page.goto(`${host.url}?untapped#/credits`);
    return page;
  };
  host.api = async ({ method, url, headers }, body) => {
    if (headers['x-tapped']) return { status: 204 };
    const asked = (await (tab ??= open())).evaluate(askEngine, [asset('transport-'), url, method, body.toString()]);
    return asked.catch((error) => ({ status: 502, bytes: error.message }));
  };
  await context.addInitScript(() => {
    if (location.search === '?untapped') return;
    const { blob } = Request.prototype;
    Request.prototype.blob = async function () {
      const body = await blob.call(this);
      const sent = body.size ? await body.text() : undefined;
      await fetch(this.url, { method: this.method, body: sent, headers: { 'x-tapped': 'yes' }, signal: this.signal });
      return body;
    };
  });
}
