// Keeps a running game independent of the terminal from which it was started.
import { closeSync, createWriteStream, fstatSync } from "node:fs";
import { isatty } from "node:tty";
import type { Log } from "../modules/ports";

const [INPUT, OUTPUT, ERRORS] = [0, 1, 2];

/** `console.log` waits for a terminal, so a stray Ctrl+S would freeze every player. A file stream waits on another thread. */
export function printer(): Log {
  if (!isatty(OUTPUT)) return console.log;
  const terminal = createWriteStream("", { fd: OUTPUT, autoClose: false }).on("error", () => undefined);
  return (line) => void (terminal.writable && terminal.write(`${line}\n`));
}

/** Lets the server be left running, by `nohup` or `disown`, when its window closes. */
export function allowDetaching(): void {
  // Node undoes what `nohup` has set, so a server that writes to a file, as under `nohup`, ignores a hang-up itself.
  // One that writes to a terminal or a pipe ends with the window.
  const output = fstatSync(OUTPUT);
  if (output.isFile() || (output.isCharacterDevice() && !isatty(OUTPUT))) process.on("SIGHUP", () => undefined);

  // As it exits, Node restores each terminal that it still has open, and crashes if one has gone.
  const terminals = [INPUT, OUTPUT, ERRORS].filter((file) => isatty(file));
  process.on("exit", () => {
    for (const file of terminals) if (!isatty(file)) closeSync(file);
  });
}
