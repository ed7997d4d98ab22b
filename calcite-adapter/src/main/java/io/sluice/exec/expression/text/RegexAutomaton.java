package io.sluice.exec.expression.text;

import io.sluice.column.Slice;
import io.sluice.exec.expression.text.RegexProgram.Step;
import io.sluice.exec.task.CancellationScope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Decides whether a regular expression matches with one table look-up a character, straight on UTF-8. A state is a set
 * of a program's steps, and is worked out when a text first reaches it. Not for several threads.
 */
final class RegexAutomaton {
    /** What {@link #run} finds. */
    enum Verdict {
        MATCH,
        NO_MATCH,
        /** The text needs more states than there is room for. */
        UNKNOWN
    }

    // A state is known by the start of its row in the table. The numbers below the first row have these meanings.
    private static final int UNEXPLORED = 0;
    private static final int MATCHED = 1;
    private static final int FAILED = 2;
    private static final int FULL = 3;

    private static final int ROW = 128;
    private static final int MAX_ROWS = (Character.MAX_VALUE + 1) / ROW;
    private static final int RECENT_BITS = 14;

    private final RegexProgram program;
    private final boolean whole;
    private final boolean matchesEmpty;
    private final int initial;
    private final Map<BitSet, Integer> states = new HashMap<>();
    private final List<BitSet> rows = new ArrayList<>(List.of(new BitSet()));
    private final boolean[] matchesAtEnd = new boolean[MAX_ROWS];
    /** The next state, for each state and ASCII character. */
    private char[] table = new char[16 * ROW];

    /** Recent steps on other characters: the code point, then 16 bits of the state and 16 of the next one. */
    private long[] recent = {};

    /** With {@code whole}, the expression has to match all of a text rather than any part. */
    RegexAutomaton(RegexProgram program, boolean whole) {
        this.program = program;
        this.whole = whole;
        matchesEmpty = program.hasMatch(program.reach(List.of(program.first()), true, true));
        initial = stateOf(program.reach(List.of(program.first()), true, false));
    }

    /** Looks from a place in the text's bytes on, before which no match may start. */
    Verdict run(Slice text, int from) {
        byte[] bytes = text.bytes();
        int at = from;
        int end = text.end();
        if (at == end) {
            return matchesEmpty ? Verdict.MATCH : Verdict.NO_MATCH;
        }
        int state = initial;
        while (state >= ROW && at < end) {
            int next = bytes[at] >= 0 ? table[state + bytes[at]] : UNEXPLORED;
            if (next == UNEXPLORED) {
                state = step(state, Utf8.decode(bytes, at));
                at += Utf8.width(bytes[at]);
            } else {
                state = next;
                at++;
            }
        }
        if (state == FULL) {
            return Verdict.UNKNOWN;
        }
        return state == MATCHED || matchesAtEnd[state / ROW] ? Verdict.MATCH : Verdict.NO_MATCH;
    }

    private int step(int state, int codePoint) {
        if (codePoint < ROW) {
            int next = explore(state, codePoint);
            table[state + codePoint] = (char) next;
            return next;
        }
        recent = recent.length == 0 ? new long[1 << RECENT_BITS] : recent;
        long key = (long) codePoint << Character.SIZE | state;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - RECENT_BITS));
        if (recent[slot] >>> Character.SIZE != key) {
            recent[slot] = key << Character.SIZE | explore(state, codePoint);
        }
        return (char) recent[slot];
    }

    private int explore(int state, int codePoint) {
        CancellationScope.check();
        List<Step> next = new ArrayList<>(whole ? List.of() : List.of(program.first()));
        program.stepsIn(rows.get(state / ROW))
                .filter(step -> step.takes(codePoint))
                .forEach(step -> next.add(step.next));
        return stateOf(program.reach(next, false, false));
    }

    private int stateOf(BitSet reached) {
        if (reached.isEmpty()) {
            return FAILED;
        }
        if (!whole && program.hasMatch(reached)) {
            return MATCHED;
        }
        Integer known = states.get(reached);
        if (known != null || rows.size() == MAX_ROWS) {
            return known != null ? known : FULL;
        }
        int row = rows.size();
        rows.add(reached);
        states.put(reached, row * ROW);
        matchesAtEnd[row] =
                program.hasMatch(program.reach(program.stepsIn(reached).toList(), false, true));
        table = row * ROW < table.length ? table : Arrays.copyOf(table, 2 * table.length);
        return row * ROW;
    }
}
