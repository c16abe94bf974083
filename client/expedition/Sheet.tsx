import type { JSX } from "solid-js";
import { Dialog } from "../ui/parts";
import { Key, pressByKeyboard } from "./keys";
import { text } from "./text";

/** A dialog whose buttons have keys of their own. `beside` shares the row of the one that closes it. */
export function Sheet(props: { title: string; onClose: () => void; beside?: JSX.Element; children: JSX.Element }) {
  function Close() {
    pressByKeyboard();
    return (
      <Key class="small" onPress={props.onClose}>
        {text().buttons.close}
      </Key>
    );
  }
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      {props.children}
      <div class="others">
        {props.beside}
        <Close />
      </div>
    </Dialog>
  );
}
