// Starts the built program and the system's browsers.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const PROGRAM =
  process.env.NAPKIN ?? join(process.env.CARGO_TARGET_DIR ?? "target", "debug/napkin");

/** A folder that is deleted when the tests end. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "napkin-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function startServer({ port = 0, data = temporaryFolder(), flags = [] } = {}) {
  const all = ["serve", "--port", `${port}`, "--data", data, "--json", ...flags];
  const server = spawn(PROGRAM, all, { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  const close = () => (process.off("exit", close), server.kill("SIGKILL"), exited);
  process.prependListener("exit", close);
  const { url } = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);
  /** After `close`, starts it as it was. */
  const startAgain = () => startServer({ port: new URL(url).port, data, flags });
  const call = async (name, request) => {
    const body = JSON.stringify(request);
    return (await fetch(`${url}api/v1/${name}`, { method: "POST", body })).json();
  };
  return { url, call, close, startAgain };
}

function find(variable, names) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  const candidates = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find(existsSync);
  assert.ok(found, `${names[0]} is not on the path; install it or set ${variable}`);
  return found;
}

// The headless shell runs the tests in three quarters of the time.
const chromiumPath = () =>
  find("CHROMIUM", ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]);

export const launchChromium = () => chromium.launch({ executablePath: chromiumPath() });

export const firefoxPath = () => find("FIREFOX", ["firefox", "firefox-esr"]);

export const nginxPath = () => find("NGINX", ["nginx"]);
