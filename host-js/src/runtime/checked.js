// Starting a module that may be a debug build.

import { INSTANCE } from '../base/brands.js';
import { Checker } from '../debug/checker.js';
import { exportsName } from './start.js';

/**
 * Adds the checker's imports to a way of starting a module, if the module has checks.
 * @template {(module: WebAssembly.Module, options: any, ours: object[], how: any) => import('./start.js').Launch<any>} T
 * @param {T} launch
 */
export const withChecks = (launch) =>
  /** @type {T} */ (
    (module, options, ours = [], how = undefined) => {
      if (!exportsName(module, 'mseg_check_narrow')) return launch(module, options, ours, how);
      const checker = new Checker(module);
      const { imports, finish } = launch(module, options, [{ env: checker.imports }, ...ours], how);
      return {
        imports,
        finish(instance) {
          const started = finish(instance);
          checker.serve(started[INSTANCE] ?? started);
          return started;
        },
      };
    }
  );
