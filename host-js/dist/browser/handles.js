import { Argument, Block, CONSUMED, COPY, Chore, FREES, HANDLE_STATE, INSPECT, KEPT, Life, LifeOwner, NULLABLE, Owner, Places, RESULT, SegmentError, UNCLAIMED, adopt, badArgument, callbackOf, checkLayout, fail, findPlace, lifeOfViews, perInstance, placesNear, placesOf, postpone, reclaim, retainedBy, runCleanup, runFree, segmentOf, show, throwSince } from "./calls.js";
import { CMemory, argumentAround, lifeAt } from "./segments.js";
var Handle = class {
  #state;
  constructor(state) {
    if (state?.Qi === void 0) fail("argument", "a handle comes from a call, not new");
    this.#state = state;
  }
  static Zt(value) {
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
    return this.#state.Oi;
  }
  get record() {
    const { layout, Zi: label, address } = this.#state;
    if (!layout) fail("unsupported", `${label} has no layout`);
    this.#state.check();
    return checkLayout(typeof layout === "function" ? layout() : layout).St(this.#state, address);
  }
  close() {
    this.#state.check();
    this.#state.close(false);
  }
  [Symbol.dispose]() {
    if (this.#state.Oi) this.#state.close(true);
  }
  toString() {
    const { type, address, Qi: isOwned, P: ended } = this.#state;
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
  J = 0;
  P = "";
  Ji = false;
  Hi = false;
  Fo = this;
  next = null;
  i = this;
  D = null;
  Pn = null;
  root = this;
  #handle = null;
  constructor(type, address, isOwned, free, layout) {
    super(type.instance);
    this.type = type;
    this.Qo = type.Io.Kr?.Mo ? null : type;
    this.address = address;
    this.Qi = isOwned;
    this.free = free;
    this.layout = layout;
  }
  get Zi() {
    return `the ${this.type.name} handle`;
  }
  get handle() {
    const { debug } = this.instance;
    if (debug !== null) return debug.Sr(this);
    this.#handle ??= new Handle(this);
    return this.#handle;
  }
  get Y() {
    return this.J > 0 || this.D !== null && this.D.J > 0;
  }
  get Oi() {
    this.type.Io.Kr?.Mo?.();
    return !this.P;
  }
  check() {
    if (!this.Oi) fail("closed", `${this.Zi} ${this.P}`);
  }
  hold() {
    this.J++;
  }
  release() {
    this.J--;
    this.Wo();
  }
  w() {
    this.Wo();
  }
  notify(waiter) {
    this.Qo = null;
    this.D?.end("was closed");
    return super.notify(waiter);
  }
  Ye() {
    if (this.Qi && this.free === null && this.Pn === null) fail("unsupported", `${this.Zi} has no free; declare one, or pass it as c.consumed`);
  }
  Ze(ownHolds) {
    this.J -= ownHolds;
    const isBusy = this.Dr().some((it) => it.Y);
    this.J += ownHolds;
    if (isBusy) fail("busy", `${this.Zi}, or what lives within it, is in use by a call or a borrow`);
  }
  close(mayWait) {
    const { t: recovery } = this.instance;
    const { length } = recovery.e;
    const isAlone = this.V === null && this.Pn === null && this.free !== null && !this.Y;
    if (!isAlone) this.Ye();
    if (!isAlone && !mayWait) this.Ze(0);
    const stack = recovery.r();
    if (isAlone) this.#free(stack);
    else this.retire();
    throwSince(recovery, length);
  }
  retire() {
    if (this.Qi) this.#retireAliases(true);
    if (super.retire()) return true;
    for (const it of this.Dr()) it.end("was closed");
    return false;
  }
  end(how) {
    if (this.P) return;
    const { debug } = this.instance;
    this.P = debug === null ? how : how + debug.Rr(this);
    this.Qo = null;
    this.D?.end(this.P);
  }
  On() {
    if (this.Pn !== null) return this.Pn();
    if (!this.Ji) this.#free(this.instance.t.j());
    return true;
  }
  #free(stack) {
    const { free } = this;
    if (free !== null) this.D?.Fs?.Sn();
    this.#giveUp("was closed");
    this.hold();
    if (free !== null) runFree(this.instance, free, this.address, stack);
    this.As();
    if (this.Qi) this.kept?.Cs(this, true);
    this.release();
  }
  Bs() {
    this.type.Io.remove(this.Fo);
  }
  #giveUp(how) {
    this.end(how);
    if (!this.Ji) this.Bs();
    this.Ji = true;
    this.free = this.Pn = null;
  }
  Jr(how) {
    for (const it of this.Dr()) {
      it.#giveUp(it === this ? how : `was within an object that ${how}`);
      it.Hi = true;
      it.As();
    }
  }
  En(name, isFree) {
    this.#retireAliases(isFree);
    for (const child of [...this.V ?? []].reverse()) child.retire();
    this.#giveUp(`was consumed by ${name}`);
  }
  #retireAliases(isFree) {
    for (const it of this.Dr()) it.El(isFree && this.Qi ? this : void 0);
  }
  El(_released) {
  }
  consumed(isFreed) {
    this.As();
    this.kept?.Cs(this, isFreed);
  }
};
function checkHandle(type, value) {
  const state = Handle.Zt(value);
  if (state?.type !== type) {
    if (state?.type.name === type.name) fail("argument", "it is of another runtime");
    const advice = value === null ? "; NULL needs nullable" : "";
    fail("argument", `it must be a ${type.name} handle, not ${show(value)}${advice}`);
  }
  state.check();
  return state;
}
var typesOf$1 = /* @__PURE__ */ perInstance(() => /* @__PURE__ */ new Map());
function handleTypeOf(instance, name) {
  const types = typesOf$1(instance);
  if (!types.has(name)) types.set(name, {
    instance,
    name,
    Io: placesOf(instance)
  });
  return types.get(name);
}
var rootOf = (owner) => owner instanceof HandleState ? owner.root : owner;
function liveWithin(state, parent) {
  adopt(parent, state);
  if (parent instanceof HandleState && parent.P) state.end(parent.P);
}
var lastAncestors = /* @__PURE__ */ new WeakMap();
function isWithin(owner, ancestor) {
  if (!owner || !ancestor.V?.size) return owner === ancestor;
  const above = /* @__PURE__ */ new Set([owner]);
  for (const next of above) {
    if (next === ancestor || lastAncestors.get(next) === ancestor) {
      lastAncestors.set(owner, ancestor);
      return true;
    }
    for (const parent of next.Co ?? []) above.add(parent);
  }
  return false;
}
function alsoWithin(state, parent) {
  if (!state.Co?.has(parent) && !isWithin(parent, state)) liveWithin(state, parent);
}
var MEMORY = "";
var innerPlacesOf = /* @__PURE__ */ perInstance((instance) => new Places(instance));
var members = /* @__PURE__ */ new WeakMap();
function handlesIn(root, type) {
  const byType = members.get(root) ?? /* @__PURE__ */ new Map();
  if (!byType.has(type)) members.set(root, byType.set(type, /* @__PURE__ */ new Map()));
  return byType.get(type);
}
var BorrowedState = class extends HandleState {
  isUnclaimed = false;
  get Zi() {
    return this.type.name === MEMORY ? "the block" : super.Zi;
  }
  Ye() {
    if (!this.isUnclaimed || this.Pn !== null) return;
    fail("unsupported", `${this.Zi} may be C's own, so closing it would free nothing; say which, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`);
  }
  Bs() {
    if (this.root === this) return super.Bs();
    innerPlacesOf(this.instance).remove(this.Fo);
    handlesIn(this.root, this.type).delete(this.address);
  }
  El(released) {
    const { type, address } = this;
    if (released) {
      if (type.Io.Kr || otherReferenceTo(released)) return;
      for (let above = rootAbove(released); above; above = rootAbove(above)) handlesIn(above, type).get(address)?.retire();
    } else for (const places of [type.Io, innerPlacesOf(this.instance)]) for (const place of placesNear(places, address)) {
      const other = stateAt(place, type, address);
      if (other && other !== this && !other.Qi) other.retire();
    }
  }
};
function rootAbove({ Co: parents }) {
  const [parent] = parents ?? [];
  return parent instanceof HandleState ? parent.root : void 0;
}
function stateAt(place, type, address) {
  if (place.type !== type || place.address !== address) return void 0;
  return place instanceof HandleState ? place : place.state.deref();
}
function findState(type, address, test) {
  const place = findPlace(type.Io, address, (it) => {
    const state = stateAt(it, type, address);
    return state && test(state);
  });
  return place ? stateAt(place, type, address) : void 0;
}
var otherReferenceTo = (state) => findState(state.type, state.address, (it) => it.Qi && it !== state);
function borrow(type, address, layout, parent, isUnclaimed = false) {
  const owned = findState(type, address, (it) => it.Qi);
  if (owned) return owned;
  const root = parent && rootOf(parent);
  const known = (root && handlesIn(root, type).get(address)) ?? findState(type, address, (it) => it === (root ?? it));
  if (known) {
    known.layout ??= layout;
    return known;
  }
  const state = new BorrowedState(type, address, false, null, layout);
  state.isUnclaimed = isUnclaimed;
  if (root instanceof HandleState) root.Fo.weaken?.(state);
  (parent ? innerPlacesOf(type.instance) : type.Io).add(state.Fo);
  if (parent && root) {
    state.root = root;
    handlesIn(root, type).set(address, state);
    liveWithin(state, parent);
  }
  return state;
}
function borrowWithin(type, address, layout, parent) {
  const state = borrow(type, address, layout, parent);
  if (!state.Qi) alsoWithin(state, parent);
  return state;
}
function lifeWithin(parent, home, address) {
  const type = handleTypeOf(parent.instance, MEMORY);
  const life = lifeOfViews(borrowWithin(type, address - address % 8, void 0, parent));
  if (life.Ci === life) Object.assign(life, {
    Ci: home,
    ref: home.ref
  });
  return life;
}
function ownerOf(instance, value) {
  const life = value instanceof Life ? value : segmentOf(value)?.y;
  if (!life) return value ? Handle.Zt(value) ?? void 0 : void 0;
  if (life.Bo?.Ii) return void 0;
  return life.owned ?? new LifeOwner(instance, life);
}
function prepareParent(instance, value, index) {
  if (value === null) return;
  if (segmentOf(value)?.y.store !== instance.store && !Handle.Zt(value)) {
    const what = `parameter ${index}, which gives its lifetime,`;
    badArgument(what, "a handle or a native segment", value);
  }
  ownerOf(instance, value);
}
function lifeInside(instance, address, life) {
  const { Bo: owner, Ci: home } = life;
  if (!owner || !instance.u.Kr) return life;
  if (owner.Ii) return lifeAt(instance, address);
  const parent = !owner.shared && !life.P && ownerOf(instance, life);
  return parent ? lifeWithin(parent, home, address) : life;
}
function inside({ h: { instance } }, address, parent) {
  if (parent === null) return lifeAt(instance, address);
  return lifeInside(instance, address, segmentOf(parent)?.y ?? lifeOfViews(parent[HANDLE_STATE]));
}
function lifeBehind(instance, address, { Ci: home }) {
  if (!instance.u.Kr) return home;
  return home.Bo instanceof CMemory ? lifeAt(instance, address) : lifeInside(instance, address, home);
}
function lifeGivenBy(call, address) {
  const { instance } = call.h;
  let owner;
  for (let it = instance.u.Kr ? null : call.n; it !== null; it = it.i) if (it.s instanceof HandleState && !it.s.Ji) owner = it.s;
  return owner ? lifeOfViews(owner) : lifeAt(instance, address);
}
function endWithArgument(call, index, handle) {
  const state = handle?.[HANDLE_STATE];
  const argument = state && argumentAround(call, state.address);
  if (!argument) return;
  call.at = index;
  const life = argument.segment?.y;
  if (life?.store !== call.store) {
    if (argument.flags & 8) return;
    state.Jr(`pointed into a copy of parameter ${argument.index} of ${call.h.name}, which has ended; pass a native segment`);
  } else if (!life.Bo?.shared && !life.P) {
    const parent = ownerOf(call.h.instance, life);
    if (parent) alsoWithin(state, parent);
  }
}
var stateOf = /* @__PURE__ */ (() => Handle.Zt)();
var handleType = ({ instance }, name) => handleTypeOf(instance, name);
function takeHandle(call, index, value, flags, type) {
  const state = value === null ? null : stateOf(value);
  if (state === null || state.Qo !== type || call.z !== true) {
    holdHandle(call, index, value, flags, type);
    call.at = -2;
    if (state === null) return null;
  }
  state.J++;
  return state;
}
var addressOf = (state) => state === null ? 0 : state.address;
function releaseHandle(call, state) {
  if (state === null) return;
  if (state.Qo !== null) state.J--;
  else call.t.release(state);
}
function holdHandle(call, index, value, flags, type) {
  const argument = new Argument(call, index, value, flags);
  if (value === null && flags & 4) return argument;
  const state = checkHandle(type, value);
  state.hold();
  argument.s = state;
  argument.address = state.address;
  if (state.D?.Fs) argument.G = state.D.Fs.Bi((flags & 256) !== 0);
  return argument;
}
function checkNotFreed(call, index, state) {
  if (!state?.Hi) return;
  call.at = index;
  state.check();
}
function checkConsumable({ call, index, s: held }) {
  if (!(held instanceof HandleState)) return;
  call.at = index;
  held.check();
  held.Ze(1);
}
function consume({ call, s: held, address, flags }) {
  if (held instanceof HandleState) {
    const isFree = (flags & 512) !== 0;
    held.En(call.h.name, isFree);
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
  call.C = {
    state,
    i: call.C
  };
  type.Io.add(state);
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
    state.Ze(0);
    if (state.kept) fail("busy", `${state.Zi} keeps memory, which nothing would then free`);
    state.En(call.h.name);
    state.consumed(false);
  }
  return state.address;
}
var Kept = class {
  things = /* @__PURE__ */ new Map();
  next = null;
  i = null;
  #isWaiting = false;
  constructor(instance, address) {
    this.instance = instance;
    this.address = address;
  }
  watch() {
    this.#isWaiting = this.address !== 0 && this.instance.u.Kr !== void 0;
    if (this.#isWaiting) placesOf(this.instance).add(this);
  }
  Jr() {
    if (this.#isWaiting) placesOf(this.instance).remove(this);
    this.#isWaiting = false;
    postpone(this.instance, new Chore(() => this.#release(false)));
  }
  Cs(keeper, isFreed) {
    if (this.#isWaiting) return;
    if (!(keeper instanceof HandleState)) return this.#release(true);
    if (keeper.type.Io.Kr) return this.#release(isFreed);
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
  if (isHandle) keeper.Fo.kept = kept;
  if (isHandle && keeper.Hi) kept.Jr();
  else kept.watch();
  return kept;
}
function checkParent(call, index, value, parent) {
  call.at = index;
  prepareParent(call.h.instance, value, parent);
}
var parentOf = (call, within) => ownerOf(call.h.instance, within);
function tieToParent(call, value, within) {
  const [state, parent] = [Handle.Zt(value), parentOf(call, within)];
  if (!state || !parent || state.Ji) return;
  alsoWithin(state, parent);
  state.Fo.weakenIn?.(parent);
}
function checkKeepable(call, index, value, mustBeNative, keeper) {
  const { instance } = call.h;
  const { store } = call;
  call.at = index;
  reclaim(call);
  if (value === null) return;
  if (keeper === null) fail("argument", "the handle that would keep it is null");
  const life = (callbackOf(value) ?? segmentOf(value))?.y;
  if (life?.store !== store) {
    if (mustBeNative) badArgument("what C keeps and writes or follows", "a native segment", value);
  } else if (life.Bo === null) fail("argument", "it is only lent to a callback, and cannot be kept");
  else if (life.Ci.owned instanceof HandleState) {
    if (!isWithin(ownerOf(instance, keeper), life.Ci.owned)) fail("argument", `it lives within ${life.Ci.owned.Zi}, and its keeper does not`);
  } else if (!life.Ci.Bo?.shared) ownerOf(instance, life.Ci);
}
var keep = (keeper, thing, letGo) => keeper && keptBy(keeper).things.set(thing, letGo);
function keepLife({ Ci: life }, keeper) {
  const { owned, P: ended } = life;
  if (owned === keeper || owned instanceof HandleState || keeper?.kept?.things.has(life)) return;
  if (ended) life.Zo();
  const entry = { keeper };
  life.hold();
  owned?.Xi.add(entry);
  keep(keeper, life, () => {
    owned?.Xi.delete(entry);
    life.release();
  });
  if (ended) life.end(ended);
}
function keepCallback({ y: _life, Ct: _callee }, keeper) {
  if (_callee.Tr === null || keeper?.kept?.things.has(_callee)) return;
  _callee.Xi++;
  keepLife(_life, keeper);
  keep(keeper, _callee, () => _callee.Xi--);
}
function handToKeeper(call, index, value, by) {
  if (!by) return;
  call.at = index;
  const keeper = keeperFor(call, by);
  const callback = callbackOf(value);
  if (callback) return keepCallback(callback, keeper);
  let argument = call.n;
  while (argument && !(argument.index === index && argument.flags & 8)) argument = argument.i;
  if (!argument) return;
  const { G: loan, segment } = argument;
  if (loan instanceof Block || loan && typeof value === "function") {
    argument.G = null;
    const isOwn = keeper === parentOf(call, by);
    keep(keeper, loan, (isUnused) => isUnused && isOwn || !(loan instanceof Block) ? loan.release() : retainedBy(loan.instance).add(loan));
  } else if (segment) keepLife(segment.y, keeper);
}
function keeperFor(call, value) {
  const owner = parentOf(call, value);
  return owner && rootOf(owner);
}
function bequeath({ call, s: held }, ...heirs) {
  const heir = heirs.find((it) => it !== null);
  if (held instanceof HandleState && heir) held.kept?.passTo(keeperFor(call, heir));
}
var registry;
var WeakPlace = class WeakPlace2 {
  next = null;
  i = this;
  kept = null;
  #remake;
  #remade;
  constructor(state) {
    const { type, address, Qi: isOwned, free, Co: parents, constructor: State } = state;
    const above = isOwned ? { Co: parents } : { root: new HandleState(type, 0, false, null, void 0) };
    this.#remake = remaker(State, [
      type,
      address,
      isOwned,
      free
    ], above);
    this.type = type;
    this.address = address;
    this.state = new WeakRef(state);
    registry ??= new FinalizationRegistry((place) => place.Hn().retire());
    registry.register(state, this);
    state.Fo = this;
  }
  weaken(child) {
    return new WeakPlace2(child);
  }
  weakenIn(parent) {
    const state = this.Hn();
    if (!state.Qi || !parent.V?.delete(state)) return;
    if (!(parent.V instanceof WeakChildren)) parent.V = new WeakChildren(parent.V);
    parent.V.add(this);
  }
  Jr(how) {
    this.Hn().Jr(how);
  }
  Hn() {
    const { kept, i: previous } = this;
    const state = this.state.deref();
    if (state) return state;
    this.#remade ??= Object.assign(this.#remake(), {
      Fo: this,
      kept,
      Ji: previous === this
    });
    return this.#remade;
  }
};
var remaker = (State, parts, fields) => () => Object.assign(new State(...parts), fields);
var WeakChildren = class extends Set {
  delete(child) {
    return super.delete(child) || super.delete(child.Fo);
  }
  *[Symbol.iterator]() {
    for (const child of this.values()) yield child instanceof WeakPlace ? child.Hn() : child;
  }
};
function makeCollected(state) {
  state.Bs();
  state.Co ??= /* @__PURE__ */ new Set();
  const place = new WeakPlace(state);
  state.type.Io.add(place);
  for (const parent of state.Co) place.weakenIn(parent);
  state.instance.debug?.Rr(state);
}
var keyOf = (id) => typeof id === "object" ? `${Object.values(id).map(keyOf)}` : id;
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
    else if (state.Qi && !this.statesOf(state.key).some(({ Qi: isOwned }) => isOwned)) for (const other of this.statesOf(state.key)) other.Jr("was destroyed");
  }
  Hr() {
    return null;
  }
};
var IdState = class extends HandleState {
  isUnclaimed = false;
  constructor(type, id, isOwned, free) {
    super(type, 0, isOwned, free && (() => free(id)), void 0);
    this.id = frozen(id);
    this.key = keyOf(id);
    this.table = type.Io;
    this.table.add(this);
  }
  get handle() {
    return Object.assign(super.handle, { id: this.id });
  }
  isId(id) {
    return keyOf(id) === this.key;
  }
  abandon() {
    this.Qi = false;
    this.free = null;
  }
  Ye() {
    super.Ye();
    if (this.isUnclaimed && this.Pn === null) fail("unsupported", `${this.Zi} may be C's own; say whose it is, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`);
  }
  El() {
    for (const other of this.table.statesOf(this.key)) if (other !== this && !this.Qi && !other.Qi) other.retire();
  }
};
var typesOf = /* @__PURE__ */ perInstance(() => /* @__PURE__ */ new Map());
function idTypeOf(instance, name) {
  const types = typesOf(instance);
  if (!types.has(name)) types.set(name, {
    instance,
    name,
    Io: new IdTable()
  });
  return types.get(name);
}
function borrowId(type, id, parent, isUnclaimed = false) {
  const open = type.Io.statesOf(keyOf(id)).filter(({ P: ended }) => !ended);
  const known = open.find(({ Qi: isOwned }) => isOwned) ?? open[0];
  if (known) return known;
  const state = Object.assign(new IdState(type, id, false, null), { isUnclaimed });
  if (parent) liveWithin(state, parent);
  return state;
}
export { Handle, HandleState, IdState, addressOf, answerHandle, bequeath, borrow, borrowId, checkConsumable, checkHandle, checkKeepable, checkNotFreed, checkParent, consume, endWithArgument, handToKeeper, handleAt, handleType, handleTypeOf, holdHandle, idTypeOf, inside, lifeBehind, lifeGivenBy, liveWithin, makeCollected, ownedChildAt, ownedHandleAt, parentOf, releaseHandle, takeHandle, tieToParent };

//# sourceMappingURL=handles.js.map