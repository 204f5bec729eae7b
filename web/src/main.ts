// Starts the page, and joins each command to the part that serves it.
import { startBoard } from "./board/board";
import { inspections, startPointer } from "./board/pointer";
import { ownCommands, prompts } from "./commands";
import { loadEngine, Stopped } from "./engine/connection";
import { act, frames, replies, settled, startEditor } from "./engine/editor";
import { Refusal } from "./engine/jobs";
import { startKeys } from "./keys";
import { complain, Complaint, notices, report, withdrawals } from "./notices";
import { chart } from "./panels/chart";
import { learn, startLessons } from "./panels/learn";
import { library } from "./panels/library";
import { help, more } from "./panels/more";
import { identify, showReport } from "./panels/report";
import { ruleAndBoard } from "./panels/rule";
import { share } from "./panels/share";
import { switchTheme } from "./settings";
import { offerCells, pasteFromSystem, pickFiles, startTransfers } from "./transfer";
import { element } from "./ui/dom";
import { layOut } from "./ui/layout";
import { closePanel, openPanel, panel, togglePanel } from "./ui/panel";
import { ask } from "./ui/prompt";
import { stopWaiting } from "./ui/waiting";
import { shortNumber } from "./words/gettext";
import { words } from "./words/words";
import { openEmpty } from "./work/opening";
import { pasteFiles } from "./work/reading";
import { isNewcomer, startSession } from "./work/session";

/** Esc undoes the nearest thing first. */
function cancel(): void {
  const scene = frames.value?.scene;
  const isMarked = Boolean(scene?.paste ?? scene?.selection) || frames.value?.shaping;
  if (stopWaiting()) return;
  withdrawals.tell("");
  const isNearest = panel.contains(document.activeElement) || !frames.value?.explanation;
  if (openPanel.value && !isMarked && isNearest) closePanel();
  else act("cancel");
}

function joinCommands(): void {
  for (const subject of [library, learn, share, more, help, chart, ruleAndBoard]) {
    ownCommands.set(subject.name, () => togglePanel(subject));
  }
  const others = {
    grid: () => togglePanel(ruleAndBoard),
    identify: () => identify(false),
    "identify-all": () => identify(true),
    "paste-from-system": pasteFromSystem,
    open: () => pickFiles(),
    "paste-file": () => pickFiles(pasteFiles),
    new: openEmpty,
    theme: switchTheme,
    cancel,
  };
  for (const [name, serve] of Object.entries(others)) ownCommands.set(name, serve);
  prompts.listen(ask);
  inspections.listen(() => void identify(false));
  replies.listen(({ request, text }) => {
    if (request === "show-text") showReport(text);
    if (request === "copy-text") offerCells(text);
  });
}

/** Whatever fails, wherever it began, ends here. */
function showFailure(event: PromiseRejectionEvent): void {
  const reason: unknown = event.reason;
  if (reason instanceof Refusal) report(reason.reply);
  else if (reason instanceof Complaint) complain(reason.message);
  else if (!(reason instanceof Stopped)) {
    complain(words.jobFailed(reason instanceof Error ? reason.message : String(reason)));
    return;
  }
  event.preventDefault();
}

function inviteNewcomer(): void {
  const offers = [{ label: words.takeLessons, accept: () => void startLessons() }];
  notices.tell({ text: words.invitation, offers, topic: "invitation" });
  const withdraw = (): void => withdrawals.tell("invitation");
  openPanel.listen(withdraw);
  replies.listen((reply) => reply.edited && withdraw());
}

async function start(): Promise<void> {
  addEventListener("unhandledrejection", showFailure);
  try {
    await loadEngine();
  } catch {
    document.body.append(element("p", "fatal", words.unsupported));
    return;
  }
  const page = layOut();
  page.ariaBusy = "true";
  document.body.append(page, startTransfers());
  startBoard();
  startEditor();
  // The first number loads the locale's data, which would otherwise hold up the first frame.
  setTimeout(() => shortNumber(0));
  startPointer();
  startKeys();
  joinCommands();
  isNewcomer.listen(inviteNewcomer);
  await startSession().finally(() => void settled().then(() => (page.ariaBusy = "false")));
}

void start();
