export type TypedArray = Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Uint16Array | Int32Array | Uint32Array | BigInt64Array | BigUint64Array | Float32Array | Float64Array;
export type ArrayType<T extends TypedArray = TypedArray> = {
    prototype: T;
    BYTES_PER_ELEMENT: number;
    new (...args: any[]): unknown;
};
