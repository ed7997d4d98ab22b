package io.sluice.jdbc.metadata;

import com.google.re2j.Pattern;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The search patterns of metadata: {@code %} for any text, {@code _} for one character, and a backslash to escape. */
final class NamePattern {
    private static final int ANY = -1;

    /** The characters before the first {@code %}, in one letter case, with {@link #ANY} for each {@code _}. */
    private final int[] start;

    private final String literal;
    private final boolean matchesAll;
    private final boolean hasPercent;
    private final Pattern expression;

    /** Null matches every name. */
    NamePattern(@Nullable String pattern) {
        String text = pattern == null ? "%" : pattern;
        StringBuilder unescaped = new StringBuilder();
        StringBuilder regex = new StringBuilder();
        IntStream.Builder fixed = IntStream.builder();
        boolean percent = false;
        int[] characters = text.codePoints().toArray();
        for (int at = 0; at < characters.length; at++) {
            boolean escapes =
                    characters[at] == '\\' && at + 1 < characters.length && "%_\\".indexOf(characters[at + 1]) >= 0;
            String character = Character.toString(characters[escapes ? ++at : at]);
            unescaped.append(character);
            if (!escapes && character.equals("%")) {
                percent = true;
                regex.append(".*");
            } else {
                boolean any = !escapes && character.equals("_");
                regex.append(any ? "." : Pattern.quote(character));
                if (!percent) {
                    fixed.add(any ? ANY : fold(characters[at]));
                }
            }
        }
        start = fixed.build().toArray();
        literal = unescaped.toString();
        matchesAll = text.equals("%");
        hasPercent = percent;
        expression = Pattern.compile(regex.toString(), Pattern.DOTALL | Pattern.CASE_INSENSITIVE);
    }

    /**
     * The names that match, in any letter case as in SQL. A name given in full does not also find those that differ
     * from it in case alone, or a tool would mix up the columns of {@code Sales} and {@code sales}.
     */
    List<String> filter(List<String> names) {
        boolean exact = !hasPercent && names.contains(literal);
        return names.stream()
                .filter(name -> !exact || name.equals(literal) || !name.equalsIgnoreCase(literal))
                .filter(this::matches)
                .toList();
    }

    boolean matches(String name) {
        return matchesAll || expression.matches(name);
    }

    /** Returns false only if no name that starts with this text can match. It is far cheaper than {@link #matches}. */
    boolean mayStartWith(String text) {
        for (int index = 0, at = 0; index < start.length && at < text.length(); index++) {
            int character = text.codePointAt(at);
            if (start[index] != ANY && start[index] != fold(character)) {
                return false;
            }
            at += Character.charCount(character);
        }
        return true;
    }

    private static int fold(int character) {
        return Character.toLowerCase(Character.toUpperCase(character));
    }
}
