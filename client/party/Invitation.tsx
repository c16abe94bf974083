// The game's address as a QR code, for a friend's camera.
import type { JSX } from "solid-js";
import { text as gameText } from "../text/game";
import { text } from "../text/party";
import { Button, Dialog } from "../ui/parts";
import "./styles";

export function Invitation(props: { code: JSX.Element; onClose: () => void }) {
  return (
    <Dialog title={text().invitation.pointCamera} onClose={props.onClose}>
      <div class="party column centre invite">
        {props.code}
        <p class="small muted">{text().invitation.sameNetwork}</p>
      </div>
      <Button onClick={props.onClose}>{gameText().lobby.close}</Button>
    </Dialog>
  );
}
