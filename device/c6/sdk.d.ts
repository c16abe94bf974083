// The parts of the Moddable SDK that only the board uses, so that types check with no SDK installed.

declare module "file" {
  export const System: { info(): { used: number; total: number } };
}

declare module "embedded:storage/key-value" {
  export interface Storage {
    read(key: string): ArrayBuffer | undefined;
    write(key: string, value: Uint8Array): void;
    delete(key: string): void;
  }
  const keyValue: { open(options: { path: string }): Storage };
  export default keyValue;
}
