import "./polyfills";
import { createEffect, createMemo, type Component } from "solid-js";
import { render } from "solid-js/web";
import { History, Setup } from "./chunks";
import { keepSeatWhileAway } from "./net/seat";
import { connection, phase, role } from "./net/store";
import { Game } from "./screens/Game";
import { keepSoundOn } from "./sound";
import { guardPresses } from "./ui/guard";
import { startLanguage } from "./ui/language";
import { followLevels } from "./ui/levels";
import { followUpdates, lookForUpdate } from "./update";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/screens.css";
import "./styles/running.css";

const PAGES: Partial<Record<string, Component>> = { setup: Setup, history: History };
const Page = PAGES[location.pathname.replace(/\//g, "")] ?? Game;

const inMatch = () => role() !== "guest" && ["countdown", "running", "paused"].includes(phase() ?? "");

function App() {
  // An update restarts the server, so a page that connects again may be out of date.
  let connections = 0;
  createEffect(() => connection() === "online" && connections++ > 0 && lookForUpdate());
  followUpdates(createMemo(inMatch));
  return <Page />;
}

if (Page !== Game) keepSeatWhileAway();
keepSoundOn();
guardPresses();
followLevels();
void startLanguage().then(() => render(App, document.body));
