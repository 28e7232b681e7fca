// The worker of the threads tests: it runs the job that each message names.
import { joinRuntime, leaveRuntime, receive, Segment, share } from 'memseg';
import { parent } from '../support/workers.js';

let rt;
let held;

function codeOf(use) {
  try {
    use();
    return 'ok';
  } catch (error) {
    if (!error.code) throw error;
    return error.code;
  }
}

function addTo(part, copy, passes) {
  for (let pass = 0; pass < passes; pass++) {
    part.borrow(Uint16Array, (view) => view.set(view.map((value) => value + 1)), { copy });
  }
}

const jobs = {
  async join(ticket, options) {
    rt = await joinRuntime(ticket, options);
  },
  leave: () => codeOf(() => leaveRuntime(rt)),
  call: (name, ...args) => rt.exports[name](...args),
  get: (ticket, offset) => receive(rt, ticket).getI32(offset),
  set: (ticket, offset, value) => codeOf(() => receive(rt, ticket).setI32(offset, value)),
  close: (ticket) => codeOf(() => receive(rt, ticket).close()),
  tryEverything(arenaTicket, segmentTicket) {
    const arena = receive(rt, arenaTicket);
    const segment = receive(rt, segmentTicket);
    const uses = [
      () => segment.getU8(0),
      () => segment.asSlice(1, 2).setU8(0, 1),
      () => segment.fill(1),
      () => segment.copyOut(),
      () => segment.copyFrom(Uint8Array.of(1)),
      () => segment.borrow(Uint8Array, () => {}),
      () => arena.allocate(8),
      () => arena.retire(),
      () => arena.close(),
    ];
    return [...new Set(uses.map(codeOf))];
  },
  allocate(ticket, size, value) {
    const segment = receive(rt, ticket).allocate(size);
    segment.setI32(size - 4, value);
    return share(segment);
  },
  borrow(ticket) {
    held = receive(rt, ticket).borrow(Uint8Array);
  },
  release: () => held.release(),
  addToSegment: (ticket, copy, passes) => addTo(receive(rt, ticket), copy, passes),
  addToBuffer: (buffer, offset, size, copy, passes) =>
    addTo(Segment.of(buffer).asSlice(offset, size), copy, passes),
  /** Uses each segment until it is closed, and gives how many reads were wrong. */
  useUntilClosed(tickets, progress) {
    let wrong = 0;
    tickets.forEach((ticket, round) => {
      const segment = receive(rt, ticket);
      const use = () => {
        wrong += segment.getI32(0) !== round + 1;
        Atomics.store(progress, round, 1);
        wrong += segment.copyOut(Int32Array)[0] !== round + 1;
        segment.setI32(4, -1);
        segment.asSlice(8).fill(0xff);
      };
      let code;
      do code = codeOf(use);
      while (code === 'ok');
      wrong += code !== 'closed';
    });
    return wrong;
  },
};

const { post, next } = parent();
for (;;) {
  const [job, ...args] = await next();
  post(await jobs[job](...args));
}
