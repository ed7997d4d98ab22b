package io.sluice.exec.expression.text;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.sluice.column.Slice;
import io.sluice.exec.expression.core.Row;
import io.sluice.exec.expression.text.RegexAutomaton.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * One thread's compiled regular expression. RE2/J can answer everything, but follows all alternatives at every character;
 * so once a pattern has met enough rows, a {@link RegexAutomaton} is asked first.
 */
final class Regex {
    /** A pattern that changes from row to row would never repay an automaton. */
    private static final int ROWS_BEFORE_AUTOMATON = 64;

    private final Pattern pattern;
    private final boolean whole;
    private int rows;
    private @Nullable RegexAutomaton automaton;

    /** With {@code whole}, the pattern has to match all of a text rather than any part. */
    Regex(Pattern pattern, boolean whole) {
        this.pattern = pattern;
        this.whole = whole;
    }

    /** Whether the row's first argument matches. */
    boolean matches(Row row) {
        Verdict verdict = verdict(row.getText(0));
        if (verdict != Verdict.UNKNOWN) {
            return verdict == Verdict.MATCH;
        }
        Matcher matcher = matcher(row.getString(0));
        return whole ? matcher.matches() : matcher.find();
    }

    /** False only if there is no match, and so nothing to extract or replace. */
    boolean mayMatch(Slice text) {
        return verdict(text) != Verdict.NO_MATCH;
    }

    Matcher matcher(String text) {
        return pattern.matcher(text);
    }

    Pattern pattern() {
        return pattern;
    }

    private Verdict verdict(Slice text) {
        if (rows < ROWS_BEFORE_AUTOMATON && ++rows == ROWS_BEFORE_AUTOMATON) {
            RegexPositions positions = RegexPositions.of(pattern);
            automaton = positions == null ? null : new RegexAutomaton(positions, whole);
        }
        return automaton == null ? Verdict.UNKNOWN : automaton.run(text);
    }
}
