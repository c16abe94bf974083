declare module "text/decoder" {
  const TextDecoder: new () => { decode(bytes: Uint8Array): string };
  export default TextDecoder;
}
