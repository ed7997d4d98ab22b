package io.sluice.plan.parse;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Hides what Calcite's lexer cannot read behind text of the same length that it can: names in backticks or square
 * brackets, the operators with {@code ~}, and {@code //}, which it would take for the start of a comment.
 */
final class Masks {
    /** None is listed after one that it begins with. */
    private static final List<String> OPERATORS = List.of("!~*", "!~", "~*", "~", "//");

    /** The groups have a name and an operator. The rest passes over text, comments and names in double quotes. */
    private static final Pattern MASKED = Pattern.compile(
            "\\b[eE]'(?:[^'\\\\]++|\\\\.|'')*+'|'[^']*+'|\"[^\"]*+\"|--[^\r\n]*+|/\\*.*?(?:\\*/|$)"
                    + "|((?:`[^`\r\n]*+`)++|(?<![\\w)\\]'\"])\\[[^\\[\\]\r\n]++])|(!?~\\*?|//)",
            Pattern.DOTALL);

    private Masks() {}

    /** Puts a blank name in double quotes in the place of each such name, and {@code %} in that of each operator. */
    static String apply(String sql) {
        boolean needed = sql.contains("`") || sql.contains("[") || sql.contains("~") || sql.contains("//");
        return needed ? MASKED.matcher(sql).replaceAll(Masks::mask) : sql;
    }

    /** A quoted name as it was written, in double quotes. */
    static String inDoubleQuotes(String written) {
        if (written.startsWith("\"")) {
            return written;
        }
        String name = written.substring(1, written.length() - 1);
        return '"' + (written.startsWith("`") ? name.replace("``", "`") : name).replace("\"", "\"\"") + '"';
    }

    /** The operator that was written where the lexer found {@code %}. */
    static String operatorAt(String sql, int start) {
        for (String operator : OPERATORS) {
            if (sql.startsWith(operator, start)) {
                return operator;
            }
        }
        return "%";
    }

    private static String mask(MatchResult match) {
        int length = match.end() - match.start();
        if (match.group(1) != null) {
            return '"' + " ".repeat(length - 2) + '"';
        }
        return match.group(2) != null ? "%" + " ".repeat(length - 1) : "$0";
    }
}
