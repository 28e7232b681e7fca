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
  Bg = null;
  Vb = null;
  kept = null;
  Hi = null;
  constructor(instance) {
    this.instance = instance;
  }
  get Ge() {
    return false;
  }
  Af() {
    if (this.Bg === null) return;
    for (const parent of this.Bg) parent.Vb?.delete(this);
    this.Bg = null;
  }
  Zc() {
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
      const family = this.Zc();
      const inUse = family.find((it) => it.Ge);
      if (inUse) return inUse.notify(this);
      if (family.every((it) => !it.Ge && !it.Vb?.size && it.Lc())) return true;
    }
  }
  notify(waiter) {
    this.Hi = [...this.Hi ?? [], waiter];
    return false;
  }
  Sg() {
    const { Hi: waiters } = this;
    if (waiters === null || this.Ge) return;
    this.Hi = null;
    for (const waiter of waiters) waiter.retire();
  }
  Lc() {
    return true;
  }
};
function adopt(parent, child) {
  parent.Vb ??= /* @__PURE__ */ new Set();
  child.Bg ??= /* @__PURE__ */ new Set();
  parent.Vb.add(child);
  child.Bg.add(parent);
}
var LifeOwner = class extends Owner {
  We = /* @__PURE__ */ new Set();
  #isHolding = false;
  #isDestroying = false;
  constructor(instance, life) {
    super(instance);
    this.Q = life;
    life.S?.defer?.(() => this.kept?.Cf(this, true));
    life.owned = this;
  }
  get Ge() {
    return this.Q.Xd > this.We.size + +this.#isHolding;
  }
  Fd(how) {
    const handles = this.Vb;
    for (const handle of handles ?? []) handle.Fd(`was within an object that ${how}`);
    this.kept?.Fd();
  }
  Sc(mayWait) {
    if (this.#isDestroying) this.Q.S.fail("busy");
    const family = new Set(mayWait ? [] : this.Zc());
    if (!mayWait && [...this.We].some(({ keeper }) => !keeper || !family.has(keeper)) || [...family].some((it) => it.Ge)) return true;
    this.retire();
    return this.Q.Xd > 0;
  }
  retire() {
    const { Q: life } = this;
    const { J: ended } = life;
    if (this.#isDestroying) return false;
    life.Vg();
    if (!this.#isHolding) life.hold();
    this.#isHolding = this.#isDestroying = true;
    const isDone = super.retire();
    this.#isDestroying = false;
    this.#isHolding = !isDone;
    if (ended) life.end(ended);
    if (isDone && !life.S) this.kept?.Cf(this, true);
    if (isDone) life.release();
    return isDone;
  }
};
var Handle = class {
  #state;
  constructor(state) {
    if (state?.Ne === void 0) fail("argument", "a handle comes from a call, not new");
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
    return this.#state.Le;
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
    if (this.#state.Le) this.#state.close(true);
  }
  toString() {
    const { type, address, Ne: isOwned, J: ended } = this.#state;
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
  Xd = 0;
  J = "";
  Fe = false;
  De = false;
  Dg = this;
  next = null;
  Lg = this;
  Q = null;
  Mc = null;
  root = this;
  #handle = null;
  constructor(type, address, isOwned, free, layout) {
    super(type.instance);
    this.type = type;
    this.Og = type.Gg.Gd?.Jg ? null : type;
    this.address = address;
    this.Ne = isOwned;
    this.free = free;
    this.layout = layout;
  }
  get O() {
    return `the ${this.type.name} handle`;
  }
  get handle() {
    const { debug } = this.instance;
    if (debug !== null) return debug.Md(this);
    this.#handle ??= new Handle(this);
    return this.#handle;
  }
  get Ge() {
    return this.Xd > 0 || this.Q !== null && this.Q.Xd > 0;
  }
  get Le() {
    this.type.Gg.Gd?.Jg?.();
    return !this.J;
  }
  check() {
    if (!this.Le) fail("closed", `${this.O} ${this.J}`);
  }
  hold() {
    this.Xd++;
  }
  release() {
    this.Xd--;
    this.Sg();
  }
  Dd() {
    this.Sg();
  }
  notify(waiter) {
    this.Og = null;
    this.Q?.end("was closed");
    return super.notify(waiter);
  }
  Tb() {
    if (this.Ne && this.free === null && this.Mc === null) fail("unsupported", `${this.O} has no free; declare one, or pass it as c.consumed`);
  }
  Ub(ownHolds) {
    this.Xd -= ownHolds;
    const isBusy = this.Zc().some((it) => it.Ge);
    this.Xd += ownHolds;
    if (isBusy) fail("busy", `${this.O}, or what lives within it, is in use by a call or a borrow`);
  }
  close(mayWait) {
    const { W: recovery } = this.instance;
    const { length } = recovery.V;
    const isAlone = this.Vb === null && this.Mc === null && this.free !== null && !this.Ge;
    if (!isAlone) this.Tb();
    if (!isAlone && !mayWait) this.Ub(0);
    const stack = recovery.K();
    if (isAlone) this.#free(stack);
    else this.retire();
    throwSince(recovery, length);
  }
  retire() {
    if (this.Ne) this.#retireAliases(true);
    if (super.retire()) return true;
    for (const it of this.Zc()) it.end("was closed");
    return false;
  }
  end(how) {
    if (this.J) return;
    const { debug } = this.instance;
    this.J = debug === null ? how : how + debug.Ld(this);
    this.Og = null;
    this.Q?.end(this.J);
  }
  Lc() {
    if (this.Mc !== null) return this.Mc();
    if (!this.Fe) this.#free(this.instance.W.Gh());
    return true;
  }
  #free(stack) {
    const { free } = this;
    if (free !== null) this.Q?.Ff?.dropStale();
    this.#giveUp("was closed");
    this.hold();
    if (free !== null) runFree(this.instance, free, this.address, stack);
    this.Af();
    if (this.Ne) this.kept?.Cf(this, true);
    this.release();
  }
  Bf() {
    this.type.Gg.remove(this.Dg);
  }
  #giveUp(how) {
    this.end(how);
    if (!this.Fe) this.Bf();
    this.Fe = true;
    this.free = this.Mc = null;
  }
  Fd(how) {
    for (const it of this.Zc()) {
      it.#giveUp(it === this ? how : `was within an object that ${how}`);
      it.De = true;
      it.Af();
    }
  }
  Ac(name, isFree) {
    this.#retireAliases(isFree);
    for (const child of [...this.Vb ?? []].reverse()) child.retire();
    this.#giveUp(`was consumed by ${name}`);
  }
  #retireAliases(isFree) {
    for (const it of this.Zc()) it.Ch(isFree && this.Ne ? this : void 0);
  }
  Ch(_released) {
  }
  consumed(isFreed) {
    this.Af();
    this.kept?.Cf(this, isFreed);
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
    Gg: placesOf(instance)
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
    for (const parent of next.Bg ?? []) above.add(parent);
  }
  return false;
}
function alsoWithin(state, parent) {
  if (!state.Bg?.has(parent) && !isWithin(parent, state)) liveWithin(state, parent);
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
  Bf() {
    if (this.root === this) return super.Bf();
    innerPlacesOf(this.instance).remove(this.Dg);
    handlesIn(this.root, this.type).delete(this.address);
  }
  Ch(released) {
    const { type, address } = this;
    if (released) {
      if (type.Gg.Gd || otherReferenceTo(released)) return;
      for (let above = rootAbove(released); above; above = rootAbove(above)) handlesIn(above, type).get(address)?.retire();
    } else for (const places of [type.Gg, innerPlacesOf(this.instance)]) for (const place of places.Of(address)) {
      const other = stateAt(place, type, address);
      if (other && other !== this && !other.Ne) other.retire();
    }
  }
};
function rootAbove({ Bg: parents }) {
  const [parent] = parents ?? [];
  return parent instanceof HandleState ? parent.root : void 0;
}
function stateAt(place, type, address) {
  if (place.type !== type || place.address !== address) return void 0;
  return place instanceof HandleState ? place : place.state.deref();
}
function findState(type, address, test) {
  const place = findPlace(type.Gg, address, (it) => {
    const state = stateAt(it, type, address);
    return state && test(state);
  });
  return place ? stateAt(place, type, address) : void 0;
}
const otherReferenceTo = (state) => findState(state.type, state.address, (it) => it.Ne && it !== state);
function borrow(type, address, layout, parent, isUnclaimed = false) {
  const owned = findState(type, address, (it) => it.Ne);
  if (owned) return owned;
  const root = parent && rootOf(parent);
  const known = (root && handlesIn(root, type).get(address)) ?? findState(type, address, (it) => it === (root ?? it));
  if (known) {
    known.layout ??= layout;
    return known;
  }
  const state = new BorrowedState(type, address, false, null, layout);
  state.isUnclaimed = isUnclaimed;
  if (root instanceof HandleState) root.Dg.weaken?.(state);
  (parent ? innerPlacesOf(type.instance) : type.Gg).add(state.Dg);
  if (parent && root) {
    state.root = root;
    handlesIn(root, type).set(address, state);
    liveWithin(state, parent);
  }
  return state;
}
function borrowWithin(type, address, layout, parent) {
  const state = borrow(type, address, layout, parent);
  if (!state.Ne) alsoWithin(state, parent);
  return state;
}
function lifeWithin(parent, home, address) {
  const type = handleTypeOf(parent.instance, MEMORY);
  const life = lifeOfViews(borrowWithin(type, address - address % 8, void 0, parent));
  if (life.Yd === life) Object.assign(life, {
    Yd: home,
    ref: home.ref
  });
  return life;
}
function ownerOf(instance, value) {
  const life = value instanceof Life ? value : segmentOf(value)?.D;
  if (!life) return value ? Handle.Va(value) ?? void 0 : void 0;
  if (life.S?.Ee) return void 0;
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
  const { S: owner, Yd: home } = life;
  if (!owner || !instance.T.Gd) return life;
  if (owner.Ee) return lifeAt(instance, address);
  const parent = !owner.shared && !life.J && ownerOf(instance, life);
  return parent ? lifeWithin(parent, home, address) : life;
}
function inside({ Y: { instance } }, address, parent) {
  if (parent === null) return lifeAt(instance, address);
  return lifeInside(instance, address, segmentOf(parent)?.D ?? lifeOfViews(parent[HANDLE_STATE]));
}
function lifeBehind(instance, address, { Yd: home }) {
  if (!instance.T.Gd) return home;
  return home.S instanceof CMemory ? lifeAt(instance, address) : lifeInside(instance, address, home);
}
function lifeGivenBy(call, address) {
  const { instance } = call.Y;
  let owner;
  for (let it = instance.T.Gd ? null : call.P; it !== null; it = it.Lg) if (it.L instanceof HandleState && !it.L.Fe) owner = it.L;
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
    state.Fd(`pointed into a copy of parameter ${argument.index} of ${call.Y.name}, which has ended; pass a native segment`);
  } else if (!life.S?.shared && !life.J) {
    const parent = ownerOf(call.Y.instance, life);
    if (parent) alsoWithin(state, parent);
  }
}
const stateOf = /* @__PURE__ */ (() => Handle.Va)();
const handleType = ({ instance }, name) => handleTypeOf(instance, name);
function takeHandle(call, index, value, flags, type) {
  const state = value === null ? null : stateOf(value);
  if (state === null || state.Og !== type || call.N !== true) {
    holdHandle(call, index, value, flags, type);
    call.at = -2;
    if (state === null) return null;
  }
  state.Xd++;
  return state;
}
const addressOf = (state) => state === null ? 0 : state.address;
function releaseHandle(call, state) {
  if (state === null) return;
  if (state.Og !== null) state.Xd--;
  else call.W.release(state);
}
function holdHandle(call, index, value, flags, type) {
  const argument = new Argument(call, index, value, flags);
  if (value === null && flags & 4) return argument;
  const state = checkHandle(type, value);
  state.hold();
  argument.L = state;
  argument.address = state.address;
  if (state.Q?.Ff) argument.Hf = state.Q.Ff.Wd((flags & 256) !== 0);
  return argument;
}
function checkNotFreed(call, index, state) {
  if (!state?.De) return;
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
  call.Id = {
    state,
    Lg: call.Id
  };
  type.Gg.add(state);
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
  Lg = null;
  #isWaiting = false;
  constructor(instance, address) {
    this.instance = instance;
    this.address = address;
  }
  watch() {
    this.#isWaiting = this.address !== 0 && this.instance.T.Gd !== void 0;
    if (this.#isWaiting) placesOf(this.instance).add(this);
  }
  Fd() {
    if (this.#isWaiting) placesOf(this.instance).remove(this);
    this.#isWaiting = false;
    postpone(this.instance, new Chore(() => this.#release(false)));
  }
  Cf(keeper, isFreed) {
    if (this.#isWaiting) return;
    if (!(keeper instanceof HandleState)) return this.#release(true);
    if (keeper.type.Gg.Gd) return this.#release(isFreed);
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
  if (isHandle) keeper.Dg.kept = kept;
  if (isHandle && keeper.De) kept.Fd();
  else kept.watch();
  return kept;
}
function checkParent(call, index, value, parent) {
  call.at = index;
  prepareParent(call.Y.instance, value, parent);
}
const parentOf = (call, within) => ownerOf(call.Y.instance, within);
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
  else if (life.Yd.owned instanceof HandleState) {
    if (!isWithin(ownerOf(instance, keeper), life.Yd.owned)) fail("argument", `it lives within ${life.Yd.owned.O}, and its keeper does not`);
  } else if (!life.Yd.S?.shared) ownerOf(instance, life.Yd);
}
const keep = (keeper, thing, letGo) => keeper && keptBy(keeper).things.set(thing, letGo);
function keepLife({ Yd: life }, keeper) {
  const { owned, J: ended } = life;
  if (owned === keeper || owned instanceof HandleState || keeper?.kept?.things.has(life)) return;
  if (ended) life.Vg();
  const entry = { keeper };
  life.hold();
  owned?.We.add(entry);
  keep(keeper, life, () => {
    owned?.We.delete(entry);
    life.release();
  });
  if (ended) life.end(ended);
}
function keepCallback({ D: _life, Ba: _callee }, keeper) {
  if (_callee.Nd === null || keeper?.kept?.things.has(_callee)) return;
  _callee.We++;
  keepLife(_life, keeper);
  keep(keeper, _callee, () => _callee.We--);
}
function handToKeeper(call, index, value, by) {
  if (!by) return;
  call.at = index;
  const keeper = keeperFor(call, by);
  const callback = callbackOf(value);
  if (callback) return keepCallback(callback, keeper);
  let argument = call.P;
  while (argument && !(argument.index === index && argument.flags & 8)) argument = argument.Lg;
  if (!argument) return;
  const { Hf: loan, segment } = argument;
  if (loan instanceof Block || loan && typeof value === "function") {
    argument.Hf = null;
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
  Lg = this;
  kept = null;
  #remake;
  #remade;
  constructor(state) {
    const { type, address, Ne: isOwned, free, Bg: parents, constructor: State } = state;
    const above = isOwned ? { Bg: parents } : { root: new HandleState(type, 0, false, null, void 0) };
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
    state.Dg = this;
  }
  weaken(child) {
    return new WeakPlace2(child);
  }
  Fd(how) {
    this.Dc().Fd(how);
  }
  Dc() {
    const { kept, Lg: previous } = this;
    const state = this.state.deref();
    if (state) return state;
    this.#remade ??= Object.assign(this.#remake(), {
      Dg: this,
      kept,
      Fe: previous === this
    });
    return this.#remade;
  }
};
const remaker = (State, parts, fields) => () => Object.assign(new State(...parts), fields);
var WeakChildren = class extends Set {
  delete(child) {
    return super.delete(child) || super.delete(child.Dg);
  }
  *[Symbol.iterator]() {
    for (const child of this.values()) yield child instanceof WeakPlace ? child.Dc() : child;
  }
};
function makeCollected(state) {
  state.Bf();
  state.type.Gg.add(new WeakPlace(state));
  for (const parent of state.Bg ?? []) {
    if (!(parent.Vb instanceof WeakChildren)) parent.Vb = new WeakChildren(parent.Vb);
    const children = parent.Vb;
    children.delete(state);
    children.add(state.Dg);
  }
  state.instance.debug?.Ld(state);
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
    else if (state.Ne && !this.statesOf(state.key).some(({ Ne: isOwned }) => isOwned)) for (const other of this.statesOf(state.key)) other.Fd("was destroyed");
  }
  Ed() {
    return null;
  }
};
var IdState = class extends HandleState {
  isUnclaimed = false;
  constructor(type, id, isOwned, free) {
    super(type, 0, isOwned, free && (() => free(id)), void 0);
    this.id = frozen(id);
    this.key = keyOf(id);
    this.table = type.Gg;
    this.table.add(this);
  }
  get handle() {
    return Object.assign(super.handle, { id: this.id });
  }
  isId(id) {
    return keyOf(id) === this.key;
  }
  abandon() {
    this.Ne = false;
    this.free = null;
  }
  Tb() {
    super.Tb();
    if (this.isUnclaimed && this.Mc === null) fail("unsupported", `${this.O} may be C's own; say whose it is, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`);
  }
  Ch() {
    for (const other of this.table.statesOf(this.key)) if (other !== this && !this.Ne && !other.Ne) other.retire();
  }
};
const typesOf = /* @__PURE__ */ perInstance(() => /* @__PURE__ */ new Map());
function idTypeOf(instance, name) {
  const types = typesOf(instance);
  if (!types.has(name)) types.set(name, {
    instance,
    name,
    Gg: new IdTable()
  });
  return types.get(name);
}
function borrowId(type, id, parent, isUnclaimed = false) {
  const open = type.Gg.statesOf(keyOf(id)).filter(({ J: ended }) => !ended);
  const known = open.find(({ Ne: isOwned }) => isOwned) ?? open[0];
  if (known) return known;
  const state = Object.assign(new IdState(type, id, false, null), { isUnclaimed });
  if (parent) liveWithin(state, parent);
  return state;
}
export { Handle, HandleState, IdState, LifeOwner, Owner, addressOf, adopt, answerHandle, bequeath, borrow, borrowId, checkConsumable, checkHandle, checkKeepable, checkNotFreed, checkParent, consume, destroying, endWithArgument, handToKeeper, handleAt, handleType, handleTypeOf, holdHandle, idTypeOf, inside, isDestroying, lifeBehind, lifeGivenBy, liveWithin, makeCollected, ownedChildAt, ownedHandleAt, parentOf, releaseHandle, runDestructor, takeHandle };

//# sourceMappingURL=handles.js.map