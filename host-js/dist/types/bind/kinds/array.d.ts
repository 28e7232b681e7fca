import type { Layout } from '../../layout/layout.js';
import type { Count } from '../declaration.js';
import type { Declared } from '../../layout/types.js';
import type * as T from '../types.js';
export declare function array<Item extends Declared<{
    gives: unknown;
}>>(element: Item, count?: Count): Declared<{
    gives: T.Gives<Item>[] | null;
}>;
export declare function array<L extends Layout>(element: L, count: Count): Declared<{
    gives: T.Copied<L> | null;
}>;
