package io.sluice.jdbc.connection;

import io.sluice.engine.Session;
import io.sluice.jdbc.support.Errors;
import java.sql.SQLException;
import java.util.Locale;
import java.util.regex.Pattern;

/** Writes names into SQL. The defaults of {@link java.sql.Statement} know no reserved word and refuse a quote. */
final class Identifiers {
    private static final Pattern WORD = Pattern.compile("\\p{Alpha}\\w*");

    private Identifiers() {}

    /** Whether SQL reads the text as a name when it has no quotes. */
    static boolean isSimple(String name) {
        return WORD.matcher(name).matches() && !Session.reservedWords().contains(name.toUpperCase(Locale.ROOT));
    }

    /** As JDBC asks, text that is one quoted name already is returned as it is. */
    static String enquote(String name, boolean alwaysQuote) throws SQLException {
        if (name.isEmpty()) {
            throw Errors.invalidArgument("A name cannot be empty.");
        }
        return isQuoted(name) || (!alwaysQuote && isSimple(name)) ? name : '"' + name.replace("\"", "\"\"") + '"';
    }

    private static boolean isQuoted(String text) {
        return text.length() > 2
                && text.startsWith("\"")
                && text.endsWith("\"")
                && !text.substring(1, text.length() - 1).replace("\"\"", "").contains("\"");
    }
}
