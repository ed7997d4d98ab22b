package io.sluice.exec.expression.text;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The structure of a valid regular expression, as Glushkov gives it: a position for each item that takes one character,
 * and for each the positions that may follow it. Position 0 stands before the first character. Which characters an item
 * takes is left to RE2/J, so that classes and letter case have one meaning.
 */
final class RegexPositions {
    private static final int MAX_POSITIONS = 1000;
    private static final int UNBOUNDED = -1;
    private static final String IGNORE_CASE = "(?i)";

    private static final Pattern REPEAT = Pattern.compile("(?:[*+?]|\\{(0|[1-9]\\d*)(,(0|[1-9]\\d*)?)?\\})\\??");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:[[:punct:] dDsSwWtnrf]|[pP](?:\\{[^}]*\\}|\\w))");

    /** The positions of {@code ^} and of {@code $}, which take no character. */
    final BitSet starts = new BitSet();

    final BitSet ends = new BitSet();

    /** The positions at which a match is complete. */
    final BitSet last = new BitSet();

    private final List<BitSet> followers = new ArrayList<>(List.of(new BitSet()));
    private final Map<String, Item> items = new HashMap<>();
    private final String source;
    private final int flags;
    private int at;
    private boolean supported;

    /** What takes one character, and all the places where it stands. */
    private record Item(Pattern pattern, BitSet positions) {}

    /** Part of an expression: whether it matches the empty text, and the positions at its two ends. */
    private record Part(boolean optional, BitSet first, BitSet last) {
        static Part empty() {
            return new Part(true, new BitSet(), new BitSet());
        }
    }

    private RegexPositions(Pattern pattern) {
        source = pattern.pattern();
        at = source.startsWith(IGNORE_CASE) ? IGNORE_CASE.length() : 0;
        flags = pattern.flags() | (at > 0 ? Pattern.CASE_INSENSITIVE : 0);
        supported = (flags & Pattern.MULTILINE) == 0;
    }

    /** Null for a very long expression, and for one with word boundaries, inner flags or other rare syntax. */
    static @Nullable RegexPositions of(Pattern pattern) {
        RegexPositions positions = new RegexPositions(pattern);
        Part whole = positions.alternatives();
        positions.followers.get(0).or(whole.first());
        positions.last.or(whole.last());
        positions.last.set(0, whole.optional());
        return positions.supported ? positions : null;
    }

    /** The positions that may come next after any of these. */
    BitSet after(BitSet positions) {
        BitSet next = new BitSet();
        positions.stream().forEach(position -> next.or(followers.get(position)));
        return next;
    }

    /** The positions that are reached from these by one character. */
    BitSet step(BitSet positions, int codePoint) {
        BitSet next = after(positions);
        BitSet taking = new BitSet();
        String character = Character.toString(codePoint);
        for (Item item : items.values()) {
            if (item.positions().intersects(next) && item.pattern().matches(character)) {
                taking.or(item.positions());
            }
        }
        next.and(taking);
        return next;
    }

    private Part alternatives() {
        Part either = sequence();
        while (skip("|")) {
            Part other = sequence();
            either = new Part(
                    either.optional() || other.optional(),
                    union(either.first(), other.first()),
                    union(either.last(), other.last()));
        }
        return either;
    }

    private Part sequence() {
        Part sequence = Part.empty();
        while (supported && at < source.length() && source.charAt(at) != '|' && source.charAt(at) != ')') {
            sequence = join(sequence, repeated());
        }
        return sequence;
    }

    /** Each copy that a count asks for needs positions of its own, and so is read again. */
    private Part repeated() {
        int start = at;
        Part copy = single();
        Matcher repeat = REPEAT.matcher(source.substring(at));
        if (!supported || !repeat.lookingAt()) {
            return copy;
        }
        int end = at + repeat.end();
        char sign = source.charAt(at);
        int least = sign == '{' ? Integer.parseInt(repeat.group(1)) : sign == '+' ? 1 : 0;
        int most = sign == '?' ? 1 : UNBOUNDED;
        if (sign == '{' && !",".equals(repeat.group(2))) {
            most = repeat.group(2) == null ? least : Integer.parseInt(repeat.group(3));
        }
        int copies = most == UNBOUNDED ? Math.max(least, 1) : most;
        Part all = Part.empty();
        for (int count = 1; count <= copies && supported; count++) {
            if (count > 1) {
                at = start;
                copy = single();
            }
            if (most == UNBOUNDED && count == copies) {
                link(copy, copy);
            }
            all = join(all, new Part(copy.optional() || count > least, copy.first(), copy.last()));
        }
        at = end;
        return all;
    }

    private Part single() {
        if (skip("(?:") || (!source.startsWith("(?", at) && skip("("))) {
            Part group = alternatives();
            skip(")");
            return group;
        }
        int position = followers.size();
        followers.add(new BitSet());
        supported &= position < MAX_POSITIONS;
        if (skip("^")) {
            starts.set(position);
        } else if (skip("$")) {
            ends.set(position);
        } else {
            String spelling = item();
            if (supported) {
                items.computeIfAbsent(spelling, text -> new Item(Pattern.compile(text, flags), new BitSet()))
                        .positions()
                        .set(position);
            }
        }
        BitSet only = new BitSet();
        only.set(position);
        return new Part(false, only, only);
    }

    private String item() {
        int start = at;
        char first = source.charAt(at);
        if (first == '[') {
            at = RegexCompiler.endOfClass(source, at) + 1;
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

    private Part join(Part left, Part right) {
        link(left, right);
        return new Part(
                left.optional() && right.optional(),
                left.optional() ? union(left.first(), right.first()) : left.first(),
                right.optional() ? union(left.last(), right.last()) : right.last());
    }

    private void link(Part left, Part right) {
        left.last().stream().forEach(position -> followers.get(position).or(right.first()));
    }

    static BitSet union(BitSet left, BitSet right) {
        BitSet union = (BitSet) left.clone();
        union.or(right);
        return union;
    }
}
