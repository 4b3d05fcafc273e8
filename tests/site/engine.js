// Calls the site's engine directly, in a worker of its own.

import { readdirSync } from "node:fs";

export const SITE = process.env.NAPKIN_SITE ?? "dist";

export const asset = (pattern) =>
  `assets/${readdirSync(`${SITE}/assets`).find((name) => pattern.test(name))}`;

/** A page of the site's origin that runs nothing. */
export async function openBlankPage(browser, { url }) {
  const page = await browser.newPage();
  await page.route(url, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(url);
  return page;
}

/** Starts a worker in a page of the site. `call(name, request)` gives its reply or its refusal. */
export async function startEngine(page, build = "full") {
  const engine = await page.evaluateHandle(
    async ([script, wasm]) => {
      const module = await WebAssembly.compile(await (await fetch(wasm)).arrayBuffer());
      const worker = new Worker(script, { type: "module" });
      const next = () =>
        new Promise((resolve, reject) => {
          worker.onmessage = ({ data }) => resolve(data);
          worker.onerror = ({ message }) => reject(new Error(message));
        });
      await next();
      return { module, worker, next, token: URL.createObjectURL(new Blob()) };
    },
    [asset(RegExp(`^${build}-.*js$`)), asset(RegExp(`^${build}.*wasm$`))],
  );
  const run = ({ module, worker, next, token }, [name, text]) => {
    worker.postMessage({ module, name, token, body: new TextEncoder().encode(text) });
    return next();
  };
  return {
    call: async (name, request) =>
      JSON.parse((await engine.evaluate(run, [name, JSON.stringify(request)])).json),
    close: () => engine.evaluate(({ worker }) => worker.terminate()),
  };
}
