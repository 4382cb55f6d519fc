// Serves the built page on this machine, compressed as a host would: node web/serve.js FOLDER [PORT]

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".mp3": "audio/mpeg",
};

/**
 * @param {string} folder
 * @param {number} port With 0 it takes any that is free.
 * @returns {Promise<import("node:http").Server>}
 */
export function serve(folder, port) {
  /** @type {Map<string, {plain: Buffer, packed: Buffer}>} */
  const cache = new Map();
  const server = createServer(async (request, response) => {
    const path = normalize((request.url ?? "/").split("?")[0]).replace(/\/$/, "/index.html");
    const plain = path.startsWith("/") ? await readFile(join(folder, path)).catch(() => null) : null;
    if (!plain) {
      response.writeHead(404).end();
      return;
    }
    const known = cache.get(path);
    const packed = known?.plain.equals(plain) ? known.packed : gzipSync(plain);
    cache.set(path, { plain, packed });
    const takesGzip = String(request.headers["accept-encoding"]).includes("gzip");
    response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
    response.writeHead(200, takesGzip ? { "Content-Encoding": "gzip" } : {}).end(takesGzip ? packed : plain);
  });
  return new Promise((resolve) => server.listen(port, "127.0.0.1", () => resolve(server)));
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const port = Number(process.argv[3] ?? 8080);
  await serve(process.argv[2], port);
  console.log(`Starhoard is at http://localhost:${port}/`);
}
