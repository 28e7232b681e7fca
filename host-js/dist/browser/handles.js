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
  Eg = null;
  Vb = null;
  kept = null;
  Ki = null;
  constructor(instance) {
    this.instance = instance;
  }
  get Je() {
    return false;
  }
  Df() {
    if (this.Eg === null) return;
    for (const parent of this.Eg) parent.Vb?.delete(this);
    this.Eg = null;
  }
  Ad() {
    if (this.Vb === null) return [this];
    const ordered = /* @__PURE__ */ new Set();
    const entered = /* @__PURE__ */ new Set();
    const stack = [this];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      if (entered.has(top)) ordered.add(stack.pop());
      else for (const child of top.Vb ?? []) stack.push(child);
      entered.add(top);
    }
    return [...ordered];
  }
  retire() {
    for (; ; ) {
      const family = this.Ad();
      const inUse = family.find((it) => it.Je);
      if (inUse) return inUse.notify(this);
      if (family.every((it) => !it.Je && !it.Vb?.size && it.Lc())) return true;
    }
  }
  notify(waiter) {
    this.Ki = [...this.Ki ?? [], waiter];
    return false;
  }
  Wg() {
    const { Ki: waiters } = this;
    if (waiters === null || this.Je) return;
    this.Ki = null;
    for (const waiter of waiters) waiter.retire();
  }
  Lc() {
    return true;
  }
};
function adopt(parent, child) {
  parent.Vb ??= /* @__PURE__ */ new Set();
  child.Eg ??= /* @__PURE__ */ new Set();
  parent.Vb.add(child);
  child.Eg.add(parent);
}
var LifeOwner = class extends Owner {
  Ze = /* @__PURE__ */ new Set();
  #isHolding = false;
  #isDestroying = false;
  constructor(instance, life) {
    super(instance);
    this.Q = life;
    life.S?.defer?.(() => this.kept?.Ff(this, true));
    life.owned = this;
  }
  get Je() {
    return this.Q.Ae > this.Ze.size + +this.#isHolding;
  }
  Gd(how) {
    const handles = this.Vb;
    for (const handle of handles ?? []) handle.Gd(`was within an object that ${how}`);
    this.kept?.Gd();
  }
  Tc(mayWait) {
    if (this.#isDestroying) this.Q.S.fail("busy");
    const family = new Set(mayWait ? [] : this.Ad());
    if (!mayWait && [...this.Ze].some(({ keeper }) => !keeper || !family.has(keeper)) || [...family].some((it) => it.Je)) return true;
    this.retire();
    return this.Q.Ae > 0;
  }
  retire() {
    const { Q: life } = this;
    const { J: ended } = life;
    if (this.#isDestroying) return false;
    life.Zg();
    if (!this.#isHolding) life.hold();
    this.#isHolding = this.#isDestroying = true;
    const isDone = super.retire();
    this.#isDestroying = false;
    this.#isHolding = !isDone;
    if (ended) life.end(ended);
    if (isDone && !life.S) this.kept?.Ff(this, true);
    if (isDone) life.release();
    return isDone;
  }
};
var Handle = class {
  #state;
  constructor(state) {
    if (state?.Qe === void 0) fail("argument", "a handle comes from a call, not new");
    this.#state = state;
  }
  static Va(value) {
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
    return this.#state.Oe;
  }
  get record() {
    const { layout, O: label, address } = this.#state;
    if (!layout) fail("unsupported", `${label} has no layout`);
    this.#state.check();
    return checkLayout(typeof layout === "function" ? layout() : layout).Pa(this.#state, address);
  }
  close() {
    this.#state.check();
    this.#state.close(false);
  }
  [Symbol.dispose]() {
    if (this.#state.Oe) this.#state.close(true);
  }
  toString() {
    const { type, address, Qe: isOwned, J: ended } = this.#state;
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
  Ae = 0;
  J = "";
  Ie = false;
  Ge = false;
  Gg = this;
  next = null;
  Og = this;
  Q = null;
  Mc = null;
  root = this;
  #handle = null;
  constructor(type, address, isOwned, free, layout) {
    super(type.instance);
    this.type = type;
    this.Rg = type.Jg.Hd?.Mg ? null : type;
    this.address = address;
    this.Qe = isOwned;
    this.free = free;
    this.layout = layout;
  }
  get O() {
    return `the ${this.type.name} handle`;
  }
  get handle() {
    const { debug } = this.instance;
    if (debug !== null) return debug.Pd(this);
    this.#handle ??= new Handle(this);
    return this.#handle;
  }
  get Je() {
    return this.Ae > 0 || this.Q !== null && this.Q.Ae > 0;
  }
  get Oe() {
    this.type.Jg.Hd?.Mg?.();
    return !this.J;
  }
  check() {
    if (!this.Oe) fail("closed", `${this.O} ${this.J}`);
  }
  hold() {
    this.Ae++;
  }
  release() {
    this.Ae--;
    this.Wg();
  }
  Ed() {
    this.Wg();
  }
  notify(waiter) {
    this.Rg = null;
    this.Q?.end("was closed");
    return super.notify(waiter);
  }
  Tb() {
    if (this.Qe && this.free === null && this.Mc === null) fail("unsupported", `${this.O} has no free; declare one, or pass it as c.consumed`);
  }
  Ub(ownHolds) {
    this.Ae -= ownHolds;
    const isBusy = this.Ad().some((it) => it.Je);
    this.Ae += ownHolds;
    if (isBusy) fail("busy", `${this.O}, or what lives within it, is in use by a call or a borrow`);
  }
  close(mayWait) {
    const { W: recovery } = this.instance;
    const { length } = recovery.V;
    const isAlone = this.Vb === null && this.Mc === null && this.free !== null && !this.Je;
    if (!isAlone) this.Tb();
    if (!isAlone && !mayWait) this.Ub(0);
    const stack = recovery.K();
    if (isAlone) this.#free(stack);
    else this.retire();
    throwSince(recovery, length);
  }
  retire() {
    if (this.Qe) this.#retireAliases(true);
    if (super.retire()) return true;
    for (const it of this.Ad()) it.end("was closed");
    return false;
  }
  end(how) {
    if (this.J) return;
    const { debug } = this.instance;
    this.J = debug === null ? how : how + debug.Od(this);
    this.Rg = null;
    this.Q?.end(this.J);
  }
  Lc() {
    if (this.Mc !== null) return this.Mc();
    if (!this.Ie) this.#free(this.instance.W.Kh());
    return true;
  }
  #free(stack) {
    const { free } = this;
    if (free !== null) this.Q?.If?.dropStale();
    this.#giveUp("was closed");
    this.hold();
    if (free !== null) runFree(this.instance, free, this.address, stack);
    this.Df();
    if (this.Qe) this.kept?.Ff(this, true);
    this.release();
  }
  Ef() {
    this.type.Jg.remove(this.Gg);
  }
  #giveUp(how) {
    this.end(how);
    if (!this.Ie) this.Ef();
    this.Ie = true;
    this.free = this.Mc = null;
  }
  Gd(how) {
    for (const it of this.Ad()) {
      it.#giveUp(it === this ? how : `was within an object that ${how}`);
      it.Ge = true;
      it.Df();
    }
  }
  Ac(name, isFree) {
    this.#retireAliases(isFree);
    for (const child of [...this.Vb ?? []].reverse()) child.retire();
    this.#giveUp(`was consumed by ${name}`);
  }
  #retireAliases(isFree) {
    for (const it of this.Ad()) it.Gh(isFree && this.Qe ? this : void 0);
  }
  Gh(_released) {
  }
  consumed(isFreed) {
    this.Df();
    this.kept?.Ff(this, isFreed);
  }
};
function checkHandle(type, value) {
  const state = Handle.Va(value);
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
    Jg: placesOf(instance)
  });
  return types.get(name);
}
const rootOf = (owner) => owner instanceof HandleState ? owner.root : owner;
function liveWithin(state, parent) {
  adopt(parent, state);
  if (parent instanceof HandleState && parent.J) state.end(parent.J);
}
const lastAncestors = /* @__PURE__ */ new WeakMap();
function isWithin(owner, ancestor) {
  if (!owner || !ancestor.Vb?.size) return owner === ancestor;
  const above = /* @__PURE__ */ new Set([owner]);
  for (const next of above) {
    if (next === ancestor || lastAncestors.get(next) === ancestor) {
      lastAncestors.set(owner, ancestor);
      return true;
    }
    for (const parent of next.Eg ?? []) above.add(parent);
  }
  return false;
}
function alsoWithin(state, parent) {
  if (!state.Eg?.has(parent) && !isWithin(parent, state)) liveWithin(state, parent);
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
  Tb() {
    if (!this.isUnclaimed || this.Mc !== null) return;
    fail("unsupported", `${this.O} may be C's own, so closing it would free nothing; say which, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`);
  }
  Ef() {
    if (this.root === this) return super.Ef();
    innerPlacesOf(this.instance).remove(this.Gg);
    handlesIn(this.root, this.type).delete(this.address);
  }
  Gh(released) {
    const { type, address } = this;
    if (released) {
      if (type.Jg.Hd || otherReferenceTo(released)) return;
      for (let above = rootAbove(released); above; above = rootAbove(above)) handlesIn(above, type).get(address)?.retire();
    } else for (const places of [type.Jg, innerPlacesOf(this.instance)]) for (const place of places.Rf(address)) {
      const other = stateAt(place, type, address);
      if (other && other !== this && !other.Qe) other.retire();
    }
  }
};
function rootAbove({ Eg: parents }) {
  const [parent] = parents ?? [];
  return parent instanceof HandleState ? parent.root : void 0;
}
function stateAt(place, type, address) {
  if (place.type !== type || place.address !== address) return void 0;
  return place instanceof HandleState ? place : place.state.deref();
}
function findState(type, address, test) {
  const place = findPlace(type.Jg, address, (it) => {
    const state = stateAt(it, type, address);
    return state && test(state);
  });
  return place ? stateAt(place, type, address) : void 0;
}
const otherReferenceTo = (state) => findState(state.type, state.address, (it) => it.Qe && it !== state);
function borrow(type, address, layout, parent, isUnclaimed = false) {
  const owned = findState(type, address, (it) => it.Qe);
  if (owned) return owned;
  const root = parent && rootOf(parent);
  const known = (root && handlesIn(root, type).get(address)) ?? findState(type, address, (it) => it === (root ?? it));
  if (known) {
    known.layout ??= layout;
    return known;
  }
  const state = new BorrowedState(type, address, false, null, layout);
  state.isUnclaimed = isUnclaimed;
  if (root instanceof HandleState) root.Gg.weaken?.(state);
  (parent ? innerPlacesOf(type.instance) : type.Jg).add(state.Gg);
  if (parent && root) {
    state.root = root;
    handlesIn(root, type).set(address, state);
    liveWithin(state, parent);
  }
  return state;
}
function borrowWithin(type, address, layout, parent) {
  const state = borrow(type, address, layout, parent);
  if (!state.Qe) alsoWithin(state, parent);
  return state;
}
function lifeWithin(parent, home, address) {
  const type = handleTypeOf(parent.instance, MEMORY);
  const life = lifeOfViews(borrowWithin(type, address - address % 8, void 0, parent));
  if (life.Be === life) Object.assign(life, {
    Be: home,
    ref: home.ref
  });
  return life;
}
function ownerOf(instance, value) {
  const life = value instanceof Life ? value : segmentOf(value)?.D;
  if (!life) return value ? Handle.Va(value) ?? void 0 : void 0;
  if (life.S?.He) return void 0;
  return life.owned ?? new LifeOwner(instance, life);
}
function prepareParent(instance, value, index) {
  if (value === null) return;
  if (segmentOf(value)?.D.store !== instance.store && !Handle.Va(value)) {
    const what = `parameter ${index}, which gives its lifetime,`;
    badArgument(what, "a handle or a native segment", value);
  }
  ownerOf(instance, value);
}
function lifeInside(instance, address, life) {
  const { S: owner, Be: home } = life;
  if (!owner || !instance.T.Hd) return life;
  if (owner.He) return lifeAt(instance, address);
  const parent = !owner.shared && !life.J && ownerOf(instance, life);
  return parent ? lifeWithin(parent, home, address) : life;
}
function inside({ Y: { instance } }, address, parent) {
  if (parent === null) return lifeAt(instance, address);
  return lifeInside(instance, address, segmentOf(parent)?.D ?? lifeOfViews(parent[HANDLE_STATE]));
}
function lifeBehind(instance, address, { Be: home }) {
  if (!instance.T.Hd) return home;
  return home.S instanceof CMemory ? lifeAt(instance, address) : lifeInside(instance, address, home);
}
function lifeGivenBy(call, address) {
  const { instance } = call.Y;
  let owner;
  for (let it = instance.T.Hd ? null : call.P; it !== null; it = it.Og) if (it.L instanceof HandleState && !it.L.Ie) owner = it.L;
  return owner ? lifeOfViews(owner) : lifeAt(instance, address);
}
function endWithArgument(call, index, handle) {
  const state = handle?.[HANDLE_STATE];
  const argument = state && argumentAround(call, state.address);
  if (!argument) return;
  call.at = index;
  const life = argument.segment?.D;
  if (life?.store !== call.store) {
    if (argument.flags & 8) return;
    state.Gd(`pointed into a copy of parameter ${argument.index} of ${call.Y.name}, which has ended; pass a native segment`);
  } else if (!life.S?.shared && !life.J) {
    const parent = ownerOf(call.Y.instance, life);
    if (parent) alsoWithin(state, parent);
  }
}
const stateOf = /* @__PURE__ */ (() => Handle.Va)();
const handleType = ({ instance }, name) => handleTypeOf(instance, name);
function takeHandle(call, index, value, flags, type) {
  const state = value === null ? null : stateOf(value);
  if (state === null || state.Rg !== type || call.N !== true) {
    holdHandle(call, index, value, flags, type);
    call.at = -2;
    if (state === null) return null;
  }
  state.Ae++;
  return state;
}
const addressOf = (state) => state === null ? 0 : state.address;
function releaseHandle(call, state) {
  if (state === null) return;
  if (state.Rg !== null) state.Ae--;
  else call.W.release(state);
}
function holdHandle(call, index, value, flags, type) {
  const argument = new Argument(call, index, value, flags);
  if (value === null && flags & 4) return argument;
  const state = checkHandle(type, value);
  state.hold();
  argument.L = state;
  argument.address = state.address;
  if (state.Q?.If) argument.Kf = state.Q.If.Zd((flags & 256) !== 0);
  return argument;
}
function checkNotFreed(call, index, state) {
  if (!state?.Ge) return;
  call.at = index;
  state.check();
}
function checkConsumable({ call, index, L: held }) {
  if (!(held instanceof HandleState)) return;
  call.at = index;
  held.check();
  held.Ub(1);
}
function consume({ call, L: held, address, flags }) {
  if (held instanceof HandleState) {
    const isFree = (flags & 512) !== 0;
    held.Ac(call.Y.name, isFree);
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
  call.Jd = {
    state,
    Og: call.Jd
  };
  type.Jg.add(state);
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
    state.Ub(0);
    if (state.kept) fail("busy", `${state.O} keeps memory, which nothing would then free`);
    state.Ac(call.Y.name);
    state.consumed(false);
  }
  return state.address;
}
var Kept = class {
  things = /* @__PURE__ */ new Map();
  next = null;
  Og = null;
  #isWaiting = false;
  constructor(instance, address) {
    this.instance = instance;
    this.address = address;
  }
  watch() {
    this.#isWaiting = this.address !== 0 && this.instance.T.Hd !== void 0;
    if (this.#isWaiting) placesOf(this.instance).add(this);
  }
  Gd() {
    if (this.#isWaiting) placesOf(this.instance).remove(this);
    this.#isWaiting = false;
    postpone(this.instance, new Chore(() => this.#release(false)));
  }
  Ff(keeper, isFreed) {
    if (this.#isWaiting) return;
    if (!(keeper instanceof HandleState)) return this.#release(true);
    if (keeper.type.Jg.Hd) return this.#release(isFreed);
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
  if (isHandle) keeper.Gg.kept = kept;
  if (isHandle && keeper.Ge) kept.Gd();
  else kept.watch();
  return kept;
}
function checkParent(call, index, value, parent) {
  call.at = index;
  prepareParent(call.Y.instance, value, parent);
}
const parentOf = (call, within) => ownerOf(call.Y.instance, within);
function tieToParent(call, value, within) {
  const [state, parent] = [Handle.Va(value), parentOf(call, within)];
  if (!state || !parent || state.Ie) return;
  alsoWithin(state, parent);
  state.Gg.weakenIn?.(parent);
}
function checkKeepable(call, index, value, mustBeNative, keeper) {
  const { instance } = call.Y;
  const { store } = call;
  call.at = index;
  reclaim(call);
  if (value === null) return;
  if (keeper === null) fail("argument", "the handle that would keep it is null");
  const life = (callbackOf(value) ?? segmentOf(value))?.D;
  if (life?.store !== store) {
    if (mustBeNative) badArgument("what C keeps and writes or follows", "a native segment", value);
  } else if (life.S === null) fail("argument", "it is only lent to a callback, and cannot be kept");
  else if (life.Be.owned instanceof HandleState) {
    if (!isWithin(ownerOf(instance, keeper), life.Be.owned)) fail("argument", `it lives within ${life.Be.owned.O}, and its keeper does not`);
  } else if (!life.Be.S?.shared) ownerOf(instance, life.Be);
}
const keep = (keeper, thing, letGo) => keeper && keptBy(keeper).things.set(thing, letGo);
function keepLife({ Be: life }, keeper) {
  const { owned, J: ended } = life;
  if (owned === keeper || owned instanceof HandleState || keeper?.kept?.things.has(life)) return;
  if (ended) life.Zg();
  const entry = { keeper };
  life.hold();
  owned?.Ze.add(entry);
  keep(keeper, life, () => {
    owned?.Ze.delete(entry);
    life.release();
  });
  if (ended) life.end(ended);
}
function keepCallback({ D: _life, Ba: _callee }, keeper) {
  if (_callee.Qd === null || keeper?.kept?.things.has(_callee)) return;
  _callee.Ze++;
  keepLife(_life, keeper);
  keep(keeper, _callee, () => _callee.Ze--);
}
function handToKeeper(call, index, value, by) {
  if (!by) return;
  call.at = index;
  const keeper = keeperFor(call, by);
  const callback = callbackOf(value);
  if (callback) return keepCallback(callback, keeper);
  let argument = call.P;
  while (argument && !(argument.index === index && argument.flags & 8)) argument = argument.Og;
  if (!argument) return;
  const { Kf: loan, segment } = argument;
  if (loan instanceof Block || loan && typeof value === "function") {
    argument.Kf = null;
    const isOwn = keeper === parentOf(call, by);
    keep(keeper, loan, (isUnused) => isUnused && isOwn || !(loan instanceof Block) ? loan.release() : retainedBy(loan.instance).add(loan));
  } else if (segment) keepLife(segment.D, keeper);
}
function keeperFor(call, value) {
  const owner = parentOf(call, value);
  return owner && rootOf(owner);
}
function bequeath({ call, L: held }, ...heirs) {
  const heir = heirs.find((it) => it !== null);
  if (held instanceof HandleState && heir) held.kept?.passTo(keeperFor(call, heir));
}
let registry;
var WeakPlace = class WeakPlace2 {
  next = null;
  Og = this;
  kept = null;
  #remake;
  #remade;
  constructor(state) {
    const { type, address, Qe: isOwned, free, Eg: parents, constructor: State } = state;
    const above = isOwned ? { Eg: parents } : { root: new HandleState(type, 0, false, null, void 0) };
    this.#remake = remaker(State, [
      type,
      address,
      isOwned,
      free
    ], above);
    this.type = type;
    this.address = address;
    this.state = new WeakRef(state);
    registry ??= new FinalizationRegistry((place) => place.Dc().retire());
    registry.register(state, this);
    state.Gg = this;
  }
  weaken(child) {
    return new WeakPlace2(child);
  }
  weakenIn(parent) {
    const state = this.Dc();
    if (!state.Qe || !parent.Vb?.delete(state)) return;
    if (!(parent.Vb instanceof WeakChildren)) parent.Vb = new WeakChildren(parent.Vb);
    parent.Vb.add(this);
  }
  Gd(how) {
    this.Dc().Gd(how);
  }
  Dc() {
    const { kept, Og: previous } = this;
    const state = this.state.deref();
    if (state) return state;
    this.#remade ??= Object.assign(this.#remake(), {
      Gg: this,
      kept,
      Ie: previous === this
    });
    return this.#remade;
  }
};
const remaker = (State, parts, fields) => () => Object.assign(new State(...parts), fields);
var WeakChildren = class extends Set {
  delete(child) {
    return super.delete(child) || super.delete(child.Gg);
  }
  *[Symbol.iterator]() {
    for (const child of this.values()) yield child instanceof WeakPlace ? child.Dc() : child;
  }
};
function makeCollected(state) {
  state.Ef();
  state.Eg ??= /* @__PURE__ */ new Set();
  const place = new WeakPlace(state);
  state.type.Jg.add(place);
  for (const parent of state.Eg) place.weakenIn(parent);
  state.instance.debug?.Od(state);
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
    else if (state.Qe && !this.statesOf(state.key).some(({ Qe: isOwned }) => isOwned)) for (const other of this.statesOf(state.key)) other.Gd("was destroyed");
  }
  Fd() {
    return null;
  }
};
var IdState = class extends HandleState {
  isUnclaimed = false;
  constructor(type, id, isOwned, free) {
    super(type, 0, isOwned, free && (() => free(id)), void 0);
    this.id = frozen(id);
    this.key = keyOf(id);
    this.table = type.Jg;
    this.table.add(this);
  }
  get handle() {
    return Object.assign(super.handle, { id: this.id });
  }
  isId(id) {
    return keyOf(id) === this.key;
  }
  abandon() {
    this.Qe = false;
    this.free = null;
  }
  Tb() {
    super.Tb();
    if (this.isUnclaimed && this.Mc === null) fail("unsupported", `${this.O} may be C's own; say whose it is, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`);
  }
  Gh() {
    for (const other of this.table.statesOf(this.key)) if (other !== this && !this.Qe && !other.Qe) other.retire();
  }
};
const typesOf = /* @__PURE__ */ perInstance(() => /* @__PURE__ */ new Map());
function idTypeOf(instance, name) {
  const types = typesOf(instance);
  if (!types.has(name)) types.set(name, {
    instance,
    name,
    Jg: new IdTable()
  });
  return types.get(name);
}
function borrowId(type, id, parent, isUnclaimed = false) {
  const open = type.Jg.statesOf(keyOf(id)).filter(({ J: ended }) => !ended);
  const known = open.find(({ Qe: isOwned }) => isOwned) ?? open[0];
  if (known) return known;
  const state = Object.assign(new IdState(type, id, false, null), { isUnclaimed });
  if (parent) liveWithin(state, parent);
  return state;
}
export { Handle, HandleState, IdState, LifeOwner, Owner, addressOf, adopt, answerHandle, bequeath, borrow, borrowId, checkConsumable, checkHandle, checkKeepable, checkNotFreed, checkParent, consume, destroying, endWithArgument, handToKeeper, handleAt, handleType, handleTypeOf, holdHandle, idTypeOf, inside, isDestroying, lifeBehind, lifeGivenBy, liveWithin, makeCollected, ownedChildAt, ownedHandleAt, parentOf, releaseHandle, runDestructor, takeHandle, tieToParent };

//# sourceMappingURL=handles.js.map