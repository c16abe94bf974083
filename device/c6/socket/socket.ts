// The SDK's TCP class, guarded against lwIP's task. The manifest builds this as `embedded:io/socket/tcp`, so the
// SDK's Listener and WebSocket use it too. socket.c says what it prevents.
import LwipTCP from "lwip/tcp";

/** Keeps lwIP's task from running until `resumeNetwork`, unless XS waits for something. */
const pauseNetwork = native<() => void>("xs_socket_pause_network");
const resumeNetwork = native<() => void>("xs_socket_resume_network");

export default class TCP extends LwipTCP {
  /** Taking over a connection with `from` frees the old record while lwIP's callbacks still point at it. */
  constructor(...options: unknown[]) {
    pauseNetwork();
    try {
      super(...options);
    } finally {
      resumeNetwork();
    }
  }

  /** Reading unlinks buffers from the list that lwIP's task appends to, with no lock. */
  override read(...target: unknown[]): unknown {
    pauseNetwork();
    try {
      return super.read(...target);
    } finally {
      resumeNetwork();
    }
  }
}
