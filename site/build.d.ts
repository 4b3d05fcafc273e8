// What `npm run site` generates, so that the types can be checked without building it.

declare module "#wasm/*.js" {
  export function initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
  export function answer(name: string, body: Uint8Array): string;
  export function installBook(text: string): void;
}

declare module "*.wasm?url" {
  const url: string;
  export default url;
}

interface ImportMeta {
  /** `build/bundle.js` defines these. */
  env: { ROOMS_SERVER: string };
}
