// Random structs and unions, the same on every run. Later ones nest earlier ones.
import fc from 'fast-check';

const TYPE_COUNT = 150;

/** Each C type, its name in `c` on wasm32, and its mseg_kind on any target. */
const SCALARS = [
  ['int8_t', 'i8', 'MSEG_I8'],
  ['uint8_t', 'u8', 'MSEG_U8'],
  ['int16_t', 'i16', 'MSEG_I16'],
  ['uint16_t', 'u16', 'MSEG_U16'],
  ['int32_t', 'i32', 'MSEG_I32'],
  ['uint32_t', 'u32', 'MSEG_U32'],
  ['int64_t', 'i64', 'MSEG_I64'],
  ['uint64_t', 'u64', 'MSEG_U64'],
  ['float', 'f32', 'MSEG_F32'],
  ['double', 'f64', 'MSEG_F64'],
  ['void *', 'pointer', 'MSEG_ADDRESS'],
  ['long', 'i32', 'sizeof(long) == 8 ? MSEG_I64 : MSEG_I32'],
].map(([spelling, js, kind]) => ({ spelling, js, kind }));

const either = (...weighted) =>
  fc.oneof(...weighted.map(([weight, arbitrary]) => ({ weight, arbitrary })));

/** Types come in runs of ten that nest only each other, which keeps them small. */
function typeAt(index) {
  const first = index - (index % 10);
  const scalar = fc.record({ scalar: fc.constantFrom(...SCALARS) });
  const nested = index > first && fc.record({ nested: fc.integer({ min: first, max: index - 1 }) });
  const counts = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 3 });
  const member = fc
    .tuple(
      nested ? either([3, scalar], [1, nested]) : scalar,
      either([3, fc.constant([])], [1, counts]),
    )
    .map(([element, counts]) => ({ ...element, counts }));
  return fc.record({
    keyword: either([4, fc.constant('struct')], [1, fc.constant('union')]),
    members: fc.array(member, { minLength: 1, maxLength: 6 }),
  });
}

export const types = Array.from(
  { length: TYPE_COUNT },
  (_, index) => fc.sample(typeAt(index), { seed: index + 1, numRuns: 1, unbiased: true })[0],
);
