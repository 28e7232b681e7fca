import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToLongFunction;
import java.util.function.LongSupplier;

/**
 * The workloads of bench/c over the JDK's MemorySegment. It answers the requests of
 * cli/bench/child-session.js. Each workload's first variant uses plain arrays, and checks the others.
 */
public class Peer {
    static final int COUNT = 1024;

    record Variant(String name, IntToLongFunction run) {}

    record Workload(int operations, List<Variant> variants) {}

    static final Arena LIFETIME = Arena.ofConfined();
    static MemorySegment a, b;
    static long[] longsA, longsB;
    static double[] doublesA, doublesB;
    static byte[] bytesA, bytesB;
    static int[] sizes;
    /** A digest of what the array variant wrote, and of what a segment variant wrote. */
    static LongSupplier arrayOutput, segmentOutput;
    static volatile long sink;
    static long untimed;

    static void place(MemorySegment first, MemorySegment second) {
        a = LIFETIME.allocate(first.byteSize(), 4096).copyFrom(first);
        b = LIFETIME.allocate(second.byteSize() + 2048, 4096).asSlice(2048).copyFrom(second);
        arrayOutput = () -> Arrays.hashCode(first.toArray(JAVA_BYTE));
        segmentOutput = () -> Arrays.hashCode(a.toArray(JAVA_BYTE));
    }

    static Variant repeated(String name, LongSupplier turn) {
        return new Variant(name, turns -> {
            long total = 0;
            for (int i = 0; i < turns; i++) total += turn.getAsLong();
            return total;
        });
    }

    static Workload loops(LongSupplier raw, LongSupplier plain, LongSupplier unrolled) {
        return new Workload(1, List.of(
            repeated("raw", raw), repeated("span", plain), repeated("unrolled", unrolled)));
    }

    static Workload checkedLoops(LongSupplier raw, LongSupplier byIndex, LongSupplier byOffset) {
        return new Workload(1, List.of(
            repeated("raw", raw), repeated("index", byIndex), repeated("offset", byOffset)));
    }

    static Workload prepare(String name, int size) {
        Random random = new Random(1);
        arrayOutput = segmentOutput = () -> 0;
        if (name.endsWith("i64")) {
            longsA = random.longs(COUNT).toArray();
            longsB = random.longs(COUNT).toArray();
            place(MemorySegment.ofArray(longsA), MemorySegment.ofArray(longsB));
        } else if (name.endsWith("f64")) {
            doublesA = random.doubles(COUNT).toArray();
            doublesB = random.doubles(COUNT).toArray();
            place(MemorySegment.ofArray(doublesA), MemorySegment.ofArray(doublesB));
        } else if (!name.startsWith("arena/")) {
            sizes = name.endsWith("mixed")
                ? new int[] {3, 0, 6, 1, 7, 4, 2, 5, 1, 6, 4, 0, 5, 2, 7, 3}
                : random.ints(65536, 0, 8).toArray();
            random.nextBytes(bytesB = new byte[16 * 64]);
            bytesA = name.startsWith("mismatch") ? bytesB.clone() : new byte[bytesB.length];
            for (int i = 0; i < 16; i += 2) if (sizes[i] > 0) bytesA[i * 64 + sizes[i] - 1] ^= 1;
            place(MemorySegment.ofArray(bytesA), MemorySegment.ofArray(bytesB));
        }
        return switch (name.replaceAll("/(mixed|random)", "")) {
            case "span/sum-i64" -> loops(Loops::sumRaw, Loops::sum, Loops::sumUnrolled);
            case "span/add-i64" -> loops(Loops::addLongsRaw, Loops::addLongs, Loops::addLongsUnrolled);
            case "span/add-f64" -> loops(Loops::addRaw, Loops::add, Loops::addUnrolled);
            case "loop/sum-i64" -> checkedLoops(Loops::sumRaw,
                () -> CheckedLoops.sumByIndex(b, longsB.length),
                () -> CheckedLoops.sumByOffset(b, longsB.length));
            case "loop/add-i64" -> checkedLoops(Loops::addLongsRaw,
                () -> CheckedLoops.addByIndex(a, b, longsB.length),
                () -> CheckedLoops.addByOffset(a, b, longsB.length));
            case "fill" -> bulk(Bulk::fillRaw, Bulk::fill);
            case "copy" -> bulk(Bulk::copyRaw, Bulk::copy);
            case "mismatch" -> bulk(Bulk::mismatchRaw, Bulk::mismatch);
            case "arena/confined" -> new Workload(1, List.of(
                repeated("raw", () -> Arenas.arrays(size)),
                repeated("segment", () -> Arenas.confined(size))));
            case "arena/shared" -> {
                Variant alone = repeated("segment", () -> Arenas.shared(size));
                yield new Workload(1, List.of(
                    repeated("raw", () -> Arenas.arrays(size)), alone,
                    new Variant("two-threads", turns -> Arenas.withRival(alone, turns))));
            }
            default -> throw new IllegalArgumentException(name);
        };
    }

    static Workload bulk(LongSupplier raw, LongSupplier segment) {
        return new Workload(sizes.length, List.of(repeated("raw", raw), repeated("segment", segment)));
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        String[] opened = null;
        Workload workload = null;
        for (String line; (line = input.readLine()) != null; ) {
            String[] words = line.trim().split(" ");
            StringBuilder answer = new StringBuilder();
            if (words[0].equals("open")) opened = words;
            if (!words[0].equals("time")) workload = prepare(opened[1], Integer.parseInt(opened[2]));
            switch (words[0]) {
                case "open" -> {
                    answer.append(workload.operations());
                    for (Variant variant : workload.variants()) answer.append(' ').append(variant.name());
                }
                case "check" -> {
                    int index = Integer.parseInt(words[1]);
                    answer.append(workload.variants().get(index).run().applyAsLong(3)).append(' ');
                    answer.append((index == 0 ? arrayOutput : segmentOutput).getAsLong());
                }
                default -> {
                    for (int i = 1; i < words.length; i += 2) {
                        Variant variant = workload.variants().get(Integer.parseInt(words[i]));
                        int turns = Integer.parseInt(words[i + 1]);
                        untimed = 0;
                        long start = System.nanoTime();
                        sink = variant.run().applyAsLong(turns);
                        answer.append(System.nanoTime() - start - untimed).append(' ');
                    }
                }
            }
            System.out.println(answer);
        }
    }
}
