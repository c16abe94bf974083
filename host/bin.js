#!/usr/bin/env node
import { register } from "tsx/esm/api";

// The settings of a project that has installed this one must not change how it is compiled.
register({ tsconfig: false });
await import(new URL("main.ts", import.meta.url).href);
