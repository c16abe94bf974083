// A chunk's words in the chosen language. Russian comes with the chunk, and any other language on demand.
import { createSignal } from "solid-js";

/** Name another here, and the type check lists each catalogue that lacks it. */
export type Language = "ru";

type Load<Text> = () => Promise<{ default: Text }>;

let chosen: Language = "ru";
const catalogues: (() => Promise<void>)[] = [];

/** The Russian gives the shape, which a translation must fill. Read the result where it is shown, as any signal. */
export function catalogue<Text>(
  russian: Text,
  translations: Record<Exclude<Language, "ru">, Load<NoInfer<Text>>>,
): () => Text {
  const [text, setText] = createSignal(russian);
  const sources: Record<Language, Load<Text>> = { ru: async () => ({ default: russian }), ...translations };
  const follow = async () => {
    const wanted = chosen;
    const loaded = await sources[wanted]();
    if (wanted === chosen) setText(() => loaded.default);
  };
  catalogues.push(follow);
  return text;
}

/** Brings every catalogue that the page has so far into a language: by default, the one chosen last. */
export async function loadText(language = chosen): Promise<void> {
  chosen = language;
  await Promise.all(catalogues.map((follow) => follow()));
}
