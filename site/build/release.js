// Seals a bundled site as one release, and writes the service worker that keeps it.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @param {string | Buffer} content */
const hash = (content) => createHash("sha256").update(content).digest("base64");

/** @param {string} folder */
export function writeRelease(folder) {
  /** @param {string} name */
  const read = (name) => readFileSync(join(folder, name));
  const script = readFileSync("site/worker/service-worker.js", "utf8");
  const files = readdirSync(join(folder, "assets"))
    .map((name) => `assets/${name}`)
    .map((name) => ({ name, integrity: `sha256-${hash(read(name))}` }));
  const pages = readdirSync(folder)
    .filter((name) => name.endsWith(".html"))
    .map((name) => ({ name, html: read(name).toString() }));
  const version = hash(JSON.stringify([script, pages, files])).slice(0, 12);
  for (const page of pages) {
    page.html = page.html.replace("<html", `<html data-release="${version}"`);
    writeFileSync(join(folder, page.name), page.html);
  }
  const release = JSON.stringify(JSON.stringify({ version, pages, files }));
  writeFileSync(
    join(folder, "service-worker.js"),
    script.replace('"%RELEASE%"', () => release),
  );
}
