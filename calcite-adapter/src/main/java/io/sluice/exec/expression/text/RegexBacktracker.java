package io.sluice.exec.expression.text;

import io.sluice.column.Slice;
import io.sluice.exec.expression.text.RegexProgram.Step;
import io.sluice.exec.task.CancellationScope;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Finds matches and their groups in short texts, straight on UTF-8, by trying one way after another. No fork is taken
 * twice at one place, which keeps the time linear in the text. Not for several threads.
 */
final class RegexBacktracker {
    static final int MAX_FORKS = Long.SIZE;
    static final int MAX_BYTES = 4096;

    private final Step first;
    private final Step[] steps;
    private final int[] bounds;
    /** Whether a byte cannot start a match. */
    private final boolean[] hopeless = new boolean[256];
    /** For each place in the text, the forks that were taken there. */
    private final long[] visited = new long[MAX_BYTES + 1];

    /** Pairs to go back to: a step and its place, or the complement of a slot in {@link #bounds} and what it held. */
    private int[] stack = new int[64];

    private int unchecked;

    /** Each match is written to {@code bounds}: the start and end of every group within the text, or -1. */
    RegexBacktracker(RegexProgram program, int[] bounds) {
        first = program.first();
        steps = program.steps().toArray(Step[]::new);
        this.bounds = bounds;
        BitSet openings = program.reach(List.of(first), true, false);
        boolean mayBeEmpty = program.hasMatch(openings);
        for (int ascii = 0; ascii < 0x80 && !mayBeEmpty; ascii++) {
            int character = ascii;
            hopeless[ascii] = program.stepsIn(openings).noneMatch(step -> step.takes(character));
        }
    }

    /** Forgets the last text. No match in the new one starts before {@code from}. */
    void begin(Slice text, int from) {
        unchecked = CancellationScope.afterSteps(unchecked, text.length() * steps.length);
        Arrays.fill(visited, from, text.length() + 1, 0);
    }

    /** Looks from where the text was begun, or from the end of the last match or later. */
    boolean find(Slice text, int from) {
        // Attempts that failed beyond the last match would fail again, so only the marks at its end need clearing.
        visited[from] = 0;
        Arrays.fill(bounds, -1);
        byte[] bytes = text.bytes();
        for (int start = text.offset() + from; ; start += Utf8.width(bytes[start])) {
            while (start < text.end() && hopeless[bytes[start] & 0xFF]) {
                start++;
            }
            int end = matchAt(bytes, text.offset(), start, text.end());
            if (end >= 0) {
                bounds[0] = start - text.offset();
                bounds[1] = end - text.offset();
                return true;
            } else if (start == text.end()) {
                return false;
            }
        }
    }

    /** Where the preferred match from a place ends, or -1. */
    private int matchAt(byte[] bytes, int begin, int start, int end) {
        Step step = first;
        int at = start;
        int depth = 0;
        while (true) {
            RegexProgram.Kind kind = step.kind;
            boolean passed = true;
            switch (kind) {
                case CHARACTER -> {
                    passed = at < end && step.takes(Utf8.decode(bytes, at));
                    at += passed ? Utf8.width(bytes[at]) : 0;
                }
                case FORK -> {
                    passed = (visited[at - begin] >>> step.operand & 1) == 0;
                    visited[at - begin] |= 1L << step.operand;
                    depth = passed ? push(depth, step.otherwise.number, at) : depth;
                }
                case SAVE -> {
                    depth = push(depth, ~step.operand, bounds[step.operand]);
                    bounds[step.operand] = at - begin;
                }
                case MATCH -> {
                    return at;
                }
                default -> passed = at == (kind == RegexProgram.Kind.TEXT_START ? begin : end);
            }
            if (passed) {
                step = step.next;
                continue;
            }
            for (; depth > 0 && stack[depth - 2] < 0; depth -= 2) {
                bounds[~stack[depth - 2]] = stack[depth - 1];
            }
            if (depth == 0) {
                return -1;
            }
            at = stack[--depth];
            step = steps[stack[--depth]];
        }
    }

    private int push(int depth, int what, int value) {
        if (depth == stack.length) {
            stack = Arrays.copyOf(stack, 2 * depth);
        }
        stack[depth] = what;
        stack[depth + 1] = value;
        return depth + 2;
    }
}
