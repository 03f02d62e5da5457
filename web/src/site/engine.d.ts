/** What `scripts/site` makes of `crates/site`, where each call is described. */
declare module '#engine/engine.js' {
  export default function load(from: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function goldenChecksum(head: string, setup: string, orders: string): string;

  export class Engine {
    static start(): Engine;
    gameInHand(): string | undefined;
    takeGame(rows: string): void;
    takeList(rows: string): void;
    takeFiles(rows: string): void;
    takeManual(pages: string): void;
    takeEdits(): string;
    answer(method: string, path: string, query: string, bytes: Uint8Array, trouble?: string): Answer;
    wake(): number | undefined;
    moveBots(id: string, faults: number): Moved;
    search(): void;
  }

  export class Answer {
    status: number;
    mediaType: string;
    name: string | undefined;
    bytes: Uint8Array<ArrayBuffer>;
    free(): void;
  }

  export class Moved {
    mustSearch: boolean;
    trouble: string | undefined;
    free(): void;
  }
}
