declare module "file" {
  export class File {
    constructor(path: string, write?: boolean);
    readonly length: number;
    position: number;
    read(type: ArrayBufferConstructor, count: number): ArrayBuffer;
    write(bytes: ArrayBuffer): void;
    close(): void;
    static delete(path: string): boolean;
    static exists(path: string): boolean;
    static rename(path: string, to: string): boolean;
  }
  export const Iterator: new (path: string) => Iterable<{ name: string; length?: number }>;
}
