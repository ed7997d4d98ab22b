package io.sluice.scan;

import java.util.ArrayList;
import java.util.List;

/** Reads CSV one character at a time, as plainly as possible, for the scanner to be compared with. */
final class ReferenceReader {
    /** A record, with a quoted field shown in angle brackets. */
    record Row(long line, List<String> fields) {}

    private final String text;
    private final Dialect dialect;
    private int at;

    ReferenceReader(String text, Dialect dialect) {
        this.text = text;
        this.dialect = dialect;
    }

    /**
     * The rows of a table with that many columns.
     *
     * @throws IllegalArgumentException at a broken quote
     */
    List<Row> rows(int columns) {
        List<Row> rows = read();
        if (columns > 1) {
            rows.removeIf(row -> row.fields().size() == 1 && row.fields().get(0).matches(" *"));
        }
        // Blank lines count in a one-column file only up to its last line that has something on it.
        long lastLine = text.replaceAll("[\r\n]+\\z", "").lines().count();
        rows.removeIf(row -> row.line() > lastLine);
        return rows;
    }

    /** Every line that is not a comment; a blank one is a record of one empty field. */
    private List<Row> read() {
        List<Row> rows = new ArrayList<>();
        long line = 1;
        while (at < text.length()) {
            int start = at;
            if (text.charAt(at) == dialect.comment()) {
                while (!atLineEnd()) {
                    at++;
                }
            } else {
                rows.add(new Row(line, record()));
            }
            at = Math.min(text.length(), at + (text.startsWith("\r\n", at) ? 2 : 1));
            line += text.substring(start, at)
                    .replace("\r\n", "\n")
                    .chars()
                    .filter(c -> c == '\n' || c == '\r')
                    .count();
        }
        return rows;
    }

    private List<String> record() {
        List<String> fields = new ArrayList<>();
        while (true) {
            fields.add(field());
            if (atLineEnd()) {
                return fields;
            }
            if (!text.startsWith(dialect.separator(), at)) {
                throw new IllegalArgumentException("text after a closing quote");
            }
            at += dialect.separator().length();
        }
    }

    private String field() {
        while (dialect.spaces() != Dialect.Spaces.KEEP && text.startsWith(" ", at)) {
            at++;
        }
        StringBuilder value = new StringBuilder();
        if (at < text.length() && text.charAt(at) == dialect.quote()) {
            quoted(value);
            while (text.startsWith(" ", at)) {
                at++;
            }
            return "<" + value + ">";
        }
        while (!atLineEnd() && !text.startsWith(dialect.separator(), at)) {
            value.append(text.charAt(at++));
        }
        return dialect.spaces() == Dialect.Spaces.TRIM ? value.toString().replaceAll(" +$", "") : value.toString();
    }

    private void quoted(StringBuilder value) {
        at++;
        while (true) {
            if (at == text.length()) {
                throw new IllegalArgumentException("an unclosed quote");
            }
            char character = text.charAt(at++);
            int next = at < text.length() ? text.charAt(at) : -1;
            boolean escapes = character == dialect.escape() && (next == dialect.quote() || next == dialect.escape());
            if (escapes || (character == dialect.quote() && next == dialect.quote())) {
                value.append(text.charAt(at++));
            } else if (character == dialect.quote()) {
                return;
            } else {
                value.append(character);
            }
        }
    }

    private boolean atLineEnd() {
        return at == text.length() || text.charAt(at) == '\n' || text.charAt(at) == '\r';
    }
}
