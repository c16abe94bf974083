/**
 * Chromium rebuilds all its layers after a transform changes, unless that transform has an animation pending (Blink,
 * paint_property_tree_builder.cc, DirectlyUpdateCcTransform). So add an animation that never starts.
 */
export function markAsMoving(layer: HTMLElement): void {
  layer.animate({ transform: ["none", "none"] }, { delay: 1, duration: 1 }).pause();
}
