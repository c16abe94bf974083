import type { Art } from "./sprite";

export const CROWN: Art = "y...y...y yy.yyy.yy yyyyryyyy YYYYYYYYY";
