import { createSignal, Show, type Component } from "solid-js";
import { loadText } from "../text/catalogue";
import { text } from "../text/game";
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

/** A component whose code is fetched when it is first shown. */
export function later<Props extends object>(load: () => Promise<Component<Props>>): Component<Props> {
  const [loaded, setLoaded] = createSignal<Component<Props>>();
  async function fetchCode(): Promise<void> {
    try {
      const Loaded = await load();
      await loadText();
      setLoaded(() => Loaded);
    } catch {
      setLoaded(() => LoadFailure);
    }
  }
  return (props) => {
    if (!loaded()) void fetchCode();
    return (
      <Show when={loaded()} keyed fallback={<Loading />}>
        {(Loaded) => Loaded(props)}
      </Show>
    );
  };
}
