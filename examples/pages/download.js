// Getting a page's own files, with an error that blames the server and not the user's input.

/** `what` names the file that did not arrive. */
export const notLoaded = (what, cause) =>
  new Error(`${what} did not load. Check that the server is running, and try again.`, {
    cause,
  });

/** Fetches and compiles a module, given its path in the Wasm build's folder. */
export async function compileModule(path, signal) {
  try {
    const url = new URL(`../../build/wasi/${path}`, import.meta.url);
    return await WebAssembly.compileStreaming(fetch(url, { signal }));
  } catch (error) {
    throw notLoaded('The WebAssembly module', error);
  }
}
