// A static host at its plainest: files under a sub-path, with no header but their type.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PATH = "/some/path/";
// WebAssembly has no type here, as on some real hosts.
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Changing `folder` publishes another release. Names in `missing` are not found. */
export async function startHost(folder) {
  const host = { folder, missing: /$^/, served: [] };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, host.url);
    const name = pathname.startsWith(PATH) && (pathname.slice(PATH.length) || "index.html");
    const isThere = name && !host.missing.test(name);
    const content = isThere && (await readFile(join(host.folder, name)).catch(() => false));
    if (!content) return response.writeHead(404).end();
    host.served.push(name);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type }).end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}${PATH}`;
  host.close = () => (server.close(), server.closeAllConnections());
  return host;
}
