// A chunk's words in the chosen language. Russian comes with the chunk, and any other language on demand.
import { batch, createSignal } from "solid-js";
import type { Language } from "../../modules/protocol/setup";

type Load<Text> = () => Promise<{ default: Text }>;

const [language, setLanguage] = createSignal<Language>("ru");
/** The language that is on the screen. */
export { language };

let chosen = language();
/** Each fetches its words in a language, and returns what shows them. */
const catalogues: ((wanted: Language) => Promise<() => void>)[] = [];

/** The Russian gives the shape, which a translation must fill. Read the result where it is shown, as any signal. */
export function catalogue<Text>(
  russian: Text,
  translations: Record<Exclude<Language, "ru">, Load<NoInfer<Text>>>,
): () => Text {
  const [text, setText] = createSignal(russian);
  catalogues.push(async (wanted) => {
    const words = wanted === "ru" ? russian : (await translations[wanted]()).default;
    return () => setText(() => words);
  });
  return text;
}

/**
 * Brings every catalogue that the page has so far into a language: by default, the one chosen last. They change
 * together or not at all.
 */
export async function loadText(wanted = chosen): Promise<void> {
  chosen = wanted;
  try {
    const changes = await Promise.all(catalogues.map((load) => load(wanted)));
    if (wanted !== chosen) return await loadText();
    batch(() => {
      for (const change of changes) change();
      setLanguage(wanted);
    });
  } catch (error) {
    if (wanted === chosen) chosen = language();
    throw error;
  }
}

/** A chunk, once the catalogues that came with it are in the chosen language. */
export async function withText<Code>(chunk: Promise<Code>): Promise<Code> {
  const code = await chunk;
  await loadText();
  return code;
}
