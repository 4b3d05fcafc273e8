// Bundles the pages of `web/` with the workers' transport, under names that hold a hash.

import { resolve } from "node:path";
import { build } from "vite";
import { headTags } from "./head.js";
import { writeRelease } from "./release.js";
import { BINDINGS } from "./wasm.js";

/** @param {{ outDir: string, url?: string, rooms?: string, plugins?: import("vite").Plugin[] }} options */
export async function bundle({ outDir, url, rooms, plugins = [] }) {
  await build({
    configFile: false,
    logLevel: "warn",
    root: "web",
    base: "./",
    publicDir: resolve("site/public"),
    define: { "import.meta.env.ROOMS_SERVER": JSON.stringify(rooms?.replace(/\/?$/, "/") ?? "") },
    resolve: {
      alias: [
        { find: /^\.+\/transport\.js$/, replacement: resolve("site/transport.js") },
        { find: "#cancellation", replacement: resolve("site/worker/cancellation.js") },
        { find: "#wasm", replacement: BINDINGS },
      ],
    },
    worker: { format: "es" },
    plugins: [
      {
        name: "head",
        transformIndexHtml: { order: "post", handler: (_, { path }) => headTags(path, url, rooms) },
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
