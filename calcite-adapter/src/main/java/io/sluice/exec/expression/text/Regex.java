package io.sluice.exec.expression.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.sluice.column.Slice;
import io.sluice.exec.expression.text.RegexAutomaton.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * One thread's compiled regular expression. RE2/J handles every pattern, but follows all alternatives at every
 * character. Once a pattern has met enough rows, two quicker engines take the cases that they can: an automaton decides
 * whether it matches, about 20 times as fast, and a backtracker finds where, 4 to 11 times as fast.
 */
final class Regex {
    /** Building the engines does not pay for a pattern that changes from row to row. */
    static final int ROWS_WITH_LIBRARY = 64;

    private final Pattern pattern;
    private final boolean whole;
    private final int[] bounds;
    private int rows;
    /** What every match starts with, which is found eight bytes at a time. */
    private byte[] prefix = {};

    private @Nullable RegexAutomaton automaton;
    private @Nullable RegexBacktracker backtracker;
    /** Null while the backtracker searches. */
    private @Nullable LibrarySearch library;

    /** With {@code whole}, {@link #matches} is about all of a text rather than any part. */
    Regex(Pattern pattern, boolean whole) {
        this.pattern = pattern;
        this.whole = whole;
        bounds = new int[2 * pattern.groupCount() + 2];
    }

    Pattern pattern() {
        return pattern;
    }

    boolean matches(Slice text) {
        Verdict verdict = verdict(text, earliestStart(text));
        if (verdict != Verdict.UNKNOWN) {
            return verdict == Verdict.MATCH;
        }
        Matcher matcher = LibrarySearch.matcher(pattern, text.toString());
        return whole ? matcher.matches() : matcher.find();
    }

    boolean findFirst(Slice text) {
        int start = earliestStart(text);
        if (verdict(text, start) == Verdict.NO_MATCH) {
            return false;
        }
        if (backtracker == null || text.length() > RegexBacktracker.MAX_BYTES) {
            library = new LibrarySearch(pattern, text);
            return find(text, 0);
        }
        library = null;
        backtracker.begin(text, start - text.offset());
        return find(text, start - text.offset());
    }

    /** Looks on in the same text after a match. An empty match right after another match is skipped. */
    boolean findNext(Slice text) {
        int previousEnd = end(0);
        if (start(0) < previousEnd) {
            boolean found = find(text, previousEnd);
            if (!found || end(0) > previousEnd) {
                return found;
            }
        }
        return previousEnd < text.length()
                && find(text, previousEnd + Utf8.width(text.bytes()[text.offset() + previousEnd]));
    }

    /** Where a group of the last match starts within the text. One that took no part in it is empty. */
    int start(int group) {
        return bound(2 * group);
    }

    int end(int group) {
        return bound(2 * group + 1);
    }

    private int bound(int slot) {
        return Math.max(library == null ? bounds[slot] : library.bound(slot), 0);
    }

    private boolean find(Slice text, int from) {
        return library == null ? requireNonNull(backtracker).find(text, from) : library.find(from);
    }

    /** The first place among a text's bytes at which a match may start, or -1. */
    private int earliestStart(Slice text) {
        if (rows < ROWS_WITH_LIBRARY && ++rows == ROWS_WITH_LIBRARY) {
            buildEngines();
        }
        return Utf8.indexOf(text.bytes(), text.offset(), text.end(), prefix, 0, prefix.length);
    }

    private void buildEngines() {
        RegexProgram program = RegexParser.parse(pattern);
        if (program != null) {
            automaton = new RegexAutomaton(program, whole);
            backtracker = program.forks() <= RegexBacktracker.MAX_FORKS ? new RegexBacktracker(program, bounds) : null;
            prefix = whole ? prefix : program.prefix().getBytes(UTF_8);
        }
    }

    private Verdict verdict(Slice text, int start) {
        if (start < 0) {
            return Verdict.NO_MATCH;
        }
        return automaton == null ? Verdict.UNKNOWN : automaton.run(text, start);
    }
}
