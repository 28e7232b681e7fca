import { Argument, Block, CONSUMED, COPY, Chore, FREES, HANDLE_STATE, INSPECT, KEPT, Life, LifeOwner, NULLABLE, Owner, Places, RESULT, SegmentError, UNCLAIMED, adopt, badArgument, callbackOf, checkLayout, fail, findPlace, lifeOfViews, perInstance, placesNear, placesOf, postpone, reclaim, retainedBy, runCleanup, runFree, segmentOf, show, throwSince } from "./calls.js";
import { CMemory, argumentAround, lifeAt } from "./segments.js";
var Handle = class {
  #state;
  constructor(state) {
    if (state?.Wi === void 0) fail("argument", "a handle comes from a call, not new");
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
    return this.#state.Ui;
  }
  get record() {
    const { layout, Fs: label, address } = this.#state;
    if (!layout) fail("unsupported", `${label} has no layout`);
    this.#state.check();
    return checkLayout(typeof layout === "function" ? layout() : layout).St(this.#state, address);
  }
  close() {
    this.#state.check();
    this.#state.close(false);
  }
  [Symbol.dispose]() {
    if (this.#state.Ui) this.#state.close(true);
  }
  toString() {
    const { type, address, Wi: isOwned, Q: ended } = this.#state;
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
  K = 0;
  Pi = false;
  Q = "";
  Oi = false;
  Mi = false;
  Lo = this;
  next = null;
  s = this;
  E = null;
  Rn = null;
  Ol = this;
  #handle = null;
  constructor(type, address, isOwned, free, layout) {
    super(type.r);
    this.type = type;
    this.Wo = type.Oo.Or?.So ? null : type;
    this.address = address;
    this.Wi = isOwned;
    this.free = free;
    this.layout = layout;
  }
  get Fs() {
    return `the ${this.type.name} handle`;
  }
  get handle() {
    const { debug } = this.r;
    if (debug !== null) return debug.Wr(this);
    this.#handle ??= new Handle(this);
    return this.#handle;
  }
  get Z() {
    const { t: recovery } = this.r;
    return this.Pi && recovery.k > recovery.e.length || this.K > 0 || !!this.E?.K;
  }
  get Ui() {
    this.type.Oo.Or?.So?.();
    return !this.Q;
  }
  check() {
    if (!this.Ui) fail("closed", `${this.Fs} ${this.Q}`);
  }
  hold() {
    this.K++;
  }
  release() {
    this.K--;
    this.Cl();
  }
  v() {
    this.Cl();
  }
  Ws(waiter) {
    this.Wo = null;
    this.E?.end("was closed");
    return super.Ws(waiter);
  }
  Ye() {
    if (this.Wi && this.free === null && this.Rn === null) fail("unsupported", `${this.Fs} has no free; declare one, or pass it as c.consumed`);
  }
  Ze(ownHolds) {
    this.K -= ownHolds;
    const isBusy = this.Fr().some((it) => it.Z);
    this.K += ownHolds;
    if (isBusy) fail("busy", `${this.Fs}, or what lives within it, is in use by a call or a borrow`);
  }
  close(mayWait) {
    const { t: recovery } = this.r;
    const { length } = recovery.e;
    const isAlone = this.W === null && this.Rn === null && this.free !== null && !this.Z;
    if (!isAlone) {
      this.Ye();
      if (!mayWait) this.Ze(0);
    }
    const stack = recovery.i();
    if (isAlone) this.#free(stack);
    else this.retire();
    throwSince(recovery, length);
  }
  retire() {
    if (this.Wi) this.#retireAliases(true);
    if (super.retire()) return true;
    for (const it of this.Fr()) it.end("was closed");
    return false;
  }
  end(how) {
    if (this.Q) return;
    const { debug } = this.r;
    this.Q = debug === null ? how : how + debug.Vr(this);
    this.Wo = null;
    this.E?.end(this.Q);
  }
  Qn() {
    if (this.Rn !== null) return this.Rn();
    if (!this.Oi) this.#free(this.r.t.q());
    return true;
  }
  #free(stack) {
    const { free } = this;
    if (free !== null) this.E?.Ls?.Un();
    this.#giveUp("was closed");
    this.hold();
    if (free !== null) runFree(this.r, free, this.address, stack);
    this.Gs();
    if (this.Wi) this.kept?.Is(this, true);
    this.release();
  }
  Hs() {
    this.type.Oo.Dl(this.Lo);
  }
  #giveUp(how) {
    this.end(how);
    if (!this.Oi) this.Hs();
    this.Oi = true;
    this.free = this.Rn = null;
  }
  Nr(how) {
    for (const it of this.Fr()) {
      it.#giveUp(it === this ? how : `was within an object that ${how}`);
      it.Mi = true;
      it.Gs();
    }
  }
  En(name, isFree) {
    this.#retireAliases(isFree);
    for (const child of [...this.W ?? []].reverse()) child.retire();
    this.#giveUp(`was consumed by ${name}`);
  }
  #retireAliases(isFree) {
    for (const it of this.Fr()) it.Ll(isFree && this.Wi ? this : void 0);
  }
  Ll(_released) {
  }
  consumed(isFreed) {
    this.Gs();
    this.kept?.Is(this, isFreed);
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
    r: instance,
    name,
    Oo: placesOf(instance)
  });
  return types.get(name);
}
var rootOf = (owner) => owner instanceof HandleState ? owner.Ol : owner;
function liveWithin(state, parent) {
  adopt(parent, state);
  if (parent instanceof HandleState && parent.Q) state.end(parent.Q);
}
var lastAncestors = /* @__PURE__ */ new WeakMap();
function isWithin(owner, ancestor) {
  if (!owner || !ancestor.W?.size) return owner === ancestor;
  const above = /* @__PURE__ */ new Set([owner]);
  for (const next of above) {
    if (next === ancestor || lastAncestors.get(next) === ancestor) {
      lastAncestors.set(owner, ancestor);
      return true;
    }
    for (const parent of next.Io ?? []) above.add(parent);
  }
  return false;
}
function alsoWithin(state, parent) {
  if (!state.Io?.has(parent) && !isWithin(parent, state)) liveWithin(state, parent);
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
  get Fs() {
    return this.type.name === MEMORY ? "the block" : super.Fs;
  }
  Ye() {
    if (!this.isUnclaimed || this.Rn !== null) return;
    fail("unsupported", `${this.Fs} may be C's own, so closing it would free nothing; say which, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`);
  }
  Hs() {
    if (this.Ol === this) return super.Hs();
    innerPlacesOf(this.r).Dl(this.Lo);
    handlesIn(this.Ol, this.type).delete(this.address);
  }
  Ll(released) {
    const { type, address } = this;
    if (released) {
      if (type.Oo.Or || otherReferenceTo(released)) return;
      for (let above = rootAbove(released); above; above = rootAbove(above)) handlesIn(above, type).get(address)?.retire();
    } else for (const places of [type.Oo, innerPlacesOf(this.r)]) for (const place of placesNear(places, address)) {
      const other = stateAt(place, type, address);
      if (other && other !== this && !other.Wi) other.retire();
    }
  }
};
function rootAbove({ Io: parents }) {
  const [parent] = parents ?? [];
  return parent instanceof HandleState ? parent.Ol : void 0;
}
function stateAt(place, type, address) {
  if (place.type !== type || place.address !== address) return void 0;
  return place instanceof HandleState ? place : place.state.deref();
}
function findState(type, address, test) {
  const place = findPlace(type.Oo, address, (it) => {
    const state = stateAt(it, type, address);
    return state && test(state);
  });
  return place ? stateAt(place, type, address) : void 0;
}
var otherReferenceTo = (state) => findState(state.type, state.address, (it) => it.Wi && it !== state);
function borrow(type, address, layout, parent, isUnclaimed = false) {
  const owned = findState(type, address, (it) => it.Wi);
  if (owned) return owned;
  const root = parent && rootOf(parent);
  const known = (root && handlesIn(root, type).get(address)) ?? findState(type, address, (it) => it === (root ?? it));
  if (known) {
    known.layout ??= layout;
    return known;
  }
  const state = new BorrowedState(type, address, false, null, layout);
  state.isUnclaimed = isUnclaimed;
  if (root instanceof HandleState) root.Lo.weaken?.(state);
  (parent ? innerPlacesOf(type.r) : type.Oo).add(state.Lo);
  if (parent && root) {
    state.Ol = root;
    handlesIn(root, type).set(address, state);
    liveWithin(state, parent);
  }
  return state;
}
function borrowWithin(type, address, layout, parent) {
  const state = borrow(type, address, layout, parent);
  if (!state.Wi) alsoWithin(state, parent);
  return state;
}
function lifeWithin(parent, home, address) {
  const type = handleTypeOf(parent.r, MEMORY);
  const life = lifeOfViews(borrowWithin(type, address - address % 8, void 0, parent));
  if (life.Gi === life) Object.assign(life, {
    Gi: home,
    ref: home.ref
  });
  return life;
}
function ownerOf(instance, value) {
  const life = value instanceof Life ? value : segmentOf(value)?.w;
  if (!life) return value ? Handle.Zt(value) ?? void 0 : void 0;
  if (life.Ho?.Ni) return void 0;
  return life.owned ?? new LifeOwner(instance, life);
}
function prepareParent(instance, value, index) {
  if (value === null) return;
  if (segmentOf(value)?.w.store !== instance.store && !Handle.Zt(value)) {
    const what = `parameter ${index}, which gives its lifetime,`;
    badArgument(what, "a handle or a native segment", value);
  }
  ownerOf(instance, value);
}
function lifeInside(instance, address, life) {
  const { Ho: owner, Gi: home } = life;
  if (!owner || !instance.f.Or) return life;
  if (owner.Ni) return lifeAt(instance, address);
  const parent = !owner.shared && !life.Q && ownerOf(instance, life);
  return parent ? lifeWithin(parent, home, address) : life;
}
function inside({ p: { r: instance } }, address, parent) {
  if (parent === null) return lifeAt(instance, address);
  return lifeInside(instance, address, segmentOf(parent)?.w ?? lifeOfViews(parent[HANDLE_STATE]));
}
function lifeBehind(instance, address, { Gi: home }) {
  if (!instance.f.Or) return home;
  return home.Ho instanceof CMemory ? lifeAt(instance, address) : lifeInside(instance, address, home);
}
function lifeGivenBy(call, address) {
  const { r: instance } = call.p;
  let owner;
  for (let it = instance.f.Or ? null : call.n; it !== null; it = it.s) if (it.o instanceof HandleState && !it.o.Oi) owner = it.o;
  return owner ? lifeOfViews(owner) : lifeAt(instance, address);
}
function endWithArgument(call, index, handle) {
  const state = handle?.[HANDLE_STATE];
  const argument = state && argumentAround(call, state.address);
  if (!argument) return;
  call.at = index;
  const life = argument.segment?.w;
  if (life?.store !== call.store) {
    if (argument.flags & 8) return;
    state.Nr(`pointed into a copy of parameter ${argument.index} of ${call.p.name}, which has ended; pass a native segment`);
  } else if (!life.Ho?.shared && !life.Q) {
    const parent = ownerOf(call.p.r, life);
    if (parent) alsoWithin(state, parent);
  }
}
var stateOf = /* @__PURE__ */ (() => Handle.Zt)();
var handleType = ({ r: instance }, name) => handleTypeOf(instance, name);
function takeHandle(call, index, value, flags, type) {
  const state = value === null ? null : stateOf(value);
  if (state === null || state.Wo !== type || call.j !== true) {
    holdHandle(call, index, value, flags, type);
    call.at = -2;
    if (state === null) return null;
  }
  if (call === call.p.X) state.Pi = true;
  else state.K++;
  return state;
}
var addressOf = (state) => state === null ? 0 : state.address;
function releaseHandle(call, state) {
  if (state === null) return;
  if (call === call.p.X) state.Pi = false;
  else state.K--;
  if (state.Wo !== null) return;
  state.hold();
  call.t.release(state);
}
function holdHandle(call, index, value, flags, type) {
  if (call === call.p.X) call.t.i();
  const argument = new Argument(call, index, value, flags);
  if (value === null && flags & 4) return argument;
  const state = checkHandle(type, value);
  state.hold();
  argument.o = state;
  argument.address = state.address;
  if (state.E?.Ls) argument.H = state.E.Ls.Fi((flags & 256) !== 0);
  return argument;
}
function checkNotFreed(call, index, state) {
  if (!state?.Mi) return;
  call.at = index;
  state.check();
}
function checkConsumable({ call, index, o: held }) {
  if (!(held instanceof HandleState)) return;
  call.at = index;
  held.check();
  held.Ze(1);
}
function consume({ call, o: held, address, flags }) {
  if (held instanceof HandleState) {
    const isFree = (flags & 512) !== 0;
    held.En(call.p.name, isFree);
    call.lend({ release: () => held.consumed(isFree) });
  }
  return address;
}
function handleAt(call, index, address, type, flags, layout, parent) {
  if (address === 0) return null;
  call.at = index;
  return (parent ? borrowWithin(type, address, layout, parent) : borrow(type, address, layout, parent, (flags & 1024) !== 0)).handle;
}
function ownedHandleAt(call, index, address, type, free, layout) {
  if (address === 0) return null;
  call.at = index;
  const state = new HandleState(type, address, true, free, layout);
  call.D = {
    state,
    s: call.D
  };
  type.Oo.add(state);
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
    if (state.kept) fail("busy", `${state.Fs} keeps memory, which nothing would then free`);
    state.En(call.p.name);
    state.consumed(false);
  }
  return state.address;
}
var Kept = class {
  things = /* @__PURE__ */ new Map();
  next = null;
  s = null;
  #isWaiting = false;
  constructor(instance, address) {
    this.r = instance;
    this.address = address;
  }
  watch() {
    this.#isWaiting = this.address !== 0 && this.r.f.Or !== void 0;
    if (this.#isWaiting) placesOf(this.r).add(this);
  }
  Nr() {
    if (this.#isWaiting) placesOf(this.r).Dl(this);
    this.#isWaiting = false;
    postpone(this.r, new Chore(() => this.#release(false)));
  }
  Is(keeper, isFreed) {
    if (this.#isWaiting) return;
    if (!(keeper instanceof HandleState)) return this.#release(true);
    if (keeper.type.Oo.Or) return this.#release(isFreed);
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
    for (const letGo of things.values()) runCleanup(this.r, () => letGo(isUnused));
  }
};
function keptBy(keeper) {
  if (keeper.kept) return keeper.kept;
  const isHandle = keeper instanceof HandleState;
  const kept = new Kept(keeper.r, isHandle ? keeper.address : 0);
  keeper.kept = kept;
  if (isHandle) keeper.Lo.kept = kept;
  if (isHandle && keeper.Mi) kept.Nr();
  else kept.watch();
  return kept;
}
function checkParent(call, index, value, parent) {
  call.at = index;
  prepareParent(call.p.r, value, parent);
}
var parentOf = (call, within) => ownerOf(call.p.r, within);
function tieToParent(call, value, within) {
  const [state, parent] = [Handle.Zt(value), parentOf(call, within)];
  if (!state || !parent || state.Oi) return;
  alsoWithin(state, parent);
  state.Lo.weakenIn?.(parent);
}
function checkKeepable(call, index, value, mustBeNative, keeper) {
  const { r: instance } = call.p;
  const { store } = call;
  call.at = index;
  reclaim(call);
  if (value === null) return;
  if (keeper === null) fail("argument", "the handle that would keep it is null");
  const life = (callbackOf(value) ?? segmentOf(value))?.w;
  if (life?.store !== store) {
    if (mustBeNative) badArgument("what C keeps and writes or follows", "a native segment", value);
  } else if (life.Ho === null) fail("argument", "it is only lent to a callback, and cannot be kept");
  else if (life.Gi.owned instanceof HandleState) {
    if (!isWithin(ownerOf(instance, keeper), life.Gi.owned)) fail("argument", `it lives within ${life.Gi.owned.Fs}, and its keeper does not`);
  } else if (!life.Gi.Ho?.shared) ownerOf(instance, life.Gi);
}
var keep = (keeper, thing, letGo) => keeper && keptBy(keeper).things.set(thing, letGo);
function keepLife({ Gi: life }, keeper) {
  const { owned, Q: ended } = life;
  if (owned === keeper || owned instanceof HandleState || keeper?.kept?.things.has(life)) return;
  if (ended) life.Gl();
  const entry = { keeper };
  life.hold();
  owned?.Ds.add(entry);
  keep(keeper, life, () => {
    owned?.Ds.delete(entry);
    life.release();
  });
  if (ended) life.end(ended);
}
function keepCallback({ w: _life, Ct: _callee }, keeper) {
  if (_callee.Xr === null || keeper?.kept?.things.has(_callee)) return;
  _callee.Ds++;
  keepLife(_life, keeper);
  keep(keeper, _callee, () => _callee.Ds--);
}
function handToKeeper(call, index, value, by) {
  if (!by) return;
  call.at = index;
  const keeper = keeperFor(call, by);
  const callback = callbackOf(value);
  if (callback) return keepCallback(callback, keeper);
  let argument = call.n;
  while (argument && !(argument.index === index && argument.flags & 8)) argument = argument.s;
  if (!argument) return;
  const { H: loan, segment } = argument;
  if (loan instanceof Block || loan && typeof value === "function") {
    argument.H = null;
    const isOwn = keeper === parentOf(call, by);
    keep(keeper, loan, (isUnused) => isUnused && isOwn || !(loan instanceof Block) ? loan.release() : retainedBy(loan.r).add(loan));
  } else if (segment) keepLife(segment.w, keeper);
}
function keeperFor(call, value) {
  const owner = parentOf(call, value);
  return owner && rootOf(owner);
}
function bequeath({ call, o: held }, ...heirs) {
  const heir = heirs.find((it) => it !== null);
  if (held instanceof HandleState && heir) held.kept?.passTo(keeperFor(call, heir));
}
var registry;
var WeakPlace = class WeakPlace2 {
  next = null;
  s = this;
  kept = null;
  #remake;
  #remade;
  constructor(state) {
    const { type, address, Wi: isOwned, free, Io: parents, constructor: State } = state;
    const above = isOwned ? { Io: parents } : { Ol: new HandleState(type, 0, false, null, void 0) };
    this.#remake = remaker(State, [
      type,
      address,
      isOwned,
      free
    ], above);
    this.type = type;
    this.address = address;
    this.state = new WeakRef(state);
    registry ??= new FinalizationRegistry((place) => place.In().retire());
    registry.register(state, this);
    state.Lo = this;
  }
  weaken(child) {
    return new WeakPlace2(child);
  }
  weakenIn(parent) {
    const state = this.In();
    if (!state.Wi || !parent.W?.delete(state)) return;
    if (!(parent.W instanceof WeakChildren)) parent.W = new WeakChildren(parent.W);
    parent.W.add(this);
  }
  Nr(how) {
    this.In().Nr(how);
  }
  In() {
    const { kept, s: previous } = this;
    const state = this.state.deref();
    if (state) return state;
    this.#remade ??= Object.assign(this.#remake(), {
      Lo: this,
      kept,
      Oi: previous === this
    });
    return this.#remade;
  }
};
var remaker = (State, parts, fields) => () => Object.assign(new State(...parts), fields);
var WeakChildren = class extends Set {
  delete(child) {
    return super.delete(child) || super.delete(child.Lo);
  }
  *[Symbol.iterator]() {
    for (const child of this.values()) yield child instanceof WeakPlace ? child.In() : child;
  }
};
function makeCollected(state) {
  state.Hs();
  state.Io ??= /* @__PURE__ */ new Set();
  const place = new WeakPlace(state);
  state.type.Oo.add(place);
  for (const parent of state.Io) place.weakenIn(parent);
  state.r.debug?.Vr(state);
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
  Dl(state) {
    const others = this.#byKey.get(state.key);
    others?.delete(state);
    if (others?.size === 0) this.#byKey.delete(state.key);
    else if (state.Wi && !this.statesOf(state.key).some(({ Wi: isOwned }) => isOwned)) for (const other of this.statesOf(state.key)) other.Nr("was destroyed");
  }
  Lr() {
    return null;
  }
};
var IdState = class extends HandleState {
  isUnclaimed = false;
  constructor(type, id, isOwned, free) {
    super(type, 0, isOwned, free && (() => free(id)), void 0);
    this.id = frozen(id);
    this.key = keyOf(id);
    this.table = type.Oo;
    this.table.add(this);
  }
  get handle() {
    return Object.assign(super.handle, { id: this.id });
  }
  isId(id) {
    return keyOf(id) === this.key;
  }
  abandon() {
    this.Wi = false;
    this.free = null;
  }
  Ye() {
    super.Ye();
    if (this.isUnclaimed && this.Rn === null) fail("unsupported", `${this.Fs} may be C's own; say whose it is, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`);
  }
  Ll() {
    for (const other of this.table.statesOf(this.key)) if (other !== this && !this.Wi && !other.Wi) other.retire();
  }
};
var typesOf = /* @__PURE__ */ perInstance(() => /* @__PURE__ */ new Map());
function idTypeOf(instance, name) {
  const types = typesOf(instance);
  if (!types.has(name)) types.set(name, {
    r: instance,
    name,
    Oo: new IdTable()
  });
  return types.get(name);
}
function borrowId(type, id, parent, isUnclaimed = false) {
  const open = type.Oo.statesOf(keyOf(id)).filter(({ Q: ended }) => !ended);
  const known = open.find(({ Wi: isOwned }) => isOwned) ?? open[0];
  if (known) return known;
  const state = Object.assign(new IdState(type, id, false, null), { isUnclaimed });
  if (parent) liveWithin(state, parent);
  return state;
}
export { Handle, HandleState, IdState, addressOf, answerHandle, bequeath, borrow, borrowId, checkConsumable, checkHandle, checkKeepable, checkNotFreed, checkParent, consume, endWithArgument, handToKeeper, handleAt, handleType, handleTypeOf, holdHandle, idTypeOf, inside, lifeBehind, lifeGivenBy, liveWithin, makeCollected, ownedChildAt, ownedHandleAt, parentOf, releaseHandle, takeHandle, tieToParent };

//# sourceMappingURL=handles.js.map