import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** The lifetimes of bench/c/arena.c. */
class Arenas {
    static byte[] kept;
    static volatile boolean rivalRuns;

    static long arrays(int count) {
        long total = 0;
        for (int i = 0; i < count; i++) {
            kept = new byte[64];
            total += ++kept[63];
        }
        return total;
    }

    static long fill(Arena arena, int count) {
        long total = 0;
        for (int i = 0; i < count; i++) {
            MemorySegment block = arena.allocate(64, 8);
            total += block.get(JAVA_BYTE, 63) + 1;
            block.set(JAVA_BYTE, 63, (byte) 1);
        }
        return total;
    }

    static long confined(int count) {
        try (Arena arena = Arena.ofConfined()) {
            return fill(arena, count);
        }
    }

    static long shared(int count) {
        try (Arena arena = Arena.ofShared()) {
            return fill(arena, count);
        }
    }

    static final MemorySegment RIVALS = Arena.ofShared().allocate(1);

    /** Runs a variant while another thread reads from a shared arena of its own. */
    static long withRival(Peer.Variant variant, int turns) {
        long start = System.nanoTime();
        Thread rival = Thread.ofPlatform().start(() -> {
            long total = 0;
            for (rivalRuns = true; rivalRuns; ) total += RIVALS.get(JAVA_BYTE, 0);
            Peer.sink = total;
        });
        while (!rivalRuns) Thread.yield();
        Peer.untimed += System.nanoTime() - start;
        long result = variant.run().applyAsLong(turns);
        start = System.nanoTime();
        rivalRuns = false;
        while (rival.isAlive()) Thread.yield();
        Peer.untimed += System.nanoTime() - start;
        return result;
    }
}
