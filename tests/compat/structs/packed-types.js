// Random structs and unions with bit-fields, packing and text, the same on every run. Only
// JavaScript's layouts can say those. Later ones nest earlier ones.
import fc from 'fast-check';

const TYPE_COUNT = 400;

const INTEGERS = [8, 16, 32, 64].flatMap((size) => [
  { spelling: `int${size}_t`, js: `i${size}`, size },
  { spelling: `uint${size}_t`, js: `u${size}`, size },
]);
const BOOL = { spelling: '_Bool', js: 'bool', size: 1 };
const FLOATS = [
  { spelling: 'float', js: 'f32' },
  { spelling: 'double', js: 'f64' },
];

const bitField = fc.constantFrom(...INTEGERS, BOOL).chain((scalar) =>
  fc
    .oneof(
      { weight: 6, arbitrary: fc.record({ width: fc.integer({ min: 1, max: scalar.size }) }) },
      {
        weight: 1,
        arbitrary: fc.record({
          width: fc.integer({ min: 0, max: scalar.size }),
          isUnnamed: fc.constant(true),
        }),
      },
      { weight: 1, arbitrary: fc.constant({ width: 0, isUnnamed: true }) },
    )
    .map((field) => ({ scalar, ...field })),
);

/** Types come in runs of five that nest only each other, which keeps them small. */
function typeAt(index) {
  const first = index - (index % 5);
  const member = fc.oneof(
    bitField,
    bitField,
    fc.record({ scalar: fc.constantFrom(...INTEGERS, ...FLOATS) }),
    fc.record({ chars: fc.integer({ min: 1, max: 4 }) }),
    ...(index > first ? [fc.record({ nested: fc.integer({ min: first, max: index - 1 }) })] : []),
  );
  return fc.record({
    keyword: fc.constantFrom('struct', 'struct', 'struct', 'union'),
    // 'attribute' is __attribute__((packed)), and a number is #pragma pack.
    pack: fc.constantFrom(undefined, undefined, undefined, 'attribute', 1, 2, 4),
    // Short ones are the likeliest to be passed as a scalar.
    members: fc
      .array(member, { minLength: 1, maxLength: index % 2 ? 6 : 2 })
      .filter((members) => members.some(({ isUnnamed }) => !isUnnamed)),
  });
}

export const packedTypes = Array.from(
  { length: TYPE_COUNT },
  (_, index) => fc.sample(typeAt(index), { seed: index + 1, numRuns: 1, unbiased: true })[0],
);
