package io.sluice.exec.expression.text;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.sluice.exec.expression.text.RegexProgram.Characters;
import io.sluice.exec.expression.text.RegexProgram.Kind;
import io.sluice.exec.expression.text.RegexProgram.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns the everyday part of RE2's syntax into a {@link RegexProgram}. RE2/J has already found the pattern valid. */
final class RegexParser {
    private static final int MAX_STEPS = 2000;
    private static final int UNBOUNDED = -1;
    private static final String IGNORE_CASE = "(?i)";

    private static final Pattern REPEAT = Pattern.compile("(?:[*+?]|\\{(0|[1-9]\\d*)(,(0|[1-9]\\d*)?)?\\})(\\??)");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:[[:punct:] dDsSwWtnrf]|[pP](?:\\{[^}]*\\}|\\w))");

    private final String source;
    private final int flags;
    private final List<Step> steps = new ArrayList<>();
    private final Map<String, Characters> characters = new HashMap<>();
    private int at;
    private int groups;
    private int forks;
    private boolean supported;

    /**
     * Part of a pattern.
     *
     * @param before makes a new copy of its steps, which lead on to the given one, and returns the first
     */
    private record Part(boolean mayBeEmpty, UnaryOperator<Step> before) {}

    private RegexParser(Pattern pattern) {
        source = pattern.pattern();
        at = source.startsWith(IGNORE_CASE) ? IGNORE_CASE.length() : 0;
        flags = pattern.flags() | (at > 0 ? Pattern.CASE_INSENSITIVE : 0);
        supported = (flags & Pattern.MULTILINE) == 0;
    }

    /** Null for a very long pattern, and for one with word boundaries, inner flags or other rare syntax. */
    static @Nullable RegexProgram parse(Pattern pattern) {
        RegexParser parser = new RegexParser(pattern);
        Part whole = parser.alternatives();
        if (!parser.supported) {
            return null;
        }
        Step first = whole.before().apply(parser.add(Kind.MATCH));
        return parser.steps.size() > MAX_STEPS ? null : new RegexProgram(first, parser.steps, parser.forks);
    }

    private Part alternatives() {
        List<Part> parts = new ArrayList<>();
        do {
            parts.add(sequence());
        } while (skip("|"));
        return new Part(parts.stream().anyMatch(Part::mayBeEmpty), next -> {
            Step first = parts.getLast().before().apply(next);
            for (int part = parts.size() - 2; part >= 0; part--) {
                first = fork(add(Kind.FORK), parts.get(part).before().apply(next), first, false);
            }
            return first;
        });
    }

    private Part sequence() {
        List<Part> parts = new ArrayList<>();
        while (supported && at < source.length() && source.charAt(at) != '|' && source.charAt(at) != ')') {
            parts.add(repeated(single()));
        }
        return new Part(parts.stream().allMatch(Part::mayBeEmpty), next -> {
            Step first = next;
            for (int part = parts.size() - 1; part >= 0; part--) {
                first = parts.get(part).before().apply(first);
            }
            return first;
        });
    }

    private Part repeated(Part body) {
        Matcher repeat = REPEAT.matcher(source.substring(at));
        if (!repeat.lookingAt()) {
            return body;
        }
        char sign = source.charAt(at);
        at += repeat.end();
        int least = sign == '{' ? Integer.parseInt(repeat.group(1)) : sign == '+' ? 1 : 0;
        int most = switch (sign) {
            case '?' -> 1;
            case '{' -> repeat.group(2) == null ? least : upperBound(repeat.group(3));
            default -> UNBOUNDED;
        };
        boolean lazy = "?".equals(repeat.group(4));
        // Engines differ on what the groups of an empty round hold.
        supported &= !body.mayBeEmpty();
        return new Part(least == 0, next -> {
            Step first = next;
            if (most == UNBOUNDED) {
                Step loop = add(Kind.FORK);
                Step round = body.before().apply(loop);
                fork(loop, round, next, lazy);
                first = least == 0 ? loop : round;
            }
            for (int copy = least; copy < most; copy++) {
                first = fork(add(Kind.FORK), body.before().apply(first), next, lazy);
            }
            for (int copy = most == UNBOUNDED ? 1 : 0; copy < least; copy++) {
                first = body.before().apply(first);
            }
            return first;
        });
    }

    private static int upperBound(@Nullable String digits) {
        return digits == null ? UNBOUNDED : Integer.parseInt(digits);
    }

    private Part single() {
        if (skip("(?:")) {
            return closed(alternatives());
        }
        if (!source.startsWith("(?", at) && skip("(")) {
            int group = ++groups;
            Part body = closed(alternatives());
            return new Part(
                    body.mayBeEmpty(), next -> save(2 * group, body.before().apply(save(2 * group + 1, next))));
        }
        if (skip("^") || skip("$")) {
            Kind anchor = source.charAt(at - 1) == '^' ? Kind.TEXT_START : Kind.TEXT_END;
            return new Part(true, next -> add(anchor, next));
        }
        String spelling = oneCharacter();
        return new Part(false, next -> {
            Step step = add(Kind.CHARACTER, next);
            step.characters =
                    characters.computeIfAbsent(spelling, text -> new Characters(Pattern.compile(text, flags)));
            step.literal = literal(spelling);
            return step;
        });
    }

    private String literal(String spelling) {
        if ((flags & Pattern.CASE_INSENSITIVE) != 0 || spelling.equals(".") || spelling.startsWith("[")) {
            return "";
        }
        if (spelling.startsWith("\\")) {
            return Character.isLetter(spelling.charAt(1)) ? "" : spelling.substring(1);
        }
        return spelling;
    }

    private Part closed(Part group) {
        skip(")");
        return group;
    }

    private String oneCharacter() {
        int start = at;
        char first = source.charAt(at);
        if (first == '[') {
            at = RegexCompiler.endOfClass(source, at, '\\') + 1;
            // A range that ends in a bracket could be taken for the start of a named class.
            supported &= !source.substring(start, at).contains("-[");
        } else if (first == '\\') {
            Matcher escape = ESCAPE.matcher(source.substring(at));
            supported &= escape.lookingAt();
            at += supported ? escape.end() : 0;
        } else {
            supported &= "({*+?".indexOf(first) < 0;
            at = source.offsetByCodePoints(at, 1);
        }
        return source.substring(start, at);
    }

    private boolean skip(String text) {
        boolean found = source.startsWith(text, at);
        at += found ? text.length() : 0;
        return found;
    }

    private Step add(Kind kind) {
        Step step = new Step(kind, steps.size());
        steps.add(step);
        return step;
    }

    private Step add(Kind kind, Step next) {
        Step step = add(kind);
        step.next = next;
        return step;
    }

    private Step save(int slot, Step next) {
        Step step = add(Kind.SAVE, next);
        step.operand = slot;
        return step;
    }

    private Step fork(Step fork, Step more, Step less, boolean lazy) {
        fork.operand = forks++;
        fork.next = lazy ? less : more;
        fork.otherwise = lazy ? more : less;
        return fork;
    }
}
