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
  Qf = null;
  Db = null;
  kept = null;
  Ci = null;
  constructor(instance) {
    this.instance = instance;
  }
  get Qd() {
    return false;
  }
  Ne() {
    if (this.Qf === null) return;
    for (const parent of this.Qf) parent.Db?.delete(this);
    this.Qf = null;
  }
  Ic() {
    if (this.Db === null) return [this];
    const ordered = /* @__PURE__ */ new Set();
    const entered = /* @__PURE__ */ new Set();
    const stack = [this];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      if (entered.has(top)) ordered.add(stack.pop());
      else for (const child of top.Db ?? []) stack.push(child);
      entered.add(top);
    }
    return [...ordered];
  }
  retire() {
    for (; ; ) {
      const family = this.Ic();
      const inUse = family.find((it) => it.Qd);
      if (inUse) return inUse.notify(this);
      if (family.every((it) => !it.Qd && !it.Db?.size && it.Sb())) return true;
    }
  }
  notify(waiter) {
    this.Ci = [...this.Ci ?? [], waiter];
    return false;
  }
  Kg() {
    const { Ci: waiters } = this;
    if (waiters === null || this.Qd) return;
    this.Ci = null;
    for (const waiter of waiters) waiter.retire();
  }
  Sb() {
    return true;
  }
};
function adopt(parent, child) {
  parent.Db ??= /* @__PURE__ */ new Set();
  child.Qf ??= /* @__PURE__ */ new Set();
  parent.Db.add(child);
  child.Qf.add(parent);
}
var LifeOwner = class extends Owner {
  He = /* @__PURE__ */ new Set();
  #isHolding = false;
  #isDestroying = false;
  constructor(instance, life) {
    super(instance);
    this.Qe = life;
    life.Pf?.defer?.(() => this.kept?.Pe(this, true));
    life.owned = this;
  }
  get Qd() {
    return this.Qe.Gd > this.He.size + +this.#isHolding;
  }
  Oc(how) {
    const handles = this.Db;
    for (const handle of handles ?? []) handle.Oc(`was within an object that ${how}`);
    this.kept?.Oc();
  }
  Bc(mayWait) {
    if (this.#isDestroying) this.Qe.Pf.fail("busy");
    const family = new Set(mayWait ? [] : this.Ic());
    if (!mayWait && [...this.He].some(({ keeper }) => !keeper || !family.has(keeper)) || [...family].some((it) => it.Qd)) return true;
    this.retire();
    return this.Qe.Gd > 0;
  }
  retire() {
    const { Qe: life } = this;
    const { Ac: ended } = life;
    if (this.#isDestroying) return false;
    life.Ng();
    if (!this.#isHolding) life.hold();
    this.#isHolding = this.#isDestroying = true;
    const isDone = super.retire();
    this.#isDestroying = false;
    this.#isHolding = !isDone;
    if (ended) life.end(ended);
    if (isDone && !life.Pf) this.kept?.Pe(this, true);
    if (isDone) life.release();
    return isDone;
  }
};
var Handle = class {
  #state;
  constructor(state) {
    if (state?.Xd === void 0) fail("argument", "a handle comes from a call, not new");
    this.#state = state;
  }
  static Ca(value) {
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
    return this.#state.Vd;
  }
  get record() {
    const { layout, Je: label, address } = this.#state;
    if (!layout) fail("unsupported", `${label} has no layout`);
    this.#state.check();
    return checkLayout(typeof layout === "function" ? layout() : layout).U(this.#state, address);
  }
  close() {
    this.#state.check();
    this.#state.close(false);
  }
  [Symbol.dispose]() {
    if (this.#state.Vd) this.#state.close(true);
  }
  toString() {
    const { type, address, Xd: isOwned, Ac: ended } = this.#state;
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
  Gd = 0;
  Ac = "";
  Pd = false;
  Nd = false;
  Vf = this;
  next = null;
  Cg = this;
  Qe = null;
  Tb = null;
  root = this;
  #handle = null;
  constructor(type, address, isOwned, free, layout) {
    super(type.instance);
    this.type = type;
    this.Fg = type.Yf.Pc?.Ag ? null : type;
    this.address = address;
    this.Xd = isOwned;
    this.free = free;
    this.layout = layout;
  }
  get Je() {
    return `the ${this.type.name} handle`;
  }
  get handle() {
    const { debug } = this.instance;
    if (debug !== null) return debug.Vc(this);
    this.#handle ??= new Handle(this);
    return this.#handle;
  }
  get Qd() {
    return this.Gd > 0 || this.Qe !== null && this.Qe.Gd > 0;
  }
  get Vd() {
    this.type.Yf.Pc?.Ag?.();
    return !this.Ac;
  }
  check() {
    if (!this.Vd) fail("closed", `${this.Je} ${this.Ac}`);
  }
  hold() {
    this.Gd++;
  }
  release() {
    this.Gd--;
    this.Kg();
  }
  Mc() {
    this.Kg();
  }
  notify(waiter) {
    this.Fg = null;
    this.Qe?.end("was closed");
    return super.notify(waiter);
  }
  Bb() {
    if (this.Xd && this.free === null && this.Tb === null) fail("unsupported", `${this.Je} has no free; declare one, or pass it as c.consumed`);
  }
  Cb(ownHolds) {
    this.Gd -= ownHolds;
    const isBusy = this.Ic().some((it) => it.Qd);
    this.Gd += ownHolds;
    if (isBusy) fail("busy", `${this.Je}, or what lives within it, is in use by a call or a borrow`);
  }
  close(mayWait) {
    const { Hg: recovery } = this.instance;
    const { length } = recovery.Uf;
    const isAlone = this.Db === null && this.Tb === null && this.free !== null && !this.Qd;
    if (!isAlone) this.Bb();
    if (!isAlone && !mayWait) this.Cb(0);
    const stack = recovery.Cc();
    if (isAlone) this.#free(stack);
    else this.retire();
    throwSince(recovery, length);
  }
  retire() {
    if (this.Xd) this.#retireAliases(true);
    if (super.retire()) return true;
    for (const it of this.Ic()) it.end("was closed");
    return false;
  }
  end(how) {
    if (this.Ac) return;
    const { debug } = this.instance;
    this.Ac = debug === null ? how : how + debug.Uc(this);
    this.Fg = null;
    this.Qe?.end(this.Ac);
  }
  Sb() {
    if (this.Tb !== null) return this.Tb();
    if (!this.Pd) this.#free(this.instance.Hg.Yg());
    return true;
  }
  #free(stack) {
    const { free } = this;
    if (free !== null) this.Qe?.Se?.dropStale();
    this.#giveUp("was closed");
    this.hold();
    if (free !== null) runFree(this.instance, free, this.address, stack);
    this.Ne();
    if (this.Xd) this.kept?.Pe(this, true);
    this.release();
  }
  Oe() {
    this.type.Yf.remove(this.Vf);
  }
  #giveUp(how) {
    this.end(how);
    if (!this.Pd) this.Oe();
    this.Pd = true;
    this.free = this.Tb = null;
  }
  Oc(how) {
    for (const it of this.Ic()) {
      it.#giveUp(it === this ? how : `was within an object that ${how}`);
      it.Nd = true;
      it.Ne();
    }
  }
  Ib(name, isFree) {
    this.#retireAliases(isFree);
    for (const child of [...this.Db ?? []].reverse()) child.retire();
    this.#giveUp(`was consumed by ${name}`);
  }
  #retireAliases(isFree) {
    for (const it of this.Ic()) it.Ug(isFree && this.Xd ? this : void 0);
  }
  Ug(_released) {
  }
  consumed(isFreed) {
    this.Ne();
    this.kept?.Pe(this, isFreed);
  }
};
function checkHandle(type, value) {
  const state = Handle.Ca(value);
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
    Yf: placesOf(instance)
  });
  return types.get(name);
}
const rootOf = (owner) => owner instanceof HandleState ? owner.root : owner;
function liveWithin(state, parent) {
  adopt(parent, state);
  if (parent instanceof HandleState && parent.Ac) state.end(parent.Ac);
}
const lastAncestors = /* @__PURE__ */ new WeakMap();
function isWithin(owner, ancestor) {
  if (!owner || !ancestor.Db?.size) return owner === ancestor;
  const above = /* @__PURE__ */ new Set([owner]);
  for (const next of above) {
    if (next === ancestor || lastAncestors.get(next) === ancestor) {
      lastAncestors.set(owner, ancestor);
      return true;
    }
    for (const parent of next.Qf ?? []) above.add(parent);
  }
  return false;
}
function alsoWithin(state, parent) {
  if (!state.Qf?.has(parent) && !isWithin(parent, state)) liveWithin(state, parent);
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
  get Je() {
    return this.type.name === MEMORY ? "the block" : super.Je;
  }
  Bb() {
    if (!this.isUnclaimed || this.Tb !== null) return;
    fail("unsupported", `${this.Je} may be C's own, so closing it would free nothing; say which, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`);
  }
  Oe() {
    if (this.root === this) return super.Oe();
    innerPlacesOf(this.instance).remove(this.Vf);
    handlesIn(this.root, this.type).delete(this.address);
  }
  Ug(released) {
    const { type, address } = this;
    if (released) {
      if (type.Yf.Pc || otherReferenceTo(released)) return;
      for (let above = rootAbove(released); above; above = rootAbove(above)) handlesIn(above, type).get(address)?.retire();
    } else for (const places of [type.Yf, innerPlacesOf(this.instance)]) for (const place of places.Cf(address)) {
      const other = stateAt(place, type, address);
      if (other && other !== this && !other.Xd) other.retire();
    }
  }
};
function rootAbove({ Qf: parents }) {
  const [parent] = parents ?? [];
  return parent instanceof HandleState ? parent.root : void 0;
}
function stateAt(place, type, address) {
  if (place.type !== type || place.address !== address) return void 0;
  return place instanceof HandleState ? place : place.state.deref();
}
function findState(type, address, test) {
  const place = findPlace(type.Yf, address, (it) => {
    const state = stateAt(it, type, address);
    return state && test(state);
  });
  return place ? stateAt(place, type, address) : void 0;
}
const otherReferenceTo = (state) => findState(state.type, state.address, (it) => it.Xd && it !== state);
function borrow(type, address, layout, parent, isUnclaimed = false) {
  const owned = findState(type, address, (it) => it.Xd);
  if (owned) return owned;
  const root = parent && rootOf(parent);
  const known = (root && handlesIn(root, type).get(address)) ?? findState(type, address, (it) => it === (root ?? it));
  if (known) {
    known.layout ??= layout;
    return known;
  }
  const state = new BorrowedState(type, address, false, null, layout);
  state.isUnclaimed = isUnclaimed;
  if (root instanceof HandleState) root.Vf.weaken?.(state);
  (parent ? innerPlacesOf(type.instance) : type.Yf).add(state.Vf);
  if (parent && root) {
    state.root = root;
    handlesIn(root, type).set(address, state);
    liveWithin(state, parent);
  }
  return state;
}
function borrowWithin(type, address, layout, parent) {
  const state = borrow(type, address, layout, parent);
  if (!state.Xd) alsoWithin(state, parent);
  return state;
}
function lifeWithin(parent, home, address) {
  const type = handleTypeOf(parent.instance, MEMORY);
  const life = lifeOfViews(borrowWithin(type, address - address % 8, void 0, parent));
  if (life.Hd === life) Object.assign(life, {
    Hd: home,
    ref: home.ref
  });
  return life;
}
function ownerOf(instance, value) {
  const life = value instanceof Life ? value : segmentOf(value)?.Q;
  if (!life) return value ? Handle.Ca(value) ?? void 0 : void 0;
  if (life.Pf?.Od) return void 0;
  return life.owned ?? new LifeOwner(instance, life);
}
function prepareParent(instance, value, index) {
  if (value === null) return;
  if (segmentOf(value)?.Q.store !== instance.store && !Handle.Ca(value)) {
    const what = `parameter ${index}, which gives its lifetime,`;
    badArgument(what, "a handle or a native segment", value);
  }
  ownerOf(instance, value);
}
function lifeInside(instance, address, life) {
  const { Pf: owner, Hd: home } = life;
  if (!owner || !instance.Rf.Pc) return life;
  if (owner.Od) return lifeAt(instance, address);
  const parent = !owner.shared && !life.Ac && ownerOf(instance, life);
  return parent ? lifeWithin(parent, home, address) : life;
}
function inside({ Ih: { instance } }, address, parent) {
  if (parent === null) return lifeAt(instance, address);
  return lifeInside(instance, address, segmentOf(parent)?.Q ?? lifeOfViews(parent[HANDLE_STATE]));
}
function lifeBehind(instance, address, { Hd: home }) {
  if (!instance.Rf.Pc) return home;
  return home.Pf instanceof CMemory ? lifeAt(instance, address) : lifeInside(instance, address, home);
}
function lifeGivenBy(call, address) {
  const { instance } = call.Ih;
  let owner;
  for (let it = instance.Rf.Pc ? null : call.Le; it !== null; it = it.Cg) if (it.Cd instanceof HandleState && !it.Cd.Pd) owner = it.Cd;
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
    state.Oc(`pointed into a copy of parameter ${argument.index} of ${call.Ih.name}, which has ended; pass a native segment`);
  } else if (!life.Pf?.shared && !life.Ac) {
    const parent = ownerOf(call.Ih.instance, life);
    if (parent) alsoWithin(state, parent);
  }
}
const stateOf = /* @__PURE__ */ (() => Handle.Ca)();
const handleType = ({ instance }, name) => handleTypeOf(instance, name);
function takeHandle(call, index, value, flags, type) {
  const state = value === null ? null : stateOf(value);
  if (state === null || state.Fg !== type || call.Ae !== true) {
    holdHandle(call, index, value, flags, type);
    call.at = -2;
    if (state === null) return null;
  }
  state.Gd++;
  return state;
}
const addressOf = (state) => state === null ? 0 : state.address;
function releaseHandle(call, state) {
  if (state === null) return;
  if (state.Fg !== null) state.Gd--;
  else call.Hg.release(state);
}
function holdHandle(call, index, value, flags, type) {
  const argument = new Argument(call, index, value, flags);
  if (value === null && flags & 4) return argument;
  const state = checkHandle(type, value);
  state.hold();
  argument.Cd = state;
  argument.address = state.address;
  if (state.Qe?.Se) argument.Ue = state.Qe.Se.Fd((flags & 256) !== 0);
  return argument;
}
function checkNotFreed(call, index, state) {
  if (!state?.Nd) return;
  call.at = index;
  state.check();
}
function checkConsumable({ call, index, Cd: held }) {
  if (!(held instanceof HandleState)) return;
  call.at = index;
  held.check();
  held.Cb(1);
}
function consume({ call, Cd: held, address, flags }) {
  if (held instanceof HandleState) {
    const isFree = (flags & 512) !== 0;
    held.Ib(call.Ih.name, isFree);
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
  call.Rc = {
    state,
    Cg: call.Rc
  };
  type.Yf.add(state);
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
    state.Cb(0);
    if (state.kept) fail("busy", `${state.Je} keeps memory, which nothing would then free`);
    state.Ib(call.Ih.name);
    state.consumed(false);
  }
  return state.address;
}
var Kept = class {
  things = /* @__PURE__ */ new Map();
  next = null;
  Cg = null;
  #isWaiting = false;
  constructor(instance, address) {
    this.instance = instance;
    this.address = address;
  }
  watch() {
    this.#isWaiting = this.address !== 0 && this.instance.Rf.Pc !== void 0;
    if (this.#isWaiting) placesOf(this.instance).add(this);
  }
  Oc() {
    if (this.#isWaiting) placesOf(this.instance).remove(this);
    this.#isWaiting = false;
    postpone(this.instance, new Chore(() => this.#release(false)));
  }
  Pe(keeper, isFreed) {
    if (this.#isWaiting) return;
    if (!(keeper instanceof HandleState)) return this.#release(true);
    if (keeper.type.Yf.Pc) return this.#release(isFreed);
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
  if (isHandle) keeper.Vf.kept = kept;
  if (isHandle && keeper.Nd) kept.Oc();
  else kept.watch();
  return kept;
}
function checkParent(call, index, value, parent) {
  call.at = index;
  prepareParent(call.Ih.instance, value, parent);
}
const parentOf = (call, within) => ownerOf(call.Ih.instance, within);
function checkKeepable(call, index, value, mustBeNative, keeper) {
  const { instance } = call.Ih;
  const { store } = call;
  call.at = index;
  reclaim(call);
  if (value === null) return;
  if (keeper === null) fail("argument", "the handle that would keep it is null");
  const life = (callbackOf(value) ?? segmentOf(value))?.Q;
  if (life?.store !== store) {
    if (mustBeNative) badArgument("what C keeps and writes or follows", "a native segment", value);
  } else if (life.Pf === null) fail("argument", "it is only lent to a callback, and cannot be kept");
  else if (life.Hd.owned instanceof HandleState) {
    if (!isWithin(ownerOf(instance, keeper), life.Hd.owned)) fail("argument", `it lives within ${life.Hd.owned.Je}, and its keeper does not`);
  } else if (!life.Hd.Pf?.shared) ownerOf(instance, life.Hd);
}
const keep = (keeper, thing, letGo) => keeper && keptBy(keeper).things.set(thing, letGo);
function keepLife({ Hd: life }, keeper) {
  const { owned, Ac: ended } = life;
  if (owned === keeper || owned instanceof HandleState || keeper?.kept?.things.has(life)) return;
  if (ended) life.Ng();
  const entry = { keeper };
  life.hold();
  owned?.He.add(entry);
  keep(keeper, life, () => {
    owned?.He.delete(entry);
    life.release();
  });
  if (ended) life.end(ended);
}
function keepCallback({ Q: _life, D: _callee }, keeper) {
  if (_callee.Wc === null || keeper?.kept?.things.has(_callee)) return;
  _callee.He++;
  keepLife(_life, keeper);
  keep(keeper, _callee, () => _callee.He--);
}
function handToKeeper(call, index, value, by) {
  if (!by) return;
  call.at = index;
  const keeper = keeperFor(call, by);
  const callback = callbackOf(value);
  if (callback) return keepCallback(callback, keeper);
  let argument = call.Le;
  while (argument && !(argument.index === index && argument.flags & 8)) argument = argument.Cg;
  if (!argument) return;
  const { Ue: loan, segment } = argument;
  if (loan instanceof Block || loan && typeof value === "function") {
    argument.Ue = null;
    const isOwn = keeper === parentOf(call, by);
    keep(keeper, loan, (isUnused) => isUnused && isOwn || !(loan instanceof Block) ? loan.release() : retainedBy(loan.instance).add(loan));
  } else if (segment) keepLife(segment.Q, keeper);
}
function keeperFor(call, value) {
  const owner = parentOf(call, value);
  return owner && rootOf(owner);
}
function bequeath({ call, Cd: held }, ...heirs) {
  const heir = heirs.find((it) => it !== null);
  if (held instanceof HandleState && heir) held.kept?.passTo(keeperFor(call, heir));
}
let registry;
var WeakPlace = class WeakPlace2 {
  next = null;
  Cg = this;
  kept = null;
  #remake;
  #remade;
  constructor(state) {
    const { type, address, Xd: isOwned, free, Qf: parents, constructor: State } = state;
    const above = isOwned ? { Qf: parents } : { root: new HandleState(type, 0, false, null, void 0) };
    this.#remake = remaker(State, [
      type,
      address,
      isOwned,
      free
    ], above);
    this.type = type;
    this.address = address;
    this.state = new WeakRef(state);
    registry ??= new FinalizationRegistry((place) => place.Kb().retire());
    registry.register(state, this);
    state.Vf = this;
  }
  weaken(child) {
    return new WeakPlace2(child);
  }
  Oc(how) {
    this.Kb().Oc(how);
  }
  Kb() {
    const { kept, Cg: previous } = this;
    const state = this.state.deref();
    if (state) return state;
    this.#remade ??= Object.assign(this.#remake(), {
      Vf: this,
      kept,
      Pd: previous === this
    });
    return this.#remade;
  }
};
const remaker = (State, parts, fields) => () => Object.assign(new State(...parts), fields);
var WeakChildren = class extends Set {
  delete(child) {
    return super.delete(child) || super.delete(child.Vf);
  }
  *[Symbol.iterator]() {
    for (const child of this.values()) yield child instanceof WeakPlace ? child.Kb() : child;
  }
};
function makeCollected(state) {
  state.Oe();
  state.type.Yf.add(new WeakPlace(state));
  for (const parent of state.Qf ?? []) {
    if (!(parent.Db instanceof WeakChildren)) parent.Db = new WeakChildren(parent.Db);
    const children = parent.Db;
    children.delete(state);
    children.add(state.Vf);
  }
  state.instance.debug?.Uc(state);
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
    else if (state.Xd && !this.statesOf(state.key).some(({ Xd: isOwned }) => isOwned)) for (const other of this.statesOf(state.key)) other.Oc("was destroyed");
  }
  Nc() {
    return null;
  }
};
var IdState = class extends HandleState {
  isUnclaimed = false;
  constructor(type, id, isOwned, free) {
    super(type, 0, isOwned, free && (() => free(id)), void 0);
    this.id = frozen(id);
    this.key = keyOf(id);
    this.table = type.Yf;
    this.table.add(this);
  }
  get handle() {
    return Object.assign(super.handle, { id: this.id });
  }
  isId(id) {
    return keyOf(id) === this.key;
  }
  abandon() {
    this.Xd = false;
    this.free = null;
  }
  Bb() {
    super.Bb();
    if (this.isUnclaimed && this.Tb === null) fail("unsupported", `${this.Je} may be C's own; say whose it is, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`);
  }
  Ug() {
    for (const other of this.table.statesOf(this.key)) if (other !== this && !this.Xd && !other.Xd) other.retire();
  }
};
const typesOf = /* @__PURE__ */ perInstance(() => /* @__PURE__ */ new Map());
function idTypeOf(instance, name) {
  const types = typesOf(instance);
  if (!types.has(name)) types.set(name, {
    instance,
    name,
    Yf: new IdTable()
  });
  return types.get(name);
}
function borrowId(type, id, parent, isUnclaimed = false) {
  const open = type.Yf.statesOf(keyOf(id)).filter(({ Ac: ended }) => !ended);
  const known = open.find(({ Xd: isOwned }) => isOwned) ?? open[0];
  if (known) return known;
  const state = Object.assign(new IdState(type, id, false, null), { isUnclaimed });
  if (parent) liveWithin(state, parent);
  return state;
}
export { Handle, HandleState, IdState, LifeOwner, Owner, addressOf, adopt, answerHandle, bequeath, borrow, borrowId, checkConsumable, checkHandle, checkKeepable, checkNotFreed, checkParent, consume, destroying, endWithArgument, handToKeeper, handleAt, handleType, handleTypeOf, holdHandle, idTypeOf, inside, isDestroying, lifeBehind, lifeGivenBy, liveWithin, makeCollected, ownedChildAt, ownedHandleAt, parentOf, releaseHandle, runDestructor, takeHandle };

//# sourceMappingURL=handles.js.map