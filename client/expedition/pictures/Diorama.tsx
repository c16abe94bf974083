import { onCleanup } from "solid-js";
import type { Slot } from "../../../modules/protocol/things";
import { contextOf } from "../../art/sprite";
import { reducedMotion } from "../../ui/parts";
import { Brush } from "./brush";

const FRAME_MS = 30;

interface DioramaProps {
  slot: Slot;
  /** The art pixels that must be in sight. The picture shows more along the side that has room. */
  width: number;
  height: number;
  label: string;
  paint: (brush: Brush) => void;
}

/** An animated picture that fills its box. */
export function Diorama(props: DioramaProps) {
  const canvas = (<canvas class="diorama" role="img" aria-label={props.label} />) as HTMLCanvasElement;
  const pen = contextOf(canvas);
  let box = { width: 0, height: 0 };
  let paintedAt = -Infinity;

  const sizes = new ResizeObserver(([entry]) => (box = entry?.contentRect ?? box));
  sizes.observe(canvas);

  let frame = requestAnimationFrame(function paint(now) {
    frame = requestAnimationFrame(paint);
    if (now - paintedAt < FRAME_MS || !box.width || !box.height) return;
    paintedAt = now;
    const zoom = Math.min(box.width / props.width, box.height / props.height);
    const [width, height] = [Math.round(box.width / zoom), Math.round(box.height / zoom)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.save();
    pen.translate(width >> 1, height >> 1);
    props.paint(new Brush(pen, props.slot, reducedMotion.matches ? 0 : now));
    pen.restore();
  });
  onCleanup(() => {
    cancelAnimationFrame(frame);
    sizes.disconnect();
  });
  return canvas;
}
