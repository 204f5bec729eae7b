// One worker that runs the engine.
import { fromBase64 } from "../base64";
import type { Call, Extras, FromWorker, Queries, Reply, ToWorker } from "../protocol";
import { Channel } from "../signal";
import { LANGUAGE } from "../words/language";

declare const WORKER_SOURCE: string;

/** The reason why a call got no answer. Whoever ended the worker has told the user. */
export class Stopped extends Error {}

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Each stage is a task of its own, so that together they do not hold up the page. */
async function compile(): Promise<WebAssembly.Module> {
  await nextTask();
  const packed = new Blob([fromBase64(document.getElementById("engine")?.textContent ?? "")]);
  await nextTask();
  const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** A quarter of the device's memory, within what 32-bit WebAssembly can safely address. */
function memoryBudget(): number {
  const { deviceMemory } = navigator as { deviceMemory?: number };
  const gigabytes = deviceMemory ?? (matchMedia("(pointer: coarse)").matches ? 2 : 4);
  return Math.min(1, gigabytes / 4) * 2 ** 30;
}

const script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
let module: WebAssembly.Module;

/** Must finish before any connection is made. */
export async function loadEngine(): Promise<void> {
  module = await compile();
}

export class Connection {
  readonly frames = new Channel<Extract<FromWorker, { kind: "frame" }>>();
  readonly crashes = new Channel<string>();
  private readonly worker = new Worker(script);
  private readonly waiting: { resolve(value: unknown): void; reject(why: Stopped): void }[] = [];
  private lastProgress = 0;
  private ended = false;

  /** Only a live one lets time pass and sends frames. */
  constructor(live: boolean) {
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    this.worker.onerror = (event) => this.receive({ kind: "crash", cause: event.message });
    this.send({ kind: "start", module, memory: memoryBudget(), language: LANGUAGE, live });
  }

  private receive(message: FromWorker): void {
    this.lastProgress = performance.now();
    if (this.ended) return;
    if (message.kind === "answer") {
      this.waiting.shift()?.resolve(message.value);
    } else if (message.kind === "frame") {
      this.frames.tell(message);
    } else {
      this.end();
      this.crashes.tell(message.cause);
    }
  }

  send(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  private call(call: Call): Promise<unknown> {
    if (this.ended) return Promise.reject(new Stopped());
    if (this.waiting.length === 0) this.lastProgress = performance.now();
    this.send(call);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  perform(name: string, text = "", extras: Extras = {}): Promise<Reply> {
    return this.call({ kind: "perform", name, text, ...extras }) as Promise<Reply>;
  }

  query<Name extends keyof Queries>(name: Name, text = ""): Promise<Queries[Name]> {
    return this.call({ kind: "query", name, text }) as Promise<Queries[Name]>;
  }

  /** For how many milliseconds it has kept a call waiting in silence. */
  silence(): number {
    return this.waiting.length > 0 ? performance.now() - this.lastProgress : 0;
  }

  /** Stops it at once, whatever it is doing, and frees its memory. */
  end(): void {
    this.ended = true;
    this.worker.terminate();
    for (const call of this.waiting.splice(0)) call.reject(new Stopped());
  }
}
