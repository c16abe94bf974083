// The pages that the server writes itself. The language that a guest chose is known only to their browser, so each
// says everything in Russian and then in English, and a line of script hides what the guest does not need. A refusal must
// fit in one segment.
import type { Language } from "../protocol/setup";
import { frozen } from "../shared/frozen";
import { html, withHeaders } from "./responses";
import type { Response } from "./types";

const RUSSIAN_TITLE = "Лабиринт 32";
const ENGLISH_TITLE = "Maze 32";

/**
 * Leaves the language in the address or the one that the game remembers; or else the owner's, or Russian if the browser
 * reads it. With no storage the page stays as it was sent: in English for an owner who chose that, or in both.
 */
function choice(english: boolean): string {
  const otherwise = english ? '"en"' : '/ru/.test(navigator.languages)&&"ru"';
  const other = english ? `"ru")d.title=h.innerText="${RUSSIAN_TITLE}"` : `"en")d.title=h.innerText="${ENGLISH_TITLE}"`;
  return `<script>d=document;l=d.body.className=d.URL.split("lang=")[1]||localStorage["maze32.language"]||\
${otherwise};if(l==${other}</script>`;
}

/** The words of a link, in both languages. */
export function linkWords(russian: string, english: string): string {
  return `<b>${russian}</b> <b lang=en>${english}</b>`;
}

export function smallPage(content: string, language: Language | undefined, status = 200): Response {
  const english = language === "en";
  const title = english ? ENGLISH_TITLE : RUSSIAN_TITLE;
  return html(
    `<!doctype html><html lang=ru><meta name=viewport content="width=device-width"><title>${title}</title>\
<link rel=icon href=data:,><style>body{max-width:50em;margin:auto;padding:0 1em;background:#120d24;color:#fff4dc;\
font:16px/1.4 system-ui;text-align:center}a{display:block;padding:.5em;border:3px solid;color:#ffe14d}\
#a{background:#ffe14d;color:#120d24;font-size:2em}\
.en p:not([lang]),.en b:not([lang]),.ru [lang]{display:none}</style>\
${english ? "<body class=en>" : ""}<main><h1 id=h>${title}</h1>${content}${choice(english)}</html>`,
    status,
  );
}

/** The large button that leads to the game at its numeric address. */
export function addressLink(address: string): string {
  return `<a id=a href="${address}/">${address.slice("http://".length)}</a>`;
}

const HOME = `<a href="/">${linkWords("К игре", "To the game")}</a>`;
const AGAIN = `<a href="">${linkWords("Ещё раз", "Try again")}</a>`;

const FOREIGN =
  '<p>Под этим именем игра не открывается. Её адрес:<p lang="en">The game does not open under this name. \
Its address is:</p>';
const COOKIES =
  '<p>Браузер прислал слишком много cookie. Удалите их для этого адреса или откройте приватную вкладку.\
<p lang="en">The browser sent too many cookies. Clear them for this address, or use a private tab.</p>';
const MISSING = '<p>Здесь ничего нет.<p lang="en">There is nothing here.</p>';
const BUSY = '<p>Сейчас не получилось. Попробуйте через минуту.<p lang="en">That did not work. Try in a minute.</p>';
const STRANGE = '<p>Так эта страница не открывается.<p lang="en">This page cannot be opened that way.</p>';

const WORDS = frozen<Readonly<Record<number, string | undefined>>>({
  403: FOREIGN,
  404: MISSING,
  408: BUSY,
  431: COOKIES,
  500: BUSY,
  503: BUSY,
});

/** Turns a refusal's line of text into a page with a link to the game, and leaves any other response as it is. */
export function refusalPage(response: Response, address: () => string, language?: Language): Response {
  const { status, headers, body } = response;
  if (status < 400 || typeof body !== "string" || !headers["Content-Type"]?.startsWith("text/plain")) return response;
  const words = WORDS[status] ?? STRANGE;
  const elsewhere = words === FOREIGN && address();
  const way = elsewhere ? addressLink(elsewhere) : words === BUSY || words === COOKIES ? AGAIN : HOME;
  // The line is one of the server's own, and never quotes the request.
  const page = smallPage(`${words}${way}<p lang="en"><small>${status}: ${body}</small></p>`, language, status);
  return withHeaders({ ...page, headers }, page.headers);
}
