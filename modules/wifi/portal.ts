// A phone that joins a network fetches a known address to see whether it has internet. Any other answer than the
// expected one makes it show that answer in a small browser of its own, which often lacks WebSocket and storage.

import { addressLink, linkWords, smallPage } from "../http/small-page";
import type { Request, Response } from "../http/types";
import type { Language } from "../protocol/setup";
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

export function portalPage({ method }: Request, address: string, language?: Language): Response | undefined {
  if (method !== "GET") return undefined;
  return smallPage(
    `<p>Чтобы играть, откройте в обычном браузере:<p lang=en>To play, open this in your usual browser:\
</p>${addressLink(`http://${address}`)}<p>Интернета здесь нет, так и задумано: останьтесь в этой сети. \
Не открывается? Выключите мобильные данные.<p lang=en>No internet here, by design: stay on this network. \
No luck? Turn mobile data off.</p>\
<a href="http://${address}/setup">${linkWords("Подключить к домашней сети", "Join a home network")}</a>`,
    language,
  );
}
