import { createSignal, Show, type Component } from "solid-js";
import { ICONS } from "./icons";
import { Button } from "./parts";

/** A browser remembers a failed import, so only a reload can try it again. */
export function LoadFailure() {
  return (
    <div class="column centre grow" role="alert">
      <p>Не удалось загрузить. Проверьте связь.</p>
      <Button icon={ICONS.again} onClick={() => location.reload()}>
        Ещё раз
      </Button>
    </div>
  );
}

/** A component whose code is fetched when it is first shown. `meanwhile` is told when that begins. */
export function later<Props extends object>(
  load: () => Promise<Component<Props>>,
  meanwhile?: (loading: Promise<unknown>) => void,
): Component<Props> {
  const [loaded, setLoaded] = createSignal<Component<Props>>();
  const fetchCode = () =>
    load().then(
      (Loaded) => setLoaded(() => Loaded),
      () => setLoaded(() => LoadFailure),
    );
  return (props) => {
    if (!loaded()) {
      const loading = fetchCode();
      meanwhile?.(loading);
    }
    return (
      <Show when={loaded()} keyed fallback={<p class="row centre blink loading">Загрузка…</p>}>
        {(Loaded) => Loaded(props)}
      </Show>
    );
  };
}
