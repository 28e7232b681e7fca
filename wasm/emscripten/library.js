// For emcc's --js-library: the core's imports (wasm/boundary.h). They belong to a runtime, which
// does not exist until `attach(Module)` makes it and leaves them in Module.memsegImports.
// Emscripten copies each function's text into its glue, so they cannot come from a table.

addToLibrary({
  // Puts on the module what `attach` needs, whatever the user's lists of exports hold.
  $memsegExport__deps: ['$wasmTable', 'malloc', 'free'],
  $memsegExport__postset: () => addAtInit('memsegExport();'),
  $memsegExport: () => {
    const exported = Object.keys(Module);
    const show = (name, get) => {
      if (!exported.includes(name)) Object.defineProperty(Module, name, { get, enumerable: true });
    };
    show('wasmMemory', () => wasmMemory);
    show('wasmTable', () => wasmTable);
    show('HEAPU8', () => HEAPU8);
    show('_malloc', () => _malloc);
    show('_free', () => _free);
  },

  $memsegImport__deps: ['$memsegExport'],
  $memsegImport: (name) => {
    // biome-ignore lint/complexity/useLiteralKeys: Closure Compiler renames what is not quoted.
    const imports = Module['memsegImports'];
    if (imports) return imports[name];
    throw new Error(`memseg: C called ${name} on a thread where the module is not attached`);
  },

  mseg_import_read__deps: ['$memsegImport'],
  mseg_import_read: (storage, offset, to, size) =>
    memsegImport('mseg_import_read')(storage, offset, to, size),

  mseg_import_write__deps: ['$memsegImport'],
  mseg_import_write: (storage, offset, from, size) =>
    memsegImport('mseg_import_write')(storage, offset, from, size),

  mseg_import_compare_exchange__deps: ['$memsegImport'],
  mseg_import_compare_exchange: (storage, offset, size, values) =>
    memsegImport('mseg_import_compare_exchange')(storage, offset, size, values),

  mseg_import_cleanup__deps: ['$memsegImport'],
  mseg_import_cleanup: (number) => memsegImport('mseg_import_cleanup')(number),

  mseg_import_ending__deps: ['$memsegImport'],
  mseg_import_ending: (head, ending) => memsegImport('mseg_import_ending')(head, ending),

  mseg_import_freed__deps: ['$memsegImport'],
  mseg_import_freed: (granule) => memsegImport('mseg_import_freed')(granule),

  mseg_import_fault__deps: ['$memsegImport'],
  mseg_import_fault: (index, count) => memsegImport('mseg_import_fault')(index, count),
});
