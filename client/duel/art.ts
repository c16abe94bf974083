import type { Art } from "../art/sprite";

export const SPARK: Art = `
  .....o|
  .....y|
  .o..oy|
  ..y.yw|
  ...yww|
  oyywww|
  ...yww|
  ..y.yw|
  .o..oy|
  .....y|
  .....o|`;
