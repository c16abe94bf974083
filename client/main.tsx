import type { Component } from "solid-js";
import { render } from "solid-js/web";
import { History, Setup } from "./chunks";
import { keepSeatWhileAway } from "./net/seat";
import { Game } from "./screens/Game";
import { wakeSoundOnGestures } from "./sound";
import { guardPresses } from "./ui/guard";
import { startLanguage } from "./ui/language";
import { followLevels } from "./ui/levels";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/screens.css";
import "./styles/running.css";

const PAGES: Partial<Record<string, Component>> = { setup: Setup, history: History };
const Page = PAGES[location.pathname.replace(/\//g, "")] ?? Game;

if (Page !== Game) keepSeatWhileAway();
wakeSoundOnGestures();
guardPresses();
followLevels();
void startLanguage().then(() => render(() => <Page />, document.body));
