// A phone that joins a network fetches a known address to see whether it has internet. Any other answer than the
// expected one makes it show that answer in a small browser of its own, which often lacks WebSocket and storage.

import { html } from "../http/responses";
import type { Request, Response } from "../http/types";
import { frozen } from "../shared/frozen";

const PROBES = frozen([
  // Android and Chrome OS
  "/generate_204",
  "/gen_204",
  "/generate204",
  // Apple
  "/hotspot-detect.html",
  "/library/test/success.html",
  // Windows
  "/connecttest.txt",
  "/ncsi.txt",
  "/redirect",
  "/fwlink",
  "/fwlink/",
  // Firefox
  "/canonical.html",
  "/success.txt",
  // GNOME and Kindle
  "/check_network_status.txt",
  "/kindle-wifi/wifistub.html",
]);

export function isProbe({ path }: Request): boolean {
  return PROBES.includes(path);
}

/** The one piece of Russian outside the page: it must arrive in one request, and work with no script. */
export function portalPage({ method }: Request, address: string): Response | undefined {
  if (method !== "GET") return undefined;
  return html(`<!doctype html><html lang="ru"><meta name="viewport" content="width=device-width,initial-scale=1">\
<title>Лабиринт 32</title><link rel="icon" href="data:,"><style>body{max-width:38em;margin:auto;padding:0 1em;\
background:#120d24;color:#fff4dc;font:16px/1.4 system-ui;text-align:center}a{display:block;padding:.5em;\
border:3px solid;color:#ffe14d;font-weight:700;text-decoration:none}#a{background:#ffe14d;color:#120d24;\
border:0;font-size:2em}</style><main><h1>Лабиринт 32</h1><p>Чтобы играть, откройте в обычном браузере:</p>\
<a id="a" href="http://${address}/">${address}</a><p>Интернета здесь нет, так и задумано. Если телефон спросит, \
останьтесь в этой сети. Адрес не открывается? Выключите мобильные данные.</p>\
<a href="http://${address}/setup">Подключить к домашней сети</a></main></html>`);
}
