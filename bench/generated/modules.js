// Finding and starting what build.js wrote, in Node or in a browser.

const inNode = !!globalThis.process;
const urlOf = (file) => new URL(`../../build/bench-generated/${file}`, import.meta.url);

export async function wasmBytes(name) {
  const url = urlOf(`${name}.wasm`);
  if (inNode) return (await import('node:fs')).readFileSync(url);
  return (await fetch(url)).arrayBuffer();
}

export const importLibrary = () =>
  Promise.all(
    ['c', 'generated/2'].map(
      (name) =>
        import(inNode ? `memseg/${name}` : `/host-js/dist/browser/${name.replace('/', '-')}.js`),
    ),
  );

export const importBindings = (name, copy = '') =>
  import(urlOf(`${name}${inNode ? '' : '.browser'}.js?${copy}`));

/** A module imports a function that hears of the frees of watched blocks. The glue watches none. */
export async function bareExports(module) {
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] ??= {};
    imports[from][name] = () => {
      throw new Error(`the module called ${name}`);
    };
  }
  const { exports } = await WebAssembly.instantiate(module, imports);
  exports._initialize();
  return exports;
}

export async function openEmbind() {
  const { default: open } = await import(urlOf('embind.mjs'));
  return open({ wasmBinary: await wasmBytes('embind') });
}
