import { createSignal, Show, type Component } from "solid-js";
import { withText } from "../text/catalogue";
import { text } from "../text/game";
import { watchingForUpdate } from "../update";
import { ICONS } from "./icons";
import { Button } from "./parts";

/** A browser remembers a failed import, so only a reload can try it again. */
export function LoadFailure() {
  return (
    <div class="column centre grow" role="alert">
      <p>{text().loading.failed}</p>
      <Button icon={ICONS.again} onClick={() => location.reload()}>
        {text().loading.again}
      </Button>
    </div>
  );
}

export const Loading = () => <p class="row centre blink loading">{text().loading.wait}</p>;

/** Adds a chunk's style sheets to the document for good. The module that imports them with `?inline` calls it once. */
export function addStyles(...sheets: string[]): void {
  document.head.appendChild(document.createElement("style")).textContent = sheets.join("");
}

interface Chunk<Code> {
  /** Undefined until it has come, with its words. */
  code: () => Code | undefined;
  failed: () => boolean;
  fetch: () => void;
}

export function chunk<Code>(load: () => Promise<Code>): Chunk<Code> {
  const [code, setCode] = createSignal<Code>();
  const [failed, setFailed] = createSignal(false);
  async function fetchCode(): Promise<void> {
    const loaded = await watchingForUpdate(withText(load()));
    setCode(() => loaded);
  }
  return {
    code,
    failed,
    fetch() {
      setFailed(false);
      fetchCode().catch(() => setFailed(true));
    },
  };
}

/** A component whose chunk is fetched when it is first shown, unless it has come already. */
export function lazyComponent<Code, Props extends object>(
  { code, failed, fetch }: Chunk<Code>,
  pick: (code: Code) => Component<Props>,
): Component<Props> {
  return (props) => {
    if (!code()) fetch();
    return (
      <Show when={code()} keyed fallback={failed() ? <LoadFailure /> : <Loading />}>
        {(loaded) => pick(loaded)(props)}
      </Show>
    );
  };
}
