// Running the library's own checks and its emitter on a declaration, ahead of time.

import { CallbackSite } from '../../host-js/src/bind/callback.js';
import { emitCall } from '../../host-js/src/bind/compile/emit-call.js';
import { emitCallback } from '../../host-js/src/bind/compile/emit-callback.js';
import { programsOf } from '../../host-js/src/bind/interpret.js';
import { lower } from '../../host-js/src/bind/signature.js';
import { load } from '../../host-js/src/runtime/load.js';

/** @import { Signature } from '../../host-js/src/bind/signature.js' */

/**
 * @typedef {object} Compiled
 * @property {Signature} signature
 * @property {string} [body]
 * @property {{ name: string, wasm: string, body: string }[]} callbacks those that are not async
 */

/**
 * Gives what compiles a declaration, or throws the library's error for it.
 * @param {boolean} maySuspend whether an export may be a wrapper of some glue's
 * @returns {Promise<(name: string, parameters: unknown[], result: unknown, isAsync: boolean) => Compiled>}
 */
export async function openCompiler(maySuspend) {
  // The bundled core stands in for the module, and seems to export whatever is asked for.
  const { _binder: binder, _instance: instance } = await load();
  instance.parts.find = () => () => 0;
  return (name, parameters, result, isAsync) => {
    const signature = lower(binder, name, parameters, result, ['parameter', 'result']);
    programsOf({ ...signature, isAsync, scratch: binder.scratch, target: () => 0 });
    const callbacks = signature.parameters.flatMap(({ kind, type, label }) => {
      if (kind.name !== 'function' || type.details.options?.async) return [];
      const site = new CallbackSite(
        binder,
        `the callback in ${label}`,
        type.details.parameters,
        type.details.result,
      );
      return [{ name: site.signature.name, wasm: site.signature.wasm, body: emitCallback(site) }];
    });
    return { signature, callbacks, body: isAsync ? undefined : emitCall(signature, maySuspend) };
  };
}
