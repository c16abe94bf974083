// The parts of the Moddable SDK that only the board uses, so that types check with no SDK installed.

declare module "file" {
  export const System: { info(): { used: number; total: number } };
}

declare module "lwip/tcp" {
  export default class TCP {
    constructor(...options: unknown[]);
    read(...target: unknown[]): unknown;
  }
}
