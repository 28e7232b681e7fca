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
  Hf = null;
  Ab = null;
  kept = null;
  Nh = null;
  constructor(instance) {
    this.instance = instance;
  }
  get Jd() {
    return false;
  }
  Ge() {
    if (this.Hf === null) return;
    for (const parent of this.Hf) parent.Ab?.delete(this);
    this.Hf = null;
  }
  Dc() {
    if (this.Ab === null) return [this];
    const ordered = /* @__PURE__ */ new Set();
    const entered = /* @__PURE__ */ new Set();
    const stack = [this];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      if (entered.has(top)) ordered.add(stack.pop());
      else for (const child of top.Ab ?? []) stack.push(child);
      entered.add(top);
    }
    return [...ordered];
  }
  retire() {
    for (; ; ) {
      const family = this.Dc();
      const inUse = family.find((it) => it.Jd);
      if (inUse) return inUse.notify(this);
      if (family.every((it) => !it.Jd && !it.Ab?.size && it.Ob())) return true;
    }
  }
  notify(waiter) {
    this.Nh = [...this.Nh ?? [], waiter];
    return false;
  }
  Yf() {
    const { Nh: waiters } = this;
    if (waiters === null || this.Jd) return;
    this.Nh = null;
    for (const waiter of waiters) waiter.retire();
  }
  Ob() {
    return true;
  }
};
function adopt(parent, child) {
  parent.Ab ??= /* @__PURE__ */ new Set();
  child.Hf ??= /* @__PURE__ */ new Set();
  parent.Ab.add(child);
  child.Hf.add(parent);
}
var LifeOwner = class extends Owner {
  Ae = /* @__PURE__ */ new Set();
  #isHolding = false;
  #isDestroying = false;
  constructor(instance, life) {
    super(instance);
    this.Je = life;
    life.Gf?.defer?.(() => this.kept?.Ie(this, true));
    life.owned = this;
  }
  get Jd() {
    return this.Je.Zc > this.Ae.size + +this.#isHolding;
  }
  Ic(how) {
    const handles = this.Ab;
    for (const handle of handles ?? []) handle.Ic(`was within an object that ${how}`);
    this.kept?.Ic();
  }
  Xb(mayWait) {
    if (this.#isDestroying) this.Je.Gf.fail("busy");
    const family = new Set(mayWait ? [] : this.Dc());
    if (!mayWait && [...this.Ae].some(({ keeper }) => !keeper || !family.has(keeper)) || [...family].some((it) => it.Jd)) return true;
    this.retire();
    return this.Je.Zc > 0;
  }
  retire() {
    const { Je: life } = this;
    const { Wb: ended } = life;
    if (this.#isDestroying) return false;
    life.reopen();
    if (!this.#isHolding) life.hold();
    this.#isHolding = this.#isDestroying = true;
    const isDone = super.retire();
    this.#isDestroying = false;
    this.#isHolding = !isDone;
    if (ended) life.end(ended);
    if (isDone && !life.Gf) this.kept?.Ie(this, true);
    if (isDone) life.release();
    return isDone;
  }
};
var Handle = class {
  #state;
  constructor(state) {
    if (state?.Qd === void 0) fail("argument", "a handle comes from a call, not new");
    this.#state = state;
  }
  static Ba(value) {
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
    return this.#state.Od;
  }
  get record() {
    const { layout, Ce: label, address } = this.#state;
    if (!layout) fail("unsupported", `${label} has no layout`);
    this.#state.check();
    return checkLayout(typeof layout === "function" ? layout() : layout).U(this.#state, address);
  }
  close() {
    this.#state.check();
    this.#state.close(false);
  }
  [Symbol.dispose]() {
    if (this.#state.Od) this.#state.close(true);
  }
  toString() {
    const { type, address, Qd: isOwned, Wb: ended } = this.#state;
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
  Zc = 0;
  Wb = "";
  Id = false;
  Gd = false;
  Mf = this;
  next = null;
  Qf = this;
  Je = null;
  Pb = null;
  root = this;
  #handle = null;
  constructor(type, address, isOwned, free, layout) {
    super(type.instance);
    this.type = type;
    this.Tf = type.Nf.Jc?.Of ? null : type;
    this.address = address;
    this.Qd = isOwned;
    this.free = free;
    this.layout = layout;
  }
  get Ce() {
    return `the ${this.type.name} handle`;
  }
  get handle() {
    const { debug } = this.instance;
    if (debug !== null) return debug.Oc(this);
    this.#handle ??= new Handle(this);
    return this.#handle;
  }
  get Jd() {
    return this.Zc > 0 || this.Je !== null && this.Je.Zc > 0;
  }
  get Od() {
    this.type.Nf.Jc?.Of?.();
    return !this.Wb;
  }
  check() {
    if (!this.Od) fail("closed", `${this.Ce} ${this.Wb}`);
  }
  hold() {
    this.Zc++;
  }
  release() {
    this.Zc--;
    this.Yf();
  }
  Gc() {
    this.Yf();
  }
  notify(waiter) {
    this.Tf = null;
    this.Je?.end("was closed");
    return super.notify(waiter);
  }
  Ya() {
    if (this.Qd && this.free === null && this.Pb === null) fail("unsupported", `${this.Ce} has no free; declare one, or pass it as c.consumed`);
  }
  Za(ownHolds) {
    this.Zc -= ownHolds;
    const isBusy = this.Dc().some((it) => it.Jd);
    this.Zc += ownHolds;
    if (isBusy) fail("busy", `${this.Ce}, or what lives within it, is in use by a call or a borrow`);
  }
  close(mayWait) {
    const { Vf: recovery } = this.instance;
    const { length } = recovery.Lf;
    const isAlone = this.Ab === null && this.Pb === null && this.free !== null && !this.Jd;
    if (!isAlone) this.Ya();
    if (!isAlone && !mayWait) this.Za(0);
    const stack = recovery.Yb();
    if (isAlone) this.#free(stack);
    else this.retire();
    throwSince(recovery, length);
  }
  retire() {
    if (this.Qd) this.#retireAliases(true);
    if (super.retire()) return true;
    for (const it of this.Dc()) it.end("was closed");
    return false;
  }
  end(how) {
    if (this.Wb) return;
    const { debug } = this.instance;
    this.Wb = debug === null ? how : how + debug.Nc(this);
    this.Tf = null;
    this.Je?.end(this.Wb);
  }
  Ob() {
    if (this.Pb !== null) return this.Pb();
    if (!this.Id) this.#free(this.instance.Vf.Lg());
    return true;
  }
  #free(stack) {
    const { free } = this;
    if (free !== null) this.Je?.Le?.dropStale();
    this.#giveUp("was closed");
    this.hold();
    if (free !== null) runFree(this.instance, free, this.address, stack);
    this.Ge();
    if (this.Qd) this.kept?.Ie(this, true);
    this.release();
  }
  He() {
    this.type.Nf.remove(this.Mf);
  }
  #giveUp(how) {
    this.end(how);
    if (!this.Id) this.He();
    this.Id = true;
    this.free = this.Pb = null;
  }
  Ic(how) {
    for (const it of this.Dc()) {
      it.#giveUp(it === this ? how : `was within an object that ${how}`);
      it.Gd = true;
      it.Ge();
    }
  }
  Fb(name, isFree) {
    this.#retireAliases(isFree);
    for (const child of [...this.Ab ?? []].reverse()) child.retire();
    this.#giveUp(`was consumed by ${name}`);
  }
  #retireAliases(isFree) {
    for (const it of this.Dc()) it.Hg(isFree && this.Qd ? this : void 0);
  }
  Hg(_released) {
  }
  consumed(isFreed) {
    this.Ge();
    this.kept?.Ie(this, isFreed);
  }
};
function checkHandle(type, value) {
  const state = Handle.Ba(value);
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
    Nf: placesOf(instance)
  });
  return types.get(name);
}
const rootOf = (owner) => owner instanceof HandleState ? owner.root : owner;
function liveWithin(state, parent) {
  adopt(parent, state);
  if (parent instanceof HandleState && parent.Wb) state.end(parent.Wb);
}
const lastAncestors = /* @__PURE__ */ new WeakMap();
function isWithin(owner, ancestor) {
  if (!owner || !ancestor.Ab?.size) return owner === ancestor;
  const above = /* @__PURE__ */ new Set([owner]);
  for (const next of above) {
    if (next === ancestor || lastAncestors.get(next) === ancestor) {
      lastAncestors.set(owner, ancestor);
      return true;
    }
    for (const parent of next.Hf ?? []) above.add(parent);
  }
  return false;
}
function alsoWithin(state, parent) {
  if (!state.Hf?.has(parent) && !isWithin(parent, state)) liveWithin(state, parent);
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
  get Ce() {
    return this.type.name === MEMORY ? "the block" : super.Ce;
  }
  Ya() {
    if (!this.isUnclaimed || this.Pb !== null) return;
    fail("unsupported", `${this.Ce} may be C's own, so closing it would free nothing; say which, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`);
  }
  He() {
    if (this.root === this) return super.He();
    innerPlacesOf(this.instance).remove(this.Mf);
    handlesIn(this.root, this.type).delete(this.address);
  }
  Hg(released) {
    const { type, address } = this;
    if (released) {
      if (type.Nf.Jc || otherReferenceTo(released)) return;
      for (let above = rootAbove(released); above; above = rootAbove(above)) handlesIn(above, type).get(address)?.retire();
    } else for (const places of [type.Nf, innerPlacesOf(this.instance)]) for (const place of places.Ue(address)) {
      const other = stateAt(place, type, address);
      if (other && other !== this && !other.Qd) other.retire();
    }
  }
};
function rootAbove({ Hf: parents }) {
  const [parent] = parents ?? [];
  return parent instanceof HandleState ? parent.root : void 0;
}
function stateAt(place, type, address) {
  if (place.type !== type || place.address !== address) return void 0;
  return place instanceof HandleState ? place : place.state.deref();
}
function findState(type, address, test) {
  const place = findPlace(type.Nf, address, (it) => {
    const state = stateAt(it, type, address);
    return state && test(state);
  });
  return place ? stateAt(place, type, address) : void 0;
}
const otherReferenceTo = (state) => findState(state.type, state.address, (it) => it.Qd && it !== state);
function borrow(type, address, layout, parent, isUnclaimed = false) {
  const owned = findState(type, address, (it) => it.Qd);
  if (owned) return owned;
  const root = parent && rootOf(parent);
  const known = (root && handlesIn(root, type).get(address)) ?? findState(type, address, (it) => it === (root ?? it));
  if (known) {
    known.layout ??= layout;
    return known;
  }
  const state = new BorrowedState(type, address, false, null, layout);
  state.isUnclaimed = isUnclaimed;
  if (root instanceof HandleState) root.Mf.weaken?.(state);
  (parent ? innerPlacesOf(type.instance) : type.Nf).add(state.Mf);
  if (parent && root) {
    state.root = root;
    handlesIn(root, type).set(address, state);
    liveWithin(state, parent);
  }
  return state;
}
function borrowWithin(type, address, layout, parent) {
  const state = borrow(type, address, layout, parent);
  if (!state.Qd) alsoWithin(state, parent);
  return state;
}
function lifeWithin(parent, home, address) {
  const type = handleTypeOf(parent.instance, MEMORY);
  const life = lifeOfViews(borrowWithin(type, address - address % 8, void 0, parent));
  if (life.Ad === life) Object.assign(life, {
    Ad: home,
    ref: home.ref
  });
  return life;
}
function ownerOf(instance, value) {
  const life = value instanceof Life ? value : segmentOf(value)?.Q;
  if (!life) return value ? Handle.Ba(value) ?? void 0 : void 0;
  if (life.Gf?.Hd) return void 0;
  return life.owned ?? new LifeOwner(instance, life);
}
function prepareParent(instance, value, index) {
  if (value === null) return;
  if (segmentOf(value)?.Q.store !== instance.store && !Handle.Ba(value)) {
    const what = `parameter ${index}, which gives its lifetime,`;
    badArgument(what, "a handle or a native segment", value);
  }
  ownerOf(instance, value);
}
function lifeInside(instance, address, life) {
  const { Gf: owner, Ad: home } = life;
  if (!owner || !instance.If.Jc) return life;
  if (owner.Hd) return lifeAt(instance, address);
  const parent = !owner.shared && !life.Wb && ownerOf(instance, life);
  return parent ? lifeWithin(parent, home, address) : life;
}
function inside({ Tg: { instance } }, address, parent) {
  if (parent === null) return lifeAt(instance, address);
  return lifeInside(instance, address, segmentOf(parent)?.Q ?? lifeOfViews(parent[HANDLE_STATE]));
}
function lifeBehind(instance, address, { Ad: home }) {
  if (!instance.If.Jc) return home;
  return home.Gf instanceof CMemory ? lifeAt(instance, address) : lifeInside(instance, address, home);
}
function lifeGivenBy(call, address) {
  const { instance } = call.Tg;
  let owner;
  for (let it = instance.If.Jc ? null : call.Ee; it !== null; it = it.Qf) if (it.Vc instanceof HandleState && !it.Vc.Id) owner = it.Vc;
  return owner ? lifeOfViews(owner) : lifeAt(instance, address);
}
function endWithArgument(call, index, handle) {
  const state = handle?.[HANDLE_STATE];
  const argument = state && argumentAround(call, state.address);
  if (!argument) return;
  call.at = index;
  const life = argument.segment?.Q;
  if (life?.store !== call.store) {
    if (argument.flags & 8) return;
    state.Ic(`pointed into a copy of parameter ${argument.index} of ${call.Tg.name}, which has ended; pass a native segment`);
  } else if (!life.Gf?.shared && !life.Wb) {
    const parent = ownerOf(call.Tg.instance, life);
    if (parent) alsoWithin(state, parent);
  }
}
const stateOf = /* @__PURE__ */ (() => Handle.Ba)();
const handleType = ({ instance }, name) => handleTypeOf(instance, name);
function takeHandle(call, index, value, flags, type) {
  const state = value === null ? null : stateOf(value);
  if (state === null || state.Tf !== type || call.Td !== true) {
    holdHandle(call, index, value, flags, type);
    call.at = -2;
    if (state === null) return null;
  }
  state.Zc++;
  return state;
}
const addressOf = (state) => state === null ? 0 : state.address;
function releaseHandle(call, state) {
  if (state === null) return;
  if (state.Tf !== null) state.Zc--;
  else call.Vf.release(state);
}
function holdHandle(call, index, value, flags, type) {
  const argument = new Argument(call, index, value, flags);
  if (value === null && flags & 4) return argument;
  const state = checkHandle(type, value);
  state.hold();
  argument.Vc = state;
  argument.address = state.address;
  if (state.Je?.Le) argument.Ne = state.Je.Le.Yc((flags & 256) !== 0);
  return argument;
}
function checkNotFreed(call, index, state) {
  if (!state?.Gd) return;
  call.at = index;
  state.check();
}
function checkConsumable({ call, index, Vc: held }) {
  if (!(held instanceof HandleState)) return;
  call.at = index;
  held.check();
  held.Za(1);
}
function consume({ call, Vc: held, address, flags }) {
  if (held instanceof HandleState) {
    const isFree = (flags & 512) !== 0;
    held.Fb(call.Tg.name, isFree);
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
  call.Lc = {
    state,
    Qf: call.Lc
  };
  type.Nf.add(state);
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
    state.Za(0);
    if (state.kept) fail("busy", `${state.Ce} keeps memory, which nothing would then free`);
    state.Fb(call.Tg.name);
    state.consumed(false);
  }
  return state.address;
}
var Kept = class {
  things = /* @__PURE__ */ new Map();
  next = null;
  Qf = null;
  #isWaiting = false;
  constructor(instance, address) {
    this.instance = instance;
    this.address = address;
  }
  watch() {
    this.#isWaiting = this.address !== 0 && this.instance.If.Jc !== void 0;
    if (this.#isWaiting) placesOf(this.instance).add(this);
  }
  Ic() {
    if (this.#isWaiting) placesOf(this.instance).remove(this);
    this.#isWaiting = false;
    postpone(this.instance, new Chore(() => this.#release(false)));
  }
  Ie(keeper, isFreed) {
    if (this.#isWaiting) return;
    if (!(keeper instanceof HandleState)) return this.#release(true);
    if (keeper.type.Nf.Jc) return this.#release(isFreed);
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
  if (isHandle) keeper.Mf.kept = kept;
  if (isHandle && keeper.Gd) kept.Ic();
  else kept.watch();
  return kept;
}
function checkParent(call, index, value, parent) {
  call.at = index;
  prepareParent(call.Tg.instance, value, parent);
}
const parentOf = (call, within) => ownerOf(call.Tg.instance, within);
function checkKeepable(call, index, value, mustBeNative, keeper) {
  const { instance } = call.Tg;
  const { store } = call;
  call.at = index;
  reclaim(call);
  if (value === null) return;
  if (keeper === null) fail("argument", "the handle that would keep it is null");
  const life = (callbackOf(value) ?? segmentOf(value))?.Q;
  if (life?.store !== store) {
    if (mustBeNative) badArgument("what C keeps and writes or follows", "a native segment", value);
  } else if (life.Gf === null) fail("argument", "it is only lent to a callback, and cannot be kept");
  else if (life.Ad.owned instanceof HandleState) {
    if (!isWithin(ownerOf(instance, keeper), life.Ad.owned)) fail("argument", `it lives within ${life.Ad.owned.Ce}, and its keeper does not`);
  } else if (!life.Ad.Gf?.shared) ownerOf(instance, life.Ad);
}
const keep = (keeper, thing, letGo) => keeper && keptBy(keeper).things.set(thing, letGo);
function keepLife({ Ad: life }, keeper) {
  const { owned, Wb: ended } = life;
  if (owned === keeper || owned instanceof HandleState || keeper?.kept?.things.has(life)) return;
  if (ended) life.reopen();
  const entry = { keeper };
  life.hold();
  owned?.Ae.add(entry);
  keep(keeper, life, () => {
    owned?.Ae.delete(entry);
    life.release();
  });
  if (ended) life.end(ended);
}
function keepCallback({ Q: _life, D: _callee }, keeper) {
  if (_callee.Pc === null || keeper?.kept?.things.has(_callee)) return;
  _callee.Ae++;
  keepLife(_life, keeper);
  keep(keeper, _callee, () => _callee.Ae--);
}
function handToKeeper(call, index, value, by) {
  if (!by) return;
  call.at = index;
  const keeper = keeperFor(call, by);
  const callback = callbackOf(value);
  if (callback) return keepCallback(callback, keeper);
  let argument = call.Ee;
  while (argument && !(argument.index === index && argument.flags & 8)) argument = argument.Qf;
  if (!argument) return;
  const { Ne: loan, segment } = argument;
  if (loan instanceof Block || loan && typeof value === "function") {
    argument.Ne = null;
    const isOwn = keeper === parentOf(call, by);
    keep(keeper, loan, (isUnused) => isUnused && isOwn || !(loan instanceof Block) ? loan.release() : retainedBy(loan.instance).add(loan));
  } else if (segment) keepLife(segment.Q, keeper);
}
function keeperFor(call, value) {
  const owner = parentOf(call, value);
  return owner && rootOf(owner);
}
function bequeath({ call, Vc: held }, ...heirs) {
  const heir = heirs.find((it) => it !== null);
  if (held instanceof HandleState && heir) held.kept?.passTo(keeperFor(call, heir));
}
let registry;
var WeakPlace = class WeakPlace2 {
  next = null;
  Qf = this;
  kept = null;
  #remake;
  #remade;
  constructor(state) {
    const { type, address, Qd: isOwned, free, Hf: parents, constructor: State } = state;
    const above = isOwned ? { Hf: parents } : { root: new HandleState(type, 0, false, null, void 0) };
    this.#remake = remaker(State, [
      type,
      address,
      isOwned,
      free
    ], above);
    this.type = type;
    this.address = address;
    this.state = new WeakRef(state);
    registry ??= new FinalizationRegistry((place) => place.Hb().retire());
    registry.register(state, this);
    state.Mf = this;
  }
  weaken(child) {
    return new WeakPlace2(child);
  }
  Ic(how) {
    this.Hb().Ic(how);
  }
  Hb() {
    const { kept, Qf: previous } = this;
    const state = this.state.deref();
    if (state) return state;
    this.#remade ??= Object.assign(this.#remake(), {
      Mf: this,
      kept,
      Id: previous === this
    });
    return this.#remade;
  }
};
const remaker = (State, parts, fields) => () => Object.assign(new State(...parts), fields);
var WeakChildren = class extends Set {
  delete(child) {
    return super.delete(child) || super.delete(child.Mf);
  }
  *[Symbol.iterator]() {
    for (const child of this.values()) yield child instanceof WeakPlace ? child.Hb() : child;
  }
};
function makeCollected(state) {
  state.He();
  state.type.Nf.add(new WeakPlace(state));
  for (const parent of state.Hf ?? []) {
    if (!(parent.Ab instanceof WeakChildren)) parent.Ab = new WeakChildren(parent.Ab);
    const children = parent.Ab;
    children.delete(state);
    children.add(state.Mf);
  }
  state.instance.debug?.Nc(state);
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
    else if (state.Qd && !this.statesOf(state.key).some(({ Qd: isOwned }) => isOwned)) for (const other of this.statesOf(state.key)) other.Ic("was destroyed");
  }
  Hc() {
    return null;
  }
};
var IdState = class extends HandleState {
  isUnclaimed = false;
  constructor(type, id, isOwned, free) {
    super(type, 0, isOwned, free && (() => free(id)), void 0);
    this.id = frozen(id);
    this.key = keyOf(id);
    this.table = type.Nf;
    this.table.add(this);
  }
  get handle() {
    return Object.assign(super.handle, { id: this.id });
  }
  isId(id) {
    return keyOf(id) === this.key;
  }
  abandon() {
    this.Qd = false;
    this.free = null;
  }
  Ya() {
    super.Ya();
    if (this.isUnclaimed && this.Pb === null) fail("unsupported", `${this.Ce} may be C's own; say whose it is, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`);
  }
  Hg() {
    for (const other of this.table.statesOf(this.key)) if (other !== this && !this.Qd && !other.Qd) other.retire();
  }
};
const typesOf = /* @__PURE__ */ perInstance(() => /* @__PURE__ */ new Map());
function idTypeOf(instance, name) {
  const types = typesOf(instance);
  if (!types.has(name)) types.set(name, {
    instance,
    name,
    Nf: new IdTable()
  });
  return types.get(name);
}
function borrowId(type, id, parent, isUnclaimed = false) {
  const open = type.Nf.statesOf(keyOf(id)).filter(({ Wb: ended }) => !ended);
  const known = open.find(({ Qd: isOwned }) => isOwned) ?? open[0];
  if (known) return known;
  const state = Object.assign(new IdState(type, id, false, null), { isUnclaimed });
  if (parent) liveWithin(state, parent);
  return state;
}
export { Handle, HandleState, IdState, LifeOwner, Owner, addressOf, adopt, answerHandle, bequeath, borrow, borrowId, checkConsumable, checkHandle, checkKeepable, checkNotFreed, checkParent, consume, destroying, endWithArgument, handToKeeper, handleAt, handleType, handleTypeOf, holdHandle, idTypeOf, inside, isDestroying, lifeBehind, lifeGivenBy, liveWithin, makeCollected, ownedChildAt, ownedHandleAt, parentOf, releaseHandle, runDestructor, takeHandle };

//# sourceMappingURL=handles.js.map