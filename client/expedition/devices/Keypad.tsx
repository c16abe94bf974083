import { Icon } from "../../ui/parts";
import { ERASE } from "../art/icons";
import { deviceSignal, scene } from "../journal";
import { Key } from "../keys";
import { text } from "../text";
import type { DeviceProps } from "./device";

const LENGTH = 4;

export function Keypad(props: DeviceProps) {
  const [code, setCode] = deviceSignal("code", "");
  const enter = () => {
    props.work(code());
    setCode("");
  };
  const digitKey = (digit: string) => (
    <Key class="rapid" shortcut={digit} off={props.off} onPress={() => setCode((code() + digit).slice(0, LENGTH))}>
      {digit}
    </Key>
  );
  return (
    <div class="keypad">
      <output class="readout" classList={{ bad: scene().jammed }} aria-label={text().keypad.code}>
        {scene().jammed ? text().keypad.jammed : [...code().padEnd(LENGTH, "_")].join(" ")}
      </output>
      {[..."123456789"].map(digitKey)}
      <Key
        class="rapid"
        label={text().keypad.erase}
        shortcut="Backspace"
        off={props.off || !code()}
        onPress={() => setCode(code().slice(0, -1))}
      >
        <Icon of={ERASE} />
      </Key>
      {digitKey("0")}
      <Key class="urged small" shortcut="Enter" off={props.off || code().length < LENGTH} onPress={enter}>
        {text().actions.enter}
      </Key>
    </div>
  );
}
