// The worker: answers calls and, if it is the live one, runs the pattern between them.
import type { FromWorker, ToWorker } from "../protocol";
import { Core } from "./core";

/** While the engine has work waiting, it gets this many times as long as drawing takes. */
const WORK_PER_DRAWING = { usually: 5, inJump: 20 };

let starting: Promise<Core>;
let live = false;
let pageIsReady = true;
let nextDrawing = 0;
let showsJump = false;
let timer: number | undefined;
let turnIsQueued = false;

// A timer of 0 ms would wait for 4.
const turns = new MessageChannel();

function send(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, transfer);
}

function withCore(task: (core: Core) => void): void {
  starting.then(task).catch((error: unknown) => {
    send({ kind: "crash", cause: error instanceof Error ? error.message : String(error) });
    close();
  });
}

function sendFrameIfDue(core: Core): void {
  const start = performance.now();
  const mustWait = start < nextDrawing && core.idleSeconds() === 0;
  if (!pageIsReady || !core.hasFrame() || (mustWait && showsJump === core.isJumping())) return;
  const { frame, inks } = core.frame();
  pageIsReady = false;
  send({ kind: "frame", frame, inks }, inks ? [inks.buffer] : []);
  const end = performance.now();
  showsJump = frame.jumping;
  nextDrawing = end + WORK_PER_DRAWING[showsJump ? "inJump" : "usually"] * (end - start);
}

function queueTurn(): void {
  if (live && !turnIsQueued) turns.port2.postMessage(null);
  turnIsQueued = true;
}

function takeTurn(core: Core): void {
  turnIsQueued = false;
  clearTimeout(timer);
  if (core.idleSeconds() === 0) core.work();
  sendFrameIfDue(core);
  const idle = core.idleSeconds();
  if (idle === 0) queueTurn();
  else if (idle < Infinity) timer = setTimeout(queueTurn, Math.ceil(idle * 1000));
}

turns.port1.onmessage = () => withCore(takeTurn);

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "start") {
    starting = Core.start(data.module, data.memory, data.language);
    live = data.live;
    return;
  }
  withCore((core) => {
    if (data.kind === "frame-shown") {
      pageIsReady = true;
    } else {
      send({ kind: "answer", value: core.answer(data) });
      if (data.kind === "perform") nextDrawing = 0;
    }
    queueTurn();
  });
};
