// The game's address as a QR code, for a friend's camera.
import { QrCode } from "../chunks";
import { text as gameText } from "../text/game";
import { text } from "../text/party";
import { Button, Dialog } from "../ui/parts";
import "./styles";

export function Invitation(props: { address: string; onClose: () => void }) {
  return (
    <Dialog title={text().invitation.pointCamera} onClose={props.onClose}>
      <div class="party column centre invite">
        <QrCode text={props.address} />
        <p class="small muted">{text().invitation.sameNetwork}</p>
      </div>
      <Button onClick={props.onClose}>{gameText().lobby.close}</Button>
    </Dialog>
  );
}
