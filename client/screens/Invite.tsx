import { Show } from "solid-js";
import { QrCode } from "../chunks";
import { lobby } from "../net/store";
import { Invitation } from "../party/lazy";
import { text } from "../text/game";
import { invitationTo } from "../ui/invitation";
import { createLevel } from "../ui/levels";
import { Button } from "../ui/parts";

export const invitation = () => invitationTo(lobby()?.address);

/** A button that shows the game's address as a QR code, if others can open it. */
export function Invite() {
  const [shown, setShown] = createLevel("invite");
  return (
    <>
      <Show when={invitation()}>
        <Button class="small" onClick={() => setShown(true)}>
          {text().lobby.invite}
        </Button>
      </Show>
      <Show when={shown()}>
        <Invitation code={<QrCode text={invitation() ?? ""} />} onClose={() => setShown(false)} />
      </Show>
    </>
  );
}
