import { For, Show } from "solid-js";
import { REGIONS } from "../art/grounds";
import { heroArt } from "../art/heroes";
import { Reveal } from "../chunks";
import { forgetMatch, other, phase, seatOf, send, type Ending } from "../net/store";
import { play, TUNES } from "../sound";
import { anyOf, clock, nameOf } from "../text";
import { ICONS } from "../ui/icons";
import { Button, MuteButton, Sprite } from "../ui/parts";
import { Toast } from "../ui/toast";
import { Versus } from "./Versus";

const CROWN = "y...y...y yy.yyy.yy yyyyryyyy YYYYYYYYY";
const CLOUD = "...sss.ss... .ssssssssss. SSSSSSSSSSSS . ..b..b..b... .b..b..b....";

const BOASTS = ["Минотавр аплодирует стоя.", "Свобода! И никаких стен.", "Ариадна просит автограф."];
const COMFORTS = ["Зато вы осмотрели все тупики.", "Стены будут по вам скучать.", "Это была разведка."];

function verdict({ winner, slot, reason, players }: Ending): [title: string, fact: string, joke: string] {
  if (reason === "network")
    return ["Матч прерван", "Плата переходит в другую сеть.", "Подключитесь к ней и возвращайтесь."];
  if (reason === "timeout") return ["Ничья", "Связь не вернулась за минуту.", "Победил роутер."];
  if (!winner) return ["Ничья", "Вы вышли одновременно!", "Так и застряли в дверях."];
  if (winner === slot) return ["Победа!", reason === "exit" ? "Вы на свободе." : "Соперник сдался.", anyOf(BOASTS)];
  // The marks keep a right-to-left name from reordering the sentence.
  const fact = reason === "exit" ? `\u2068${nameOf(players?.[winner - 1])}\u2069 уже на свободе.` : "Вы сдались.";
  return ["Поражение", fact, anyOf(COMFORTS)];
}

function Confetti() {
  const colours = Object.values(REGIONS).map(({ wall }) => wall);
  return (
    <div class="confetti">
      <For each={[...colours, ...colours, ...colours, ...colours]}>
        {(background) => <i style={{ background, left: `${Math.random() * 100}%`, "--lag": Math.random() }} />}
      </For>
    </div>
  );
}

export function Result(props: { ending: Ending }) {
  const { winner, replay, duration } = props.ending;
  const slot = props.ending.slot ?? 1;
  const won = winner === slot;
  const [title, fact, joke] = verdict(props.ending);
  play(won ? TUNES.victory : winner ? TUNES.defeat : TUNES.meeting);

  const asked = () => seatOf(slot)?.rematch;
  const challenged = () => seatOf(other(slot))?.rematch && !seatOf(other(slot))?.bot;
  const toLobby = () => {
    if (phase() === "result") send({ t: "lobby" });
    forgetMatch();
  };

  return (
    <main class={`screen result p${slot} ${won ? "won" : ""}`}>
      <header class="row">
        <Versus />
        <MuteButton />
      </header>
      <section class="column centre verdict">
        <div class={`column centre figure ${won ? "bob" : ""}`}>
          <Show when={winner}>
            <Sprite art={won ? CROWN : CLOUD} />
          </Show>
          <Sprite art={heroArt(slot)} owner={slot} />
        </div>
        <h1 class="pop" role="alert">
          {title}
        </h1>
        <p>
          {fact} Время: {clock(duration)}
        </p>
        <p class="small muted">{joke}</p>
      </section>
      <div class="column reveal-box">{replay !== null && <Reveal replay={replay} slot={slot} />}</div>
      <footer class="column">
        <p class="small row centre good" role="status">
          {phase() !== "result" ? "Соперник вышел из матча" : challenged() ? "Соперник требует реванша!" : ""}
        </p>
        <div class="row">
          <Button class={phase() === "result" ? "" : "primary grow"} onClick={toLobby}>
            В лобби
          </Button>
          <Show when={phase() === "result"}>
            <Button class="primary grow" icon={ICONS.again} disabled={asked()} onClick={() => send({ t: "rematch" })}>
              {asked() ? "Ждём ответа" : "Реванш"}
            </Button>
          </Show>
        </div>
      </footer>
      <Show when={won}>
        <Confetti />
      </Show>
      <Toast />
    </main>
  );
}
