package io.sluice.plan.parse;

import java.util.regex.Pattern;

/** Names in backticks or square brackets, which Calcite's lexer cannot read together with those in double quotes. */
final class OtherQuotes {
    /** The group has such a name. The other alternatives pass over text, comments and names in double quotes. */
    private static final Pattern QUOTED = Pattern.compile(
            "\\b[eE]'(?:[^'\\\\]++|\\\\.|'')*+'|'[^']*+'|\"[^\"]*+\"|(?:--|//)[^\r\n]*+|/\\*.*?(?:\\*/|$)"
                    + "|((?:`[^`\r\n]*+`)++|(?<![\\w)\\]'\"])\\[[^\\[\\]\r\n]++])",
            Pattern.DOTALL);

    private OtherQuotes() {}

    /** Text of the same length, with a blank name in double quotes in the place of each such name. */
    static String mask(String sql) {
        if (sql.indexOf('`') < 0 && sql.indexOf('[') < 0) {
            return sql;
        }
        return QUOTED.matcher(sql)
                .replaceAll(match -> match.group(1) == null
                        ? "$0"
                        : '"' + " ".repeat(match.group().length() - 2) + '"');
    }

    /** A quoted name as it was written, in double quotes. */
    static String inDoubleQuotes(String written) {
        if (written.startsWith("\"")) {
            return written;
        }
        String name = written.substring(1, written.length() - 1);
        return '"' + (written.startsWith("`") ? name.replace("``", "`") : name).replace("\"", "\"\"") + '"';
    }
}
