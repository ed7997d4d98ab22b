package io.sluice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.column.Slice;
import io.sluice.jdbc.results.SluiceResultSet;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;

/**
 * CSV as in RFC 4180, or the same with tabs. NULL is an empty field, and empty text a quoted one. A NULL alone on its line
 * is spelled out, as readers drop blank lines. Exports are large, so values go from the result to the output as bytes.
 */
final class DelimitedPrinter implements Printer {
    /** Any of these could be taken for the separator, the quote or a line's end. */
    private static final boolean[] STRUCTURAL = setOf(",;\t|\"\r\n");

    /**
     * Bare text that starts so could be taken for a number, a date, a comment, a NULL or another kind of quote. The last
     * is the first byte of a byte order mark.
     */
    private static final boolean[] MISLEADING_STARTS = setOf("0123456789+-.(#\\' \u00EF");

    private final List<Heading> headings;
    private final ResultOutput lines;
    private final byte separator;
    private final boolean toTerminal;
    private byte[] line = new byte[1024];
    private int length;

    DelimitedPrinter(List<Heading> headings, ResultOutput lines, char separator) throws IOException {
        this.headings = headings;
        this.lines = lines;
        this.separator = (byte) separator;
        toTerminal = lines.console().outIsTerminal().get();
        for (Heading heading : headings) {
            addText(heading.label());
            endField();
        }
        endLine();
    }

    @Override
    public void row(SluiceResultSet result) throws SQLException, IOException {
        for (int column = 0; column < headings.size(); column++) {
            Slice value = result.getText(column + 1);
            if (value != null) {
                add(value, headings.get(column).isText());
            } else if (headings.size() == 1) {
                byte[] sole = (headings.get(0).isText() ? "\\N" : "\"\"").getBytes(UTF_8);
                addBare(sole, 0, sole.length);
            }
            endField();
        }
        endLine();
    }

    @Override
    public void finish(long rows) {}

    private void add(Slice value, boolean isText) {
        if (isText && toTerminal) {
            addText(value.toString());
        } else if (isText && needsQuotes(value.bytes(), value.offset(), value.end())) {
            addQuoted(value.bytes(), value.offset(), value.end());
        } else {
            addBare(value.bytes(), value.offset(), value.end());
        }
    }

    private void addText(String text) {
        byte[] raw = text.getBytes(UTF_8);
        byte[] shown = toTerminal ? Text.visible(text).getBytes(lines.console().charset()) : raw;
        if (needsQuotes(raw, 0, raw.length)) {
            addQuoted(shown, 0, shown.length);
        } else {
            addBare(shown, 0, shown.length);
        }
    }

    private void addBare(byte[] bytes, int from, int to) {
        reserve(to - from);
        System.arraycopy(bytes, from, line, length, to - from);
        length += to - from;
    }

    private void addQuoted(byte[] bytes, int from, int to) {
        reserve(2 * (to - from) + 2);
        byte[] target = line;
        int end = length;
        target[end++] = '"';
        for (int at = from; at < to; at++) {
            target[end++] = bytes[at];
            if (bytes[at] == '"') {
                target[end++] = '"';
            }
        }
        target[end++] = '"';
        length = end;
    }

    private void endField() {
        reserve(1);
        line[length++] = separator;
    }

    private void endLine() throws IOException {
        line[length - 1] = '\n';
        lines.write(line, length);
        length = 0;
    }

    private void reserve(int bytes) {
        if (bytes > line.length - length) {
            line = Arrays.copyOf(line, Math.max(length + bytes, 2 * line.length));
        }
    }

    private static boolean needsQuotes(byte[] text, int from, int to) {
        if (from == to || MISLEADING_STARTS[text[from] & 0xFF] || text[to - 1] == ' ') {
            return true;
        }
        boolean found = false;
        for (int at = from; at < to; at++) {
            found |= STRUCTURAL[text[at] & 0xFF];
        }
        return found;
    }

    private static boolean[] setOf(String bytes) {
        boolean[] set = new boolean[256];
        bytes.chars().forEach(member -> set[member] = true);
        return set;
    }
}
