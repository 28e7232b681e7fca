// Control flow that is not memseg's, in modules that know nothing of it. JSPI needs Node 24.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { attach, c, wasmHook } from 'memseg';
import { onlyBinds, testWays } from '../../js/support/calls.js';
import { build, output } from './build.js';

/** Runs `body` both ways on a new module, whose stack must then be whole, with nothing reported. */
function testModule(name, create, body, settings = {}) {
  testWays(name, settings, async (options) => {
    const module = await create();
    const reports = [];
    const rt = attach(module, { ...options, onReport: (error) => reports.push(error) });
    const top = module.stackSave();
    await rt.scope((arena) =>
      body({ rt, module, reports, inC: (handler) => arena.callback([], c.void, handler) }),
    );
    await setTimeout();
    assert.deepEqual([module.stackSave(), reports], [top, []]);
  });
}

const raise = (value) => () => {
  throw value;
};

const jumping = {
  script: await build('script', 'control.c', []),
  assertions: await build('assertions', 'control.c', ['-sASSERTIONS']),
  wasm: await build('wasm', 'control.c', ['-sSUPPORT_LONGJMP=wasm']),
};
for (const [kind, create] of Object.entries(jumping)) {
  testModule(
    `a longjmp passes through callbacks: ${kind}`,
    create,
    async ({ rt, module, reports, inC }) => {
      const protect = rt.bind('protect', [c.pointer], c.i32);
      const jump = rt.bind('jump', [c.i32], c.void);
      const callThenJump = rt.bind('call_then_jump', [c.pointer, c.i32], c.void);
      assert.equal(protect(inC(() => jump(7))), 7);
      assert.equal(protect(inC(() => module._jump(8))), 8);
      assert.equal(
        protect(
          inC(() =>
            rt.scope(() =>
              callThenJump(
                inC(() => jump(9)),
                1,
              ),
            ),
          ),
        ),
        9,
      );
      // The jump goes on although a callback threw before it, and the caller still gets that.
      const failure = new Error('before the jump');
      assert.throws(() => protect(inC(() => callThenJump(inC(raise(failure)), 1))), failure);
      assert.deepEqual([module._count_runs_on(), reports], [0, []]);

      for (const own of [failure, 5, 'text']) {
        assert.throws(
          () => protect(inC(raise(own))),
          (error) => error === own,
        );
      }
      assert.equal(module._count_runs_on(), 3);
    },
  );
}

testModule(
  'C does not run on after an exit or an abort under a callback',
  () => jumping.script({ printErr() {} }),
  ({ rt, module, inC }) => {
    const protect = rt.bind('protect', [c.pointer], c.i32);
    const leave = rt.bind('leave', [c.i32], c.void);
    assert.throws(() => protect(inC(() => leave(0))), { name: 'ExitStatus', status: 0 });
    assert.throws(() => protect(inC(module._give_up)), /Aborted/);
    assert.equal(module._count_runs_on(), 0);
  },
);

for (const flag of ['-fexceptions', '-fwasm-exceptions']) {
  const create = await build(`cpp${flag}`, 'catching.cpp', [flag]);
  testModule(`a C++ exception passes through a callback: ${flag}`, create, ({ rt, inC }) => {
    const throwing = rt.bind('throwing', [c.i32], c.void);
    assert.equal(rt.bind('catching', [c.pointer], c.i32)(inC(() => throwing(7))), 7);
  });
}

const sleeping = {
  Asyncify: await build('asyncify', 'control.c', ['-DSLEEPS', '-sASYNCIFY'], ',Asyncify'),
  JSPI: await build('jspi', 'control.c', [
    '-DSLEEPS',
    '-sJSPI',
    '-sJSPI_EXPORTS=sleep_then_fill',
    '-sSUPPORT_LONGJMP=wasm',
    '-Wno-experimental',
  ]),
};
for (const [kind, create] of Object.entries(sleeping)) {
  testModule(
    `a call that suspends is refused, and C keeps its memory: ${kind}`,
    create,
    async ({ rt, module }) => {
      const fill = rt.bind('sleep_then_fill', [c.out(c.u8), c.lengthOf(0)], c.i32);
      const sleep = async (output, meanwhile) => {
        const done = module._count_runs_on() + 1;
        assert.throws(() => fill(output), { code: 'unsupported', message: /bindAsync/ });
        const result = meanwhile();
        do await setTimeout(5);
        while (module._count_runs_on() < done);
        return result;
      };
      const arena = rt.arena();
      const later = await sleep(new Uint8Array(40_000), () => arena.allocate(40_000));
      assert.ok(later.copyOut().every((byte) => byte === 0));
      await sleep(later, () => assert.throws(() => arena.close(), { code: 'busy' }));
      arena.close();
    },
  );
}

const limited = {
  plain: jumping.script,
  pthreads: await build('pthreads', 'control.c', ['-pthread']),
};
for (const [kind, create] of Object.entries(limited)) {
  testModule(
    `a malloc that aborts is named, and nothing hangs: ${kind}`,
    () => create({ printErr() {} }),
    ({ rt }) => {
      rt.scope((arena) => {
        arena.allocate(8);
        assert.throws(() => arena.allocate(256 << 20), { code: 'memory', message: /malloc threw/ });
        if (kind === 'plain') arena.allocate(65536);
        else assert.throws(() => arena.allocate(65536), { code: 'memory', message: /aborted/ });
      });
    },
    onlyBinds,
  );
}

test('a .wasm that is of other glue makes the factory fail', async () => {
  const empty = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
  for (const other of [output('asyncify.wasm'), empty]) {
    const instantiateWasm = await wasmHook(other);
    await assert.rejects(
      async () => jumping.script({ instantiateWasm, printErr() {} }),
      /same build/,
    );
  }
  const instantiateWasm = await wasmHook(output('script.wasm'));
  const rt = attach(await jumping.script({ instantiateWasm }));
  assert.equal(rt.bind('count_runs_on', [], c.i32)(), 0);
});

test("a module object may be given as `exports`, beside one's own allocator", async () => {
  const module = await jumping.script();
  const { _malloc: malloc, _free: free } = module;
  delete module._malloc;
  delete module._free;
  const rt = attach({ exports: module, malloc, free });
  rt.scope((arena) => {
    const jump = rt.bind('jump', [c.i32], c.void);
    assert.equal(
      rt.bind('protect', [c.pointer], c.i32)(arena.callback([], c.void, () => jump(3))),
      3,
    );
    assert.equal(module.HEAPU8[arena.copyIn(Uint8Array.of(9)).address], 9);
  });
});
