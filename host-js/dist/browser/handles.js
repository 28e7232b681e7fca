import { Argument, Block, CONSUMED, COPY, Chore, FREES, HANDLE_STATE, INSPECT, KEPT, Life, NULLABLE, Places, RESULT, SegmentError, UNCLAIMED, badArgument, callbackOf, checkLayout, fail, findPlace, lifeOfViews, perInstance, placesOf, postpone, reclaim, retainedBy, runCleanup, runFree, segmentOf, show, throwSince } from "./calls.js";
import { CMemory, argumentAround, lifeAt } from "./segments.js";
let destructors = 0;
const isDestroying = () => destructors > 0;
function destroying(work) {
  destructors++;
  try {
    return work();
  } finally {
    destructors--;
  }
}
function runDestructor(instance, destroy, value) {
  destroying(() => runCleanup(instance, () => destroy(value)));
}
var Owner = class {
  Ig = null;
  Zb = null;
  kept = null;
  Pi = null;
  constructor(instance) {
    this.instance = instance;
  }
  get Ne() {
    return false;
  }
  Gf() {
    if (this.Ig === null) return;
    for (const parent of this.Ig) parent.Zb?.delete(this);
    this.Ig = null;
  }
  Ed() {
    if (this.Zb === null) return [this];
    const ordered = /* @__PURE__ */ new Set();
    const entered = /* @__PURE__ */ new Set();
    const stack = [this];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      if (entered.has(top)) ordered.add(stack.pop());
      else for (const child of top.Zb ?? []) stack.push(child);
      entered.add(top);
    }
    return [...ordered];
  }
  retire() {
    for (; ; ) {
      const family = this.Ed();
      const inUse = family.find((it) => it.Ne);
      if (inUse) return inUse.notify(this);
      if (family.every((it) => !it.Ne && !it.Zb?.size && it.Pc())) return true;
    }
  }
  notify(waiter) {
    this.Pi = [...this.Pi ?? [], waiter];
    return false;
  }
  Ah() {
    const { Pi: waiters } = this;
    if (waiters === null || this.Ne) return;
    this.Pi = null;
    for (const waiter of waiters) waiter.retire();
  }
  Pc() {
    return true;
  }
};
function adopt(parent, child) {
  parent.Zb ??= /* @__PURE__ */ new Set();
  child.Ig ??= /* @__PURE__ */ new Set();
  parent.Zb.add(child);
  child.Ig.add(parent);
}
var LifeOwner = class extends Owner {
  Cf = /* @__PURE__ */ new Set();
  #isHolding = false;
  #isDestroying = false;
  constructor(instance, life) {
    super(instance);
    this.Q = life;
    life.Hg?.defer?.(() => this.kept?.If(this, true));
    life.owned = this;
  }
  get Ne() {
    return this.Q.L > this.Cf.size + +this.#isHolding;
  }
  Kd(how) {
    const handles = this.Zb;
    for (const handle of handles ?? []) handle.Kd(`was within an object that ${how}`);
    this.kept?.Kd();
  }
  Xc(mayWait) {
    if (this.#isDestroying) this.Q.Hg.fail("busy");
    const family = new Set(mayWait ? [] : this.Ed());
    if (!mayWait && [...this.Cf].some(({ keeper }) => !keeper || !family.has(keeper)) || [...family].some((it) => it.Ne)) return true;
    this.retire();
    return this.Q.L > 0;
  }
  retire() {
    const { Q: life } = this;
    const { H: ended } = life;
    if (this.#isDestroying) return false;
    life.Dh();
    if (!this.#isHolding) life.hold();
    this.#isHolding = this.#isDestroying = true;
    const isDone = super.retire();
    this.#isDestroying = false;
    this.#isHolding = !isDone;
    if (ended) life.end(ended);
    if (isDone && !life.Hg) this.kept?.If(this, true);
    if (isDone) life.release();
    return isDone;
  }
};
var Handle = class {
  #state;
  constructor(state) {
    if (state?.M === void 0) fail("argument", "a handle comes from a call, not new");
    this.#state = state;
  }
  static Za(value) {
    try {
      return value.#state;
    } catch {
      return null;
    }
  }
  get type() {
    return this.#state.type.name;
  }
  get address() {
    this.#state.check();
    return this.#state.address;
  }
  get isAlive() {
    return this.#state.Se;
  }
  get record() {
    const { layout, O: label, address } = this.#state;
    if (!layout) fail("unsupported", `${label} has no layout`);
    this.#state.check();
    return checkLayout(typeof layout === "function" ? layout() : layout).Sa(this.#state, address);
  }
  close() {
    this.#state.check();
    this.#state.close(false);
  }
  [Symbol.dispose]() {
    if (this.#state.Se) this.#state.close(true);
  }
  toString() {
    const { type, address, M: isOwned, H: ended } = this.#state;
    return `Handle(${type.name} at ${address}${ended ? ", closed" : isOwned ? ", owned" : ""})`;
  }
  get [Symbol.toStringTag]() {
    return #state in this ? `a ${this.type} handle` : "Object";
  }
  get [HANDLE_STATE]() {
    return this.#state;
  }
  get [COPY]() {
    return SegmentError;
  }
  [INSPECT]() {
    return this.toString();
  }
};
var HandleState = class extends Owner {
  L = 0;
  H = "";
  Me = false;
  Ke = false;
  Lg = this;
  next = null;
  U = this;
  Q = null;
  Qc = null;
  root = this;
  #handle = null;
  constructor(type, address, isOwned, free, layout) {
    super(type.instance);
    this.type = type;
    this.Vg = type.Ng.Ld?.Rg ? null : type;
    this.address = address;
    this.M = isOwned;
    this.free = free;
    this.layout = layout;
  }
  get O() {
    return `the ${this.type.name} handle`;
  }
  get handle() {
    const { debug } = this.instance;
    if (debug !== null) return debug.Td(this);
    this.#handle ??= new Handle(this);
    return this.#handle;
  }
  get Ne() {
    return this.L > 0 || this.Q !== null && this.Q.L > 0;
  }
  get Se() {
    this.type.Ng.Ld?.Rg?.();
    return !this.H;
  }
  check() {
    if (!this.Se) fail("closed", `${this.O} ${this.H}`);
  }
  hold() {
    this.L++;
  }
  release() {
    this.L--;
    this.Ah();
  }
  Id() {
    this.Ah();
  }
  notify(waiter) {
    this.Vg = null;
    this.Q?.end("was closed");
    return super.notify(waiter);
  }
  Xb() {
    if (this.M && this.free === null && this.Qc === null) fail("unsupported", `${this.O} has no free; declare one, or pass it as c.consumed`);
  }
  Yb(ownHolds) {
    this.L -= ownHolds;
    const isBusy = this.Ed().some((it) => it.Ne);
    this.L += ownHolds;
    if (isBusy) fail("busy", `${this.O}, or what lives within it, is in use by a call or a borrow`);
  }
  close(mayWait) {
    const { V: recovery } = this.instance;
    const { length } = recovery.T;
    const isAlone = this.Zb === null && this.Qc === null && this.free !== null && !this.Ne;
    if (!isAlone) this.Xb();
    if (!isAlone && !mayWait) this.Yb(0);
    const stack = recovery.I();
    if (isAlone) this.#free(stack);
    else this.retire();
    throwSince(recovery, length);
  }
  retire() {
    if (this.M) this.#retireAliases(true);
    if (super.retire()) return true;
    for (const it of this.Ed()) it.end("was closed");
    return false;
  }
  end(how) {
    if (this.H) return;
    const { debug } = this.instance;
    this.H = debug === null ? how : how + debug.Sd(this);
    this.Vg = null;
    this.Q?.end(this.H);
  }
  Pc() {
    if (this.Qc !== null) return this.Qc();
    if (!this.Me) this.#free(this.instance.V.Oh());
    return true;
  }
  #free(stack) {
    const { free } = this;
    if (free !== null) this.Q?.Lf?.Tc();
    this.#giveUp("was closed");
    this.hold();
    if (free !== null) runFree(this.instance, free, this.address, stack);
    this.Gf();
    if (this.M) this.kept?.If(this, true);
    this.release();
  }
  Hf() {
    this.type.Ng.remove(this.Lg);
  }
  #giveUp(how) {
    this.end(how);
    if (!this.Me) this.Hf();
    this.Me = true;
    this.free = this.Qc = null;
  }
  Kd(how) {
    for (const it of this.Ed()) {
      it.#giveUp(it === this ? how : `was within an object that ${how}`);
      it.Ke = true;
      it.Gf();
    }
  }
  Ec(name, isFree) {
    this.#retireAliases(isFree);
    for (const child of [...this.Zb ?? []].reverse()) child.retire();
    this.#giveUp(`was consumed by ${name}`);
  }
  #retireAliases(isFree) {
    for (const it of this.Ed()) it.Kh(isFree && this.M ? this : void 0);
  }
  Kh(_released) {
  }
  consumed(isFreed) {
    this.Gf();
    this.kept?.If(this, isFreed);
  }
};
function checkHandle(type, value) {
  const state = Handle.Za(value);
  if (state?.type !== type) {
    if (state?.type.name === type.name) fail("argument", "it is of another runtime");
    const advice = value === null ? "; NULL needs nullable" : "";
    fail("argument", `it must be a ${type.name} handle, not ${show(value)}${advice}`);
  }
  state.check();
  return state;
}
const typesOf$1 = /* @__PURE__ */ perInstance(() => /* @__PURE__ */ new Map());
function handleTypeOf(instance, name) {
  const types = typesOf$1(instance);
  if (!types.has(name)) types.set(name, {
    instance,
    name,
    Ng: placesOf(instance)
  });
  return types.get(name);
}
const rootOf = (owner) => owner instanceof HandleState ? owner.root : owner;
function liveWithin(state, parent) {
  adopt(parent, state);
  if (parent instanceof HandleState && parent.H) state.end(parent.H);
}
const lastAncestors = /* @__PURE__ */ new WeakMap();
function isWithin(owner, ancestor) {
  if (!owner || !ancestor.Zb?.size) return owner === ancestor;
  const above = /* @__PURE__ */ new Set([owner]);
  for (const next of above) {
    if (next === ancestor || lastAncestors.get(next) === ancestor) {
      lastAncestors.set(owner, ancestor);
      return true;
    }
    for (const parent of next.Ig ?? []) above.add(parent);
  }
  return false;
}
function alsoWithin(state, parent) {
  if (!state.Ig?.has(parent) && !isWithin(parent, state)) liveWithin(state, parent);
}
const MEMORY = "";
const innerPlacesOf = /* @__PURE__ */ perInstance((instance) => new Places(instance));
const members = /* @__PURE__ */ new WeakMap();
function handlesIn(root, type) {
  const byType = members.get(root) ?? /* @__PURE__ */ new Map();
  if (!byType.has(type)) members.set(root, byType.set(type, /* @__PURE__ */ new Map()));
  return byType.get(type);
}
var BorrowedState = class extends HandleState {
  isUnclaimed = false;
  get O() {
    return this.type.name === MEMORY ? "the block" : super.O;
  }
  Xb() {
    if (!this.isUnclaimed || this.Qc !== null) return;
    fail("unsupported", `${this.O} may be C's own, so closing it would free nothing; say which, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`);
  }
  Hf() {
    if (this.root === this) return super.Hf();
    innerPlacesOf(this.instance).remove(this.Lg);
    handlesIn(this.root, this.type).delete(this.address);
  }
  Kh(released) {
    const { type, address } = this;
    if (released) {
      if (type.Ng.Ld || otherReferenceTo(released)) return;
      for (let above = rootAbove(released); above; above = rootAbove(above)) handlesIn(above, type).get(address)?.retire();
    } else for (const places of [type.Ng, innerPlacesOf(this.instance)]) for (const place of places.Uf(address)) {
      const other = stateAt(place, type, address);
      if (other && other !== this && !other.M) other.retire();
    }
  }
};
function rootAbove({ Ig: parents }) {
  const [parent] = parents ?? [];
  return parent instanceof HandleState ? parent.root : void 0;
}
function stateAt(place, type, address) {
  if (place.type !== type || place.address !== address) return void 0;
  return place instanceof HandleState ? place : place.state.deref();
}
function findState(type, address, test) {
  const place = findPlace(type.Ng, address, (it) => {
    const state = stateAt(it, type, address);
    return state && test(state);
  });
  return place ? stateAt(place, type, address) : void 0;
}
const otherReferenceTo = (state) => findState(state.type, state.address, (it) => it.M && it !== state);
function borrow(type, address, layout, parent, isUnclaimed = false) {
  const owned = findState(type, address, (it) => it.M);
  if (owned) return owned;
  const root = parent && rootOf(parent);
  const known = (root && handlesIn(root, type).get(address)) ?? findState(type, address, (it) => it === (root ?? it));
  if (known) {
    known.layout ??= layout;
    return known;
  }
  const state = new BorrowedState(type, address, false, null, layout);
  state.isUnclaimed = isUnclaimed;
  if (root instanceof HandleState) root.Lg.weaken?.(state);
  (parent ? innerPlacesOf(type.instance) : type.Ng).add(state.Lg);
  if (parent && root) {
    state.root = root;
    handlesIn(root, type).set(address, state);
    liveWithin(state, parent);
  }
  return state;
}
function borrowWithin(type, address, layout, parent) {
  const state = borrow(type, address, layout, parent);
  if (!state.M) alsoWithin(state, parent);
  return state;
}
function lifeWithin(parent, home, address) {
  const type = handleTypeOf(parent.instance, MEMORY);
  const life = lifeOfViews(borrowWithin(type, address - address % 8, void 0, parent));
  if (life.Ee === life) Object.assign(life, {
    Ee: home,
    ref: home.ref
  });
  return life;
}
function ownerOf(instance, value) {
  const life = value instanceof Life ? value : segmentOf(value)?.B;
  if (!life) return value ? Handle.Za(value) ?? void 0 : void 0;
  if (life.Hg?.Le) return void 0;
  return life.owned ?? new LifeOwner(instance, life);
}
function prepareParent(instance, value, index) {
  if (value === null) return;
  if (segmentOf(value)?.B.store !== instance.store && !Handle.Za(value)) {
    const what = `parameter ${index}, which gives its lifetime,`;
    badArgument(what, "a handle or a native segment", value);
  }
  ownerOf(instance, value);
}
function lifeInside(instance, address, life) {
  const { Hg: owner, Ee: home } = life;
  if (!owner || !instance.S.Ld) return life;
  if (owner.Le) return lifeAt(instance, address);
  const parent = !owner.shared && !life.H && ownerOf(instance, life);
  return parent ? lifeWithin(parent, home, address) : life;
}
function inside({ X: { instance } }, address, parent) {
  if (parent === null) return lifeAt(instance, address);
  return lifeInside(instance, address, segmentOf(parent)?.B ?? lifeOfViews(parent[HANDLE_STATE]));
}
function lifeBehind(instance, address, { Ee: home }) {
  if (!instance.S.Ld) return home;
  return home.Hg instanceof CMemory ? lifeAt(instance, address) : lifeInside(instance, address, home);
}
function lifeGivenBy(call, address) {
  const { instance } = call.X;
  let owner;
  for (let it = instance.S.Ld ? null : call.P; it !== null; it = it.U) if (it.K instanceof HandleState && !it.K.Me) owner = it.K;
  return owner ? lifeOfViews(owner) : lifeAt(instance, address);
}
function endWithArgument(call, index, handle) {
  const state = handle?.[HANDLE_STATE];
  const argument = state && argumentAround(call, state.address);
  if (!argument) return;
  call.at = index;
  const life = argument.segment?.B;
  if (life?.store !== call.store) {
    if (argument.flags & 8) return;
    state.Kd(`pointed into a copy of parameter ${argument.index} of ${call.X.name}, which has ended; pass a native segment`);
  } else if (!life.Hg?.shared && !life.H) {
    const parent = ownerOf(call.X.instance, life);
    if (parent) alsoWithin(state, parent);
  }
}
const stateOf = /* @__PURE__ */ (() => Handle.Za)();
const handleType = ({ instance }, name) => handleTypeOf(instance, name);
function takeHandle(call, index, value, flags, type) {
  const state = value === null ? null : stateOf(value);
  if (state === null || state.Vg !== type || call.N !== true) {
    holdHandle(call, index, value, flags, type);
    call.at = -2;
    if (state === null) return null;
  }
  state.L++;
  return state;
}
const addressOf = (state) => state === null ? 0 : state.address;
function releaseHandle(call, state) {
  if (state === null) return;
  if (state.Vg !== null) state.L--;
  else call.V.release(state);
}
function holdHandle(call, index, value, flags, type) {
  const argument = new Argument(call, index, value, flags);
  if (value === null && flags & 4) return argument;
  const state = checkHandle(type, value);
  state.hold();
  argument.K = state;
  argument.address = state.address;
  if (state.Q?.Lf) argument.Nf = state.Q.Lf.De((flags & 256) !== 0);
  return argument;
}
function checkNotFreed(call, index, state) {
  if (!state?.Ke) return;
  call.at = index;
  state.check();
}
function checkConsumable({ call, index, K: held }) {
  if (!(held instanceof HandleState)) return;
  call.at = index;
  held.check();
  held.Yb(1);
}
function consume({ call, K: held, address, flags }) {
  if (held instanceof HandleState) {
    const isFree = (flags & 512) !== 0;
    held.Ec(call.X.name, isFree);
    call.lend({ release: () => held.consumed(isFree) });
  }
  return address;
}
function handleAt(call, index, address, type, flags, layout, parent) {
  if (address === 0) return null;
  call.at = index;
  return (parent ? borrowWithin(type, address, layout, parent) : borrow(type, address, layout, parent, (flags & UNCLAIMED) !== 0)).handle;
}
function ownedHandleAt(call, index, address, type, free, layout) {
  if (address === 0) return null;
  call.at = index;
  const state = new HandleState(type, address, true, free, layout);
  call.Nd = {
    state,
    U: call.Nd
  };
  type.Ng.add(state);
  return state.handle;
}
function ownedChildAt(call, index, address, type, free, layout, parent, collect) {
  const handle = ownedHandleAt(call, index, address, type, free, layout);
  const state = handle && stateOf(handle);
  if (state && parent) liveWithin(state, parent);
  if (state) collect?.(state);
  return handle;
}
function answerHandle(call, value, flags, type) {
  if (value === null && flags & 4) return 0;
  call.at = -1;
  const state = checkHandle(type, value);
  if (flags & 256) {
    state.Yb(0);
    if (state.kept) fail("busy", `${state.O} keeps memory, which nothing would then free`);
    state.Ec(call.X.name);
    state.consumed(false);
  }
  return state.address;
}
var Kept = class {
  things = /* @__PURE__ */ new Map();
  next = null;
  U = null;
  #isWaiting = false;
  constructor(instance, address) {
    this.instance = instance;
    this.address = address;
  }
  watch() {
    this.#isWaiting = this.address !== 0 && this.instance.S.Ld !== void 0;
    if (this.#isWaiting) placesOf(this.instance).add(this);
  }
  Kd() {
    if (this.#isWaiting) placesOf(this.instance).remove(this);
    this.#isWaiting = false;
    postpone(this.instance, new Chore(() => this.#release(false)));
  }
  If(keeper, isFreed) {
    if (this.#isWaiting) return;
    if (!(keeper instanceof HandleState)) return this.#release(true);
    if (keeper.type.Ng.Ld) return this.#release(isFreed);
    const other = otherReferenceTo(keeper);
    if (other) this.passTo(other);
    else this.#release(false);
  }
  passTo(heir) {
    if (this.#isWaiting || !heir) return;
    const { things } = this;
    const own = keptBy(heir);
    if (own === this) return;
    const [few, many] = [things, own.things].sort((a, b) => a.size - b.size);
    for (const letGo of few.values()) many.set({}, letGo);
    own.things = many;
    this.things = /* @__PURE__ */ new Map();
  }
  #release(isUnused) {
    const { things } = this;
    this.things = /* @__PURE__ */ new Map();
    for (const letGo of things.values()) runCleanup(this.instance, () => letGo(isUnused));
  }
};
function keptBy(keeper) {
  if (keeper.kept) return keeper.kept;
  const isHandle = keeper instanceof HandleState;
  const kept = new Kept(keeper.instance, isHandle ? keeper.address : 0);
  keeper.kept = kept;
  if (isHandle) keeper.Lg.kept = kept;
  if (isHandle && keeper.Ke) kept.Kd();
  else kept.watch();
  return kept;
}
function checkParent(call, index, value, parent) {
  call.at = index;
  prepareParent(call.X.instance, value, parent);
}
const parentOf = (call, within) => ownerOf(call.X.instance, within);
function tieToParent(call, value, within) {
  const [state, parent] = [Handle.Za(value), parentOf(call, within)];
  if (!state || !parent || state.Me) return;
  alsoWithin(state, parent);
  state.Lg.weakenIn?.(parent);
}
function checkKeepable(call, index, value, mustBeNative, keeper) {
  const { instance } = call.X;
  const { store } = call;
  call.at = index;
  reclaim(call);
  if (value === null) return;
  if (keeper === null) fail("argument", "the handle that would keep it is null");
  const life = (callbackOf(value) ?? segmentOf(value))?.B;
  if (life?.store !== store) {
    if (mustBeNative) badArgument("what C keeps and writes or follows", "a native segment", value);
  } else if (life.Hg === null) fail("argument", "it is only lent to a callback, and cannot be kept");
  else if (life.Ee.owned instanceof HandleState) {
    if (!isWithin(ownerOf(instance, keeper), life.Ee.owned)) fail("argument", `it lives within ${life.Ee.owned.O}, and its keeper does not`);
  } else if (!life.Ee.Hg?.shared) ownerOf(instance, life.Ee);
}
const keep = (keeper, thing, letGo) => keeper && keptBy(keeper).things.set(thing, letGo);
function keepLife({ Ee: life }, keeper) {
  const { owned, H: ended } = life;
  if (owned === keeper || owned instanceof HandleState || keeper?.kept?.things.has(life)) return;
  if (ended) life.Dh();
  const entry = { keeper };
  life.hold();
  owned?.Cf.add(entry);
  keep(keeper, life, () => {
    owned?.Cf.delete(entry);
    life.release();
  });
  if (ended) life.end(ended);
}
function keepCallback({ B: _life, Ca: _callee }, keeper) {
  if (_callee.Ud === null || keeper?.kept?.things.has(_callee)) return;
  _callee.Cf++;
  keepLife(_life, keeper);
  keep(keeper, _callee, () => _callee.Cf--);
}
function handToKeeper(call, index, value, by) {
  if (!by) return;
  call.at = index;
  const keeper = keeperFor(call, by);
  const callback = callbackOf(value);
  if (callback) return keepCallback(callback, keeper);
  let argument = call.P;
  while (argument && !(argument.index === index && argument.flags & 8)) argument = argument.U;
  if (!argument) return;
  const { Nf: loan, segment } = argument;
  if (loan instanceof Block || loan && typeof value === "function") {
    argument.Nf = null;
    const isOwn = keeper === parentOf(call, by);
    keep(keeper, loan, (isUnused) => isUnused && isOwn || !(loan instanceof Block) ? loan.release() : retainedBy(loan.instance).add(loan));
  } else if (segment) keepLife(segment.B, keeper);
}
function keeperFor(call, value) {
  const owner = parentOf(call, value);
  return owner && rootOf(owner);
}
function bequeath({ call, K: held }, ...heirs) {
  const heir = heirs.find((it) => it !== null);
  if (held instanceof HandleState && heir) held.kept?.passTo(keeperFor(call, heir));
}
let registry;
var WeakPlace = class WeakPlace2 {
  next = null;
  U = this;
  kept = null;
  #remake;
  #remade;
  constructor(state) {
    const { type, address, M: isOwned, free, Ig: parents, constructor: State } = state;
    const above = isOwned ? { Ig: parents } : { root: new HandleState(type, 0, false, null, void 0) };
    this.#remake = remaker(State, [
      type,
      address,
      isOwned,
      free
    ], above);
    this.type = type;
    this.address = address;
    this.state = new WeakRef(state);
    registry ??= new FinalizationRegistry((place) => place.Hc().retire());
    registry.register(state, this);
    state.Lg = this;
  }
  weaken(child) {
    return new WeakPlace2(child);
  }
  weakenIn(parent) {
    const state = this.Hc();
    if (!state.M || !parent.Zb?.delete(state)) return;
    if (!(parent.Zb instanceof WeakChildren)) parent.Zb = new WeakChildren(parent.Zb);
    parent.Zb.add(this);
  }
  Kd(how) {
    this.Hc().Kd(how);
  }
  Hc() {
    const { kept, U: previous } = this;
    const state = this.state.deref();
    if (state) return state;
    this.#remade ??= Object.assign(this.#remake(), {
      Lg: this,
      kept,
      Me: previous === this
    });
    return this.#remade;
  }
};
const remaker = (State, parts, fields) => () => Object.assign(new State(...parts), fields);
var WeakChildren = class extends Set {
  delete(child) {
    return super.delete(child) || super.delete(child.Lg);
  }
  *[Symbol.iterator]() {
    for (const child of this.values()) yield child instanceof WeakPlace ? child.Hc() : child;
  }
};
function makeCollected(state) {
  state.Hf();
  state.Ig ??= /* @__PURE__ */ new Set();
  const place = new WeakPlace(state);
  state.type.Ng.add(place);
  for (const parent of state.Ig) place.weakenIn(parent);
  state.instance.debug?.Sd(state);
}
const keyOf = (id) => typeof id === "object" ? `${Object.values(id).map(keyOf)}` : id;
function frozen(id) {
  if (typeof id === "object" && id) Object.values(id).forEach(frozen);
  return Object.freeze(id);
}
var IdTable = class {
  #byKey = /* @__PURE__ */ new Map();
  statesOf(key) {
    return [...this.#byKey.get(key) ?? []];
  }
  add(state) {
    this.#byKey.set(state.key, (this.#byKey.get(state.key) ?? /* @__PURE__ */ new Set()).add(state));
  }
  remove(state) {
    const others = this.#byKey.get(state.key);
    others?.delete(state);
    if (others?.size === 0) this.#byKey.delete(state.key);
    else if (state.M && !this.statesOf(state.key).some(({ M: isOwned }) => isOwned)) for (const other of this.statesOf(state.key)) other.Kd("was destroyed");
  }
  Jd() {
    return null;
  }
};
var IdState = class extends HandleState {
  isUnclaimed = false;
  constructor(type, id, isOwned, free) {
    super(type, 0, isOwned, free && (() => free(id)), void 0);
    this.id = frozen(id);
    this.key = keyOf(id);
    this.table = type.Ng;
    this.table.add(this);
  }
  get handle() {
    return Object.assign(super.handle, { id: this.id });
  }
  isId(id) {
    return keyOf(id) === this.key;
  }
  abandon() {
    this.M = false;
    this.free = null;
  }
  Xb() {
    super.Xb();
    if (this.isUnclaimed && this.Qc === null) fail("unsupported", `${this.O} may be C's own; say whose it is, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`);
  }
  Kh() {
    for (const other of this.table.statesOf(this.key)) if (other !== this && !this.M && !other.M) other.retire();
  }
};
const typesOf = /* @__PURE__ */ perInstance(() => /* @__PURE__ */ new Map());
function idTypeOf(instance, name) {
  const types = typesOf(instance);
  if (!types.has(name)) types.set(name, {
    instance,
    name,
    Ng: new IdTable()
  });
  return types.get(name);
}
function borrowId(type, id, parent, isUnclaimed = false) {
  const open = type.Ng.statesOf(keyOf(id)).filter(({ H: ended }) => !ended);
  const known = open.find(({ M: isOwned }) => isOwned) ?? open[0];
  if (known) return known;
  const state = Object.assign(new IdState(type, id, false, null), { isUnclaimed });
  if (parent) liveWithin(state, parent);
  return state;
}
export { Handle, HandleState, IdState, LifeOwner, Owner, addressOf, adopt, answerHandle, bequeath, borrow, borrowId, checkConsumable, checkHandle, checkKeepable, checkNotFreed, checkParent, consume, destroying, endWithArgument, handToKeeper, handleAt, handleType, handleTypeOf, holdHandle, idTypeOf, inside, isDestroying, lifeBehind, lifeGivenBy, liveWithin, makeCollected, ownedChildAt, ownedHandleAt, parentOf, releaseHandle, runDestructor, takeHandle, tieToParent };

//# sourceMappingURL=handles.js.map