import "./polyfills";
import { createEffect, createMemo, type Component } from "solid-js";
import { render } from "solid-js/web";
import { History, Setup } from "./chunks";
import { connection, phase, role, shownScreen } from "./net/store";
import { SeatKeeper } from "./party/SeatKeeper";
import { Game } from "./screens/Game";
import { keepSoundOn } from "./sound";
import { guardPresses } from "./ui/guard";
import { closeKeyboardOnSubmit } from "./ui/keyboard";
import { startLanguage } from "./ui/language";
import { followLevels, holdLevel } from "./ui/levels";
import { zoomOutWhile } from "./ui/zoom";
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
  zoomOutWhile(() => role() === "player" && inMatch());
  // A thumb that is ready to swipe may set off the back gesture, which would call the match off.
  createEffect(() => shownScreen() === "countdown" && holdLevel("countdown"));
  return [<Page />, Page !== Game && <SeatKeeper />];
}

keepSoundOn();
guardPresses();
closeKeyboardOnSubmit();
followLevels();
void startLanguage().then(() => render(App, document.body));
