// Bundles the pages of `web/` with the workers' transport, under names that hold a hash.

import { resolve } from "node:path";
import { build } from "vite";
import { headTags } from "./head.js";
import { writeRelease } from "./release.js";
import { BINDINGS } from "./wasm.js";

/** @param {{ outDir: string, url?: string, plugins?: import("vite").Plugin[] }} options */
export async function bundle({ outDir, url, plugins = [] }) {
  await build({
    configFile: false,
    logLevel: "warn",
    root: "web",
    base: "./",
    publicDir: resolve("site/public"),
    resolve: {
      alias: {
        "./transport.js": resolve("site/transport.js"),
        "#cancellation": resolve("site/worker/cancellation.js"),
        "#wasm": BINDINGS,
      },
    },
    worker: { format: "es" },
    plugins: [
      {
        name: "head",
        transformIndexHtml: { order: "post", handler: (_, { path }) => headTags(path, url) },
      },
      ...plugins,
    ],
    build: {
      outDir: resolve(outDir),
      emptyOutDir: true,
      // The pages are written for these, so their colours and syntax stay as they are.
      target: ["chrome123", "firefox120", "safari17.5"],
      // The content security policy allows no data URLs.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: { input: ["web/index.html", "web/lab.html"].map((page) => resolve(page)) },
    },
  });
  writeRelease(outDir);
}
