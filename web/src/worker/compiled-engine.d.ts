// The parts of Emscripten's output that the worker uses.
declare module "compiled-engine" {
  export interface Emscripten {
    HEAPU16: Uint16Array<ArrayBuffer>;
    FS: {
      mkdir(path: string): void;
      chdir(path: string): void;
      writeFile(path: string, bytes: Uint8Array): void;
      readFile(path: string): Uint8Array<ArrayBuffer>;
      unlink(path: string): void;
    };
    ccall(name: string, returns: "string", types: "string"[], values: string[]): string;
    ccall(
      name: "engine_start",
      returns: "boolean",
      types: readonly string[],
      values: [memory: number, seed: number, language: string],
    ): boolean;
    _engine_has_frame(): number;
    _engine_is_jumping(): number;
    _engine_idle_seconds(): number;
    _engine_work(): void;
  }

  export default function load(settings: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (made: WebAssembly.Instance) => void,
    ): object;
  }): Promise<Emscripten>;
}
