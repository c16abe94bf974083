import { createMemo } from "solid-js";
import { encode } from "uqr";
import { text } from "../text/big-screen";

/** Dark on light with a quiet margin, whatever the theme, or cameras would not read it. */
export function QrCode(props: { text: string; label?: string }) {
  const code = createMemo(() => encode(props.text, { ecc: "M", border: 3 }));
  const path = () =>
    code()
      .data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
      .join("");
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${code().size} ${code().size}`}
      role="img"
      aria-label={props.label ?? text().joining.gameCode}
      shape-rendering="crispEdges"
    >
      <rect width={code().size} height={code().size} fill="#fff" />
      <path d={path()} fill="#000" />
    </svg>
  );
}
