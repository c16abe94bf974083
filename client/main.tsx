import { Show } from "solid-js";
import { render } from "solid-js/web";
import { History, Observer, Setup } from "./chunks";
import { connect, role, send } from "./net/store";
import { wakeSoundOnGestures } from "./sound";
import "./styles/tokens.css";
import "./styles/base.css";
import { Button } from "./ui/parts";

function Game() {
  connect();
  return (
    <Show
      when={role() === "observer"}
      fallback={<Button onClick={() => send({ t: "join", role: "observer" })}>Смотреть</Button>}
    >
      <Observer />
    </Show>
  );
}

const Page = { "/setup": Setup, "/history": History }[location.pathname.replace(/\/$/, "")] ?? Game;

wakeSoundOnGestures();
render(() => <Page />, document.body);
