import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.lang.foreign.MemorySegment;

/** The loops of bench/c/loop.c. Like those, they check no alignment. */
class CheckedLoops {
    static long sumByIndex(MemorySegment b, int count) {
        long total = 0;
        for (int i = 0; i < count; i++) total += b.getAtIndex(JAVA_LONG_UNALIGNED, i);
        return total;
    }

    static long sumByOffset(MemorySegment b, int count) {
        long total = 0;
        for (int i = 0; i < count; i++) total += b.get(JAVA_LONG_UNALIGNED, 8L * i);
        return total;
    }

    static long addByIndex(MemorySegment a, MemorySegment b, int count) {
        for (int i = 0; i < count; i++) {
            long sum = a.getAtIndex(JAVA_LONG_UNALIGNED, i) + b.getAtIndex(JAVA_LONG_UNALIGNED, i);
            a.setAtIndex(JAVA_LONG_UNALIGNED, i, sum);
        }
        return 0;
    }

    static long addByOffset(MemorySegment a, MemorySegment b, int count) {
        for (int i = 0; i < count; i++) {
            long sum = a.get(JAVA_LONG_UNALIGNED, 8L * i) + b.get(JAVA_LONG_UNALIGNED, 8L * i);
            a.set(JAVA_LONG_UNALIGNED, 8L * i, sum);
        }
        return 0;
    }
}
