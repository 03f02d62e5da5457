import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BINARY =
  process.env.MICHAELMAS_BIN ?? fileURLToPath(new URL('../../target/debug/michaelmas', import.meta.url));

/** The real server, on a free port, with a data folder of its own. MICHAELMAS_PAGE names a built page to serve. */
export class Server {
  url = '';
  data = mkdtempSync(join(tmpdir(), 'michaelmas-'));
  #child;

  /** Started again, it keeps its port and its games. */
  async start(...flags) {
    const page = process.env.MICHAELMAS_PAGE ? ['--page', process.env.MICHAELMAS_PAGE] : [];
    const listen = this.url ? new URL(this.url).host : '127.0.0.1:0';
    const child = (this.#child = spawn(BINARY, [
      'serve',
      '--no-open',
      '--listen',
      listen,
      '--data',
      this.data,
      ...page,
      ...flags,
    ]));
    let said = '';
    this.url = await new Promise((ready, fail) => {
      const hear = (chunk) => {
        const url = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec((said += chunk));
        if (url) ready(url[0]);
      };
      child.stdout.on('data', hear);
      child.stderr.on('data', hear);
      child.on('error', (error) => fail(new Error(`${error.message}: run "cargo build", or set MICHAELMAS_BIN`)));
      child.on('exit', () => fail(new Error(`the server stopped:\n${said}`)));
    });
    return this;
  }

  async stop() {
    if (this.#child.kill('SIGKILL')) await once(this.#child, 'exit');
  }

  async remove() {
    await this.stop();
    rmSync(this.data, { recursive: true, force: true });
  }
}
