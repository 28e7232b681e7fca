import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.MemorySegment;

/** The loops of bench/c/span.c, with an int counter and a length by shift, which C2 does best with. */
class Loops {
    static long sumRaw() {
        long total = 0;
        for (long value : Peer.longsB) total += value;
        return total;
    }

    static long sum() {
        MemorySegment b = Peer.b;
        int count = (int) (b.byteSize() >> 3);
        long total = 0;
        for (int i = 0; i < count; i++) {
            total += b.getAtIndex(JAVA_LONG, i);
        }
        return total;
    }

    static long sumUnrolled() {
        MemorySegment b = Peer.b;
        int count = (int) (b.byteSize() >> 3);
        long total = 0;
        for (int i = 0; i < count; i += 4) {
            total += b.getAtIndex(JAVA_LONG, i);
            total += b.getAtIndex(JAVA_LONG, i + 1L);
            total += b.getAtIndex(JAVA_LONG, i + 2L);
            total += b.getAtIndex(JAVA_LONG, i + 3L);
        }
        return total;
    }

    static long addLongsRaw() {
        long[] a = Peer.longsA, b = Peer.longsB;
        for (int i = 0; i < b.length; i++) a[i] += b[i];
        return 0;
    }

    static long addLongs() {
        MemorySegment a = Peer.a, b = Peer.b;
        int count = (int) (b.byteSize() >> 3);
        for (int i = 0; i < count; i++) {
            a.setAtIndex(JAVA_LONG, i, a.getAtIndex(JAVA_LONG, i) + b.getAtIndex(JAVA_LONG, i));
        }
        return 0;
    }

    static long addLongsUnrolled() {
        MemorySegment a = Peer.a, b = Peer.b;
        int count = (int) (b.byteSize() >> 3);
        for (int i = 0; i < count; i += 4) {
            a.setAtIndex(JAVA_LONG, i, a.getAtIndex(JAVA_LONG, i) + b.getAtIndex(JAVA_LONG, i));
            a.setAtIndex(JAVA_LONG, i + 1L, a.getAtIndex(JAVA_LONG, i + 1L) + b.getAtIndex(JAVA_LONG, i + 1L));
            a.setAtIndex(JAVA_LONG, i + 2L, a.getAtIndex(JAVA_LONG, i + 2L) + b.getAtIndex(JAVA_LONG, i + 2L));
            a.setAtIndex(JAVA_LONG, i + 3L, a.getAtIndex(JAVA_LONG, i + 3L) + b.getAtIndex(JAVA_LONG, i + 3L));
        }
        return 0;
    }

    static long addRaw() {
        double[] a = Peer.doublesA, b = Peer.doublesB;
        for (int i = 0; i < b.length; i++) a[i] += b[i];
        return 0;
    }

    static long add() {
        MemorySegment a = Peer.a, b = Peer.b;
        int count = (int) (b.byteSize() >> 3);
        for (int i = 0; i < count; i++) {
            a.setAtIndex(JAVA_DOUBLE, i, a.getAtIndex(JAVA_DOUBLE, i) + b.getAtIndex(JAVA_DOUBLE, i));
        }
        return 0;
    }

    static long addUnrolled() {
        MemorySegment a = Peer.a, b = Peer.b;
        int count = (int) (b.byteSize() >> 3);
        for (int i = 0; i < count; i += 4) {
            a.setAtIndex(JAVA_DOUBLE, i, a.getAtIndex(JAVA_DOUBLE, i) + b.getAtIndex(JAVA_DOUBLE, i));
            a.setAtIndex(JAVA_DOUBLE, i + 1L, a.getAtIndex(JAVA_DOUBLE, i + 1L) + b.getAtIndex(JAVA_DOUBLE, i + 1L));
            a.setAtIndex(JAVA_DOUBLE, i + 2L, a.getAtIndex(JAVA_DOUBLE, i + 2L) + b.getAtIndex(JAVA_DOUBLE, i + 2L));
            a.setAtIndex(JAVA_DOUBLE, i + 3L, a.getAtIndex(JAVA_DOUBLE, i + 3L) + b.getAtIndex(JAVA_DOUBLE, i + 3L));
        }
        return 0;
    }
}
