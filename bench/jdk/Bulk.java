import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** The small operations of bench/c/bulk.c: one turn through the list of sizes. */
class Bulk {
    static int at(int i) {
        return (i & 15) * 64;
    }

    static long fillRaw() {
        int[] sizes = Peer.sizes;
        for (int i = 0; i < sizes.length; i++) Arrays.fill(Peer.bytesA, at(i), at(i) + sizes[i], (byte) 7);
        return 0;
    }

    static long fill() {
        int[] sizes = Peer.sizes;
        MemorySegment a = Peer.a;
        for (int i = 0; i < sizes.length; i++) a.asSlice(at(i), sizes[i]).fill((byte) 7);
        return 0;
    }

    static long copyRaw() {
        int[] sizes = Peer.sizes;
        byte[] a = Peer.bytesA, b = Peer.bytesB;
        for (int i = 0; i < sizes.length; i++) System.arraycopy(b, at(i), a, at(i), sizes[i]);
        return 0;
    }

    static long copy() {
        int[] sizes = Peer.sizes;
        MemorySegment a = Peer.a, b = Peer.b;
        for (int i = 0; i < sizes.length; i++) MemorySegment.copy(b, at(i), a, at(i), sizes[i]);
        return 0;
    }

    static long mismatchRaw() {
        int[] sizes = Peer.sizes;
        byte[] a = Peer.bytesA, b = Peer.bytesB;
        long total = 0;
        for (int i = 0; i < sizes.length; i++) {
            int end = at(i) + sizes[i];
            total += Arrays.mismatch(a, at(i), end, b, at(i), end);
        }
        return total;
    }

    static long mismatch() {
        int[] sizes = Peer.sizes;
        MemorySegment a = Peer.a, b = Peer.b;
        long total = 0;
        for (int i = 0; i < sizes.length; i++) {
            int end = at(i) + sizes[i];
            total += MemorySegment.mismatch(a, at(i), end, b, at(i), end);
        }
        return total;
    }
}
