// Debian's nginx as a proxy that ends TLS, on loopback, with a certificate made for the occasion.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { ROOT } from "../../host/paths";
import { findProgram, unpackAsRoot } from "../../scripts/programs";

const UNPACKED = join(ROOT, "build", "nginx");

export function findNginx() {
  const own = join(UNPACKED, "usr/sbin/nginx");
  const find = () => findProgram(["nginx"]) ?? ["/usr/sbin/nginx", own].find((path) => existsSync(path));
  if (!find()) unpackAsRoot("nginx", UNPACKED);
  return find();
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** `directives` say what the proxy does with Host. */
export async function startProxy(nginx, server, directives) {
  const folder = mkdtempSync(join(tmpdir(), "maze32-nginx-"));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -keyout key.pem -out cert.pem";
  const subject = "-subj /CN=localhost -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", `${request} ${subject}`.split(" "), { cwd: folder, stdio: "pipe" });
  const port = await freePort();
  const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${spools.join(" ")}
      server {
        listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;
        proxy_set_header X-Forwarded-For $remote_addr; proxy_set_header X-Forwarded-Proto $scheme; ${directives}
        location / { proxy_pass ${server.url}; }
        location /ws { proxy_pass ${server.url}; proxy_http_version 1.1; }
      }
    }`,
  );
  const child = spawn(nginx, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  const ended = once(child, "close");
  const knock = async (socket = connect(port, "127.0.0.1")) => (await once(socket, "connect"), socket.destroy());
  await vi.waitFor(knock, { timeout: 30_000 });
  const certificate = join(folder, "cert.pem");
  return {
    url: `https://127.0.0.1:${port}`,
    certificate,
    ca: readFileSync(certificate),
    async stop() {
      child.kill();
      await ended;
      rmSync(folder, { recursive: true });
    },
  };
}
