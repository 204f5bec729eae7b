// The calls of ../../engine/engine.h, with JavaScript's types.
import load, { type Emscripten } from "compiled-engine";

import type { Call, Frame, Reply } from "../protocol";

export class Core {
  private constructor(private readonly c: Emscripten) {}

  static async start(module: WebAssembly.Module, memory: number, language: string): Promise<Core> {
    const c = await new Promise<Emscripten>((resolve, reject) => {
      load({
        instantiateWasm(imports, done) {
          WebAssembly.instantiate(module, imports).then(done, reject);
          return {};
        },
      }).then(resolve, reject);
    });
    c.FS.mkdir("/files");
    c.FS.chdir("/files");
    const seed = Math.floor(Math.random() * 2 ** 48);
    const types = ["number", "number", "string"] as const;
    if (!c.ccall("engine_start", "boolean", types, [memory, seed, language]))
      throw new Error("no memory");
    return new Core(c);
  }

  private json(name: string, ...texts: string[]): unknown {
    const types = texts.map(() => "string" as const);
    return JSON.parse(this.c.ccall(name, "string", types, texts));
  }

  answer(call: Call): unknown {
    if (call.kind === "query") return this.json("engine_query", call.name, call.text);
    const { FS } = this.c;
    const files = new Map(call.files?.map((file) => [file.name, file.bytes]));
    for (const [name, bytes] of files) FS.writeFile(name, bytes);
    const reply = this.json("engine_perform", call.name, call.text) as Reply | null;
    if (reply === null) throw new Error(`there is no action "${call.name}"`);
    for (const name of files.keys()) FS.unlink(name);
    if (reply.ok && call.returns !== undefined) {
      reply.bytes = FS.readFile(call.returns);
      FS.unlink(call.returns);
    }
    return reply;
  }

  hasFrame(): boolean {
    return this.c._engine_has_frame() !== 0;
  }

  frame(): { frame: Frame; inks: Uint16Array<ArrayBuffer> | null } {
    const frame = this.json("engine_frame") as Frame;
    const { address, columns, rows } = frame.scene;
    const start = address / 2;
    return { frame, inks: address ? this.c.HEAPU16.slice(start, start + columns * rows) : null };
  }

  isJumping(): boolean {
    return this.c._engine_is_jumping() !== 0;
  }

  idleSeconds(): number {
    return this.c._engine_idle_seconds();
  }

  work(): void {
    this.c._engine_work();
  }
}
