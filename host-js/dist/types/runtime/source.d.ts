export type Source = string | URL | ArrayBuffer | ArrayBufferView | Response | WebAssembly.Module;
