// Times the page in Chromium, beside the program on one thread, and prints Markdown tables.
// Usage: make web-bench [ARGS=ROUNDS]. Every figure is the median of that many rounds.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium, type Page } from "@playwright/test";

import { LAUNCH } from "./chromium";
import { PROGRAM } from "./paths";
import { startServer } from "./server";

const ROUNDS = Number(process.argv[2] ?? 3);
const GOLLY = process.env.GOLLY_PATTERNS ?? "/usr/share/golly/Patterns";

/** A name, what `life convert` is given to make the pattern, and the generations to run. */
const CASES: [string, string[], number][] = [
  ["2048x2048 soup", ["random:2048x2048"], 2 ** 14],
  ["3072x3072 torus", ["random:3072x3072", "--rule", "B3/S23:T3072,3072"], 5_000],
  ["Isotropic torus", ["random:1024x1024", "--rule", "B2e3/S23:T1024,1024"], 10_000],
  ["Isotropic soup", ["random:2048x2048", "--rule", "B3-jknr4ity5ijk6i8/S23-a4city6c7c"], 2 ** 12],
  ["Generations torus", ["random:1024x1024", "--rule", "345/2/4:T1024,1024"], 2 ** 14],
  [
    "Larger than Life",
    ["random:512x512", "--rule", "R5,C0,M1,S34..58,B34..45,NM:T512,512"],
    2 ** 15,
  ],
  ["Hexadecimal counter", [`${GOLLY}/HashLife/hexadecimal.mc.gz`], 2 ** 17],
  ["Demonoid", [`${GOLLY}/HashLife/demonoid-c512-hashlife-friendly.mc.gz`], 2 ** 18],
  ["Metacatacryst", [`${GOLLY}/HashLife/metacatacryst.mc`], 2 ** 30],
];

const { server, url } = await startServer(0);
const browser = await chromium.launch(LAUNCH);
const folder = mkdtempSync(join(tmpdir(), "lifeline-"));
const life = (...words: string[]): string => execFileSync(PROGRAM, words, { encoding: "utf8" });
const median = (values: number[]): number =>
  values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;

/** A browser reports every task of 50 ms or more, and no shorter one. */
const WATCH = `window.blocked = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((task) => {
    window.blocked = Math.max(window.blocked, task.duration);
  })).observe({ type: "longtask", buffered: true });
  new MutationObserver(() => { window.painted ??= performance.now(); })
    .observe(document, { subtree: true, attributeFilter: ["data-tool"] });`;

let longestBlock = 0;

async function inFreshPage<T>(fragment: string, use: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(300_000);
  await page.addInitScript(WATCH);
  await page.goto(url + fragment);
  await page.locator("[aria-busy=false]").waitFor();
  const result = await use(page);
  longestBlock = Math.max(longestBlock, await page.evaluate<number>("window.blocked"));
  await page.close();
  return result;
}

/** From pressing Enter until the counter shows the generation. Gives the population too. */
async function jumpInPage(
  page: Page,
  file: string,
  generations: number,
): Promise<[number, string]> {
  const picker = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "More" }).click();
  await page.getByRole("button", { name: "Open a file…" }).click();
  await (await picker).setFiles(file);
  await page.locator(".counter b").nth(1).filter({ hasNotText: /^0$/ }).waitFor();
  await page.keyboard.press("g");
  await page.getByRole("dialog").getByRole("textbox").fill(String(generations));
  return page.evaluate<[number, string]>(`new Promise((resolve) => {
    const [generation, population] = document.querySelectorAll(".counter b");
    const start = performance.now();
    new MutationObserver(() => {
      if (generation.textContent.replaceAll(",", "") !== "${generations}") return;
      resolve([(performance.now() - start) / 1000, population.textContent.replaceAll(",", "")]);
    }).observe(generation, { childList: true });
    document.querySelector("dialog form").requestSubmit();
  })`);
}

async function race(name: string, source: string[], generations: number): Promise<void> {
  const file = join(folder, "pattern.mc");
  life(
    "convert",
    ...source,
    ...(source[0]?.startsWith("random:") ? ["--seed", "1"] : []),
    "-o",
    file,
  );
  const [native, web]: [number[], number[]] = [[], []];
  const start = Number(
    (JSON.parse(life("info", file, "--json")) as { generation: string }).generation,
  );
  for (let round = 0; round < ROUNDS; round++) {
    const before = performance.now();
    const printed = life("run", file, "--gens", String(generations), "--threads", "1", "--json");
    native.push((performance.now() - before) / 1000);
    const [seconds, population] = await inFreshPage("#rule=B3/S23", (page) =>
      jumpInPage(page, file, start + generations),
    );
    if (population !== (JSON.parse(printed) as { population: string }).population)
      throw new Error(`${name}: the populations differ`);
    web.push(seconds);
  }
  const figures = [
    median(native).toFixed(2),
    median(web).toFixed(2),
    (median(web) / median(native)).toFixed(1),
  ];
  console.log(`| ${name} | ${generations.toLocaleString("en")} | ${figures.join(" | ")} |`);
}

/** What a visitor does in the first minute, for the sake of any long tasks. */
async function lookAround(page: Page): Promise<number> {
  for (const name of ["Learn", "Share", "Patterns", "All"])
    await page.getByRole("button", { name, exact: true }).click();
  // Finding one card among hundreds by its role would itself be a long task.
  await page.locator(".card strong", { hasText: "Very long snake" }).first().click();
  return page.evaluate<number>("window.painted");
}

try {
  const firstFrames: number[] = [];
  for (let round = 0; round < ROUNDS; round++) firstFrames.push(await inFreshPage("", lookAround));
  console.log(`First frame: ${median(firstFrames).toFixed(0)} ms\n`);
  console.log("| Pattern | Generations | `life`, s | The page, s | Ratio |\n|---|--:|--:|--:|--:|");
  for (const [name, source, generations] of CASES) {
    const isMissing = source[0]?.startsWith("/") && !existsSync(source[0]);
    if (isMissing) console.log(`| ${name} | needs Golly's patterns | | | |`);
    else await race(name, source, generations);
  }
  console.log(
    `\nLongest block of the page's thread: ${longestBlock > 0 ? longestBlock.toFixed(0) : "under 50"} ms`,
  );
} finally {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}
