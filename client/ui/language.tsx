// Which language the page speaks. The default is the owner's, which comes as a cookie, or Russian, whatever the browser prefers.
import { createRenderEffect, createRoot, Show } from "solid-js";
import type { Language } from "../../modules/protocol/setup";
import { readStored, writeStored } from "../storage";
import { language, loadText } from "../text/catalogue";
import { text } from "../text/game";
import { OFFERS } from "../text/languages";
import { watchingForUpdate } from "../update";
import { title } from "./title";
import { showToast } from "./toast";

const address = () => new URL(location.href);
const isLanguage = (name: unknown): name is Language => Object.keys(OFFERS).some((it) => it === name);

/** Resolves once the words of the language that was asked for have come, or have failed to and left it Russian. */
export async function startLanguage(): Promise<void> {
  const chosen = [address().searchParams.get("lang"), readStored("language")].find(isLanguage);
  if (chosen) writeStored("language", chosen);
  const wanted = chosen ?? /maze32\.language=(\w+)/.exec(document.cookie)?.[1];
  if (isLanguage(wanted)) await loadText(wanted).catch(() => undefined);
  // Another page may have changed it while this one was in the back-forward cache.
  addEventListener("pageshow", ({ persisted }) => {
    const stored = readStored("language");
    if (persisted && isLanguage(stored)) choose(stored);
  });
  createRoot(() =>
    createRenderEffect(() => {
      document.documentElement.lang = language();
      document.title = title();
    }),
  );
}

function choose(wanted: Language): void {
  writeStored("language", wanted);
  const url = address();
  // Update `?lang`, or a reload would bring the old language back.
  if (url.searchParams.has("lang")) {
    url.searchParams.set("lang", wanted);
    history.replaceState(history.state, "", url.href);
  }
  watchingForUpdate(loadText(wanted)).then(
    () => showToast(),
    () => showToast({ text: text().loading.failed, tone: "bad" }),
  );
}

/** With `inviting`, a browser that does not list Russian gets the full "In English" until a language is chosen. */
export function LanguageSwitch(props: { inviting?: boolean }) {
  const other = () => (language() === "ru" ? "en" : "ru");
  const invites = () =>
    props.inviting &&
    other() === "en" &&
    !readStored("language") &&
    !navigator.languages.some((it) => /^ru\b/i.test(it));
  return (
    <button
      type="button"
      class="button small language"
      classList={{ primary: invites() }}
      lang={other()}
      aria-label={`${OFFERS[other()].name}, ${OFFERS[other()].code}`}
      title={OFFERS[other()].name}
      onClick={() => choose(other())}
    >
      <Show when={invites()} fallback={OFFERS[other()].code}>
        {OFFERS.en.name}
      </Show>
    </button>
  );
}
