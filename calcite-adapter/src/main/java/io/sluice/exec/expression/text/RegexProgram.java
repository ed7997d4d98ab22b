package io.sluice.exec.expression.text;

import com.google.re2j.Pattern;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A regular expression as a graph of steps, known as Thompson's construction. Not for several threads.
 *
 * @param steps each at the place that its {@code number} gives
 * @param forks how many steps are forks
 */
record RegexProgram(Step first, List<Step> steps, int forks) {
    /** Follows the given steps as far as possible without reading, and returns the steps that then wait for input. */
    BitSet reach(List<Step> from, boolean atStart, boolean atEnd) {
        BitSet seen = new BitSet();
        BitSet waiting = new BitSet();
        Deque<Step> pending = new ArrayDeque<>(from);
        while (!pending.isEmpty()) {
            Step step = pending.pop();
            boolean passes = switch (step.kind) {
                case FORK, SAVE -> true;
                case TEXT_START -> atStart;
                case TEXT_END -> atEnd;
                case CHARACTER, MATCH -> false;
            };
            if (passes && !seen.get(step.number)) {
                seen.set(step.number);
                Collections.addAll(pending, step.next, step.otherwise);
            }
            waiting.set(step.number, !passes && step.kind != Kind.TEXT_START);
        }
        return waiting;
    }

    /** The text that every match starts with. */
    String prefix() {
        StringBuilder prefix = new StringBuilder();
        for (Step step = first; step.kind == Kind.SAVE || !step.literal.isEmpty(); step = step.next) {
            prefix.append(step.literal);
        }
        return prefix.toString();
    }

    boolean hasMatch(BitSet numbers) {
        return stepsIn(numbers).anyMatch(step -> step.kind == Kind.MATCH);
    }

    Stream<Step> stepsIn(BitSet numbers) {
        return numbers.stream().mapToObj(steps::get);
    }

    enum Kind {
        /** Takes one character of its {@code characters}. */
        CHARACTER,
        /** Tries {@code next}, and then {@code otherwise}. The operand numbers the forks. */
        FORK,
        /** Notes the place as a group's start or end. The operand is twice the group, plus one for its end. */
        SAVE,
        TEXT_START,
        TEXT_END,
        MATCH
    }

    static final class Step {
        final Kind kind;
        final int number;
        int operand;
        Step next = this;
        Step otherwise = this;
        /** The character that this step takes, if the pattern spells exactly one; otherwise empty. */
        String literal = "";

        @Nullable
        Characters characters;

        Step(Kind kind, int number) {
            this.kind = kind;
            this.number = number;
        }

        boolean takes(int codePoint) {
            return characters != null && characters.contain(codePoint);
        }
    }

    /** What a literal, dot or class takes. RE2/J is asked, so that classes and letter case have one meaning. */
    static final class Characters {
        private static final byte TAKEN = 1;
        private static final byte REFUSED = -1;

        /** Answers are kept up to the last emoji. */
        private static final int KEPT = 0x20000;

        private final Pattern pattern;
        private final byte[] ascii = new byte[128];
        private final BitSet asked = new BitSet();
        private final BitSet taken = new BitSet();

        Characters(Pattern pattern) {
            this.pattern = pattern;
        }

        boolean contain(int codePoint) {
            return (codePoint < ascii.length && ascii[codePoint] != 0) ? ascii[codePoint] == TAKEN : ask(codePoint);
        }

        private boolean ask(int codePoint) {
            if (asked.get(codePoint)) {
                return taken.get(codePoint);
            }
            boolean takes = pattern.matches(Character.toString(codePoint));
            if (codePoint < ascii.length) {
                ascii[codePoint] = takes ? TAKEN : REFUSED;
            } else if (codePoint < KEPT) {
                asked.set(codePoint);
                taken.set(codePoint, takes);
            }
            return takes;
        }
    }
}
