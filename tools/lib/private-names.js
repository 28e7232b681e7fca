// Shortening the library's private property names in the build for browsers. A user's minifier must
// leave every property as it is, and these are a twentieth of what a page ships.

/**
 * No public API, option, generated module or foreign object may use one of these. `package-dist` checks the
 * first three, and the tests run on this build in each browser. The first 48 names are the most
 * frequent in small programs, in that order, and get one letter each.
 */
export const NAMES = `
  recovery pending last instance enter previous held mark scratch parts isRunning site used bytesTo
  earlier _life finish doubts _address element isQuick saveStack block _size arrayName gain life cut
  room loan reserve arrays holds restoreStack setting newCall views labelOf ended top staged recover
  lastCut nextCall children outermost isAsync isInUse

  _access _active _callee _check _copy _elements _end _family _fields _flexible _follow _hasPointers
  _holdFor _isPartial _leaf _readOnly _record _recordAt _recordIn _result _segment _sizeAt _slotIn
  _split _state _stateOf _target _type _writes accepts accessorsOf action addFunction afterCall
  alignedViews allocated allocateFor arrayOf assemble asyncify awaits backend begin beginBorrow
  beginCall blocks bump callbacks carries checkBorrow checkCanFree checkIdle chunks chunksInUse
  cleanup cleanups consume corruption counts credit current currentBuffer cursor dataTo decidedBy
  defineMembers delegate describeDamage destroy destructor direct discard dropStale emit emitAt
  endBorrow ending endings expand explain factory failToAllocate fallback family fillsIn final
  findDamage findGlobal first firstNear fixed freed frees fromPool given glue guard guardsAround guardSize
  handleEnded handleOf handler hasGuards hasLength hasLifetime hasNoValue hasRules hidesValue
  history holdAll home into isBrief isCallback isDue isFilledIn isFreed isGlobal isGone isInBriefCall
  isItem isJump isKept isNullable isOpen isOutValue isOwned isPlain isPointer isResetting isSafe
  isSizedByRule items keepers kernels label leaveParents leaveTable letGo lifeBehind limit links
  listener lower lowering mayBeItem mayBeKept mayBeQuick mayBeWithin measures newLife
  note notify observe onError only openAndTake opened operands operation originOf output over owner
  parents passed passing place placeAt placeResult places placeWhole planned poison poll pollBy
  procedure queue quickType reads receive refuseCount registerOf registers released remove renew
  renewAll reopen report resultAt resultSize retained retireAliases returned riders root setArena setsAt
  setUp setWindow shown signature stackRestore stackSave stages staging steps
  stepsOf stored suspending sweep tables taken takesBytes takeViews Type unless usedAt useStack waited
  waiters waitingAt watched writes zeroAhead zeroedTo
`
  .trim()
  .split(/\s+/);

const CAPITALS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** The small letters that no other property has as its name. Frequent ones compress best. */
const LETTERS = [...'tenrisolufhpmgywvkxzjq'];

/** Names such as `t`, `A` and `At`. */
const SHORT = [
  ...LETTERS,
  ...['', ...LETTERS].flatMap((second) => CAPITALS.map((first) => first + second)),
];

export const shortenPrivateNames = {
  name: 'private names',
  async renderChunk(code, { fileName }) {
    const { transform } = await import('esbuild');
    const mangleProps = new RegExp(`^(${NAMES.join('|')})$`);
    const options = { sourcefile: fileName, sourcemap: 'external', mangleQuoted: true };
    const mangleCache = Object.fromEntries(NAMES.map((name, i) => [name, SHORT[i]]));
    return transform(code, { ...options, mangleProps, mangleCache });
  },
};
