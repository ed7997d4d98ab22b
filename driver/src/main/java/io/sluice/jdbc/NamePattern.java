package io.sluice.jdbc;

import com.google.re2j.Pattern;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The search patterns of metadata: {@code %} for any text, {@code _} for one character, and a backslash to escape. */
final class NamePattern {
    private final String literal;
    private final boolean matchesAll;
    private final boolean hasPercent;
    private final Pattern expression;

    /** Null matches every name. */
    NamePattern(@Nullable String pattern) {
        String text = pattern == null ? "%" : pattern;
        StringBuilder unescaped = new StringBuilder();
        StringBuilder regex = new StringBuilder();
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
                regex.append(!escapes && character.equals("_") ? "." : Pattern.quote(character));
            }
        }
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
}
