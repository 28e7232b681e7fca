export type RuntimeOptions = {
    /**
     * guard bytes, borrows by copy, and errors that say where
     */
    debug?: boolean;
    /**
     * gets each fault that no call can throw, such as
     * an arena collected while open; console.warn by default
     */
    onReport?: (error: unknown) => void;
};
