package io.sluice.cli;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** CSV as in RFC 4180, or the same with tabs. NULL is an empty field, and empty text a quoted one. */
final class DelimitedPrinter implements Printer {
    /** Any of these could be taken for the separator, the quote or a line's end. */
    private static final String STRUCTURAL = ",;\t|\"\r\n";

    /** Bare text that starts so could be taken for a number, a date, a comment, a NULL or another kind of quote. */
    private static final String MISLEADING_STARTS = "0123456789+-.(#\\' \uFEFF";

    private final List<Heading> headings;
    private final Lines lines;
    private final char separator;
    private final boolean toTerminal;
    private final StringBuilder line = new StringBuilder();

    DelimitedPrinter(List<Heading> headings, Lines lines, char separator, boolean toTerminal) throws IOException {
        this.headings = headings;
        this.lines = lines;
        this.separator = separator;
        this.toTerminal = toTerminal;
        print(headings.stream().map(Heading::label).toArray(String[]::new), true);
    }

    @Override
    public void row(@Nullable String[] values) throws IOException {
        print(values, false);
    }

    @Override
    public void finish(long rows) {}

    private void print(@Nullable String[] values, boolean isHeader) throws IOException {
        line.setLength(0);
        for (int column = 0; column < values.length; column++) {
            if (column > 0) {
                line.append(separator);
            }
            String value = values[column];
            if (value != null && (isHeader || headings.get(column).isText())) {
                String text = toTerminal ? Text.visible(value) : value;
                line.append(needsQuotes(value) ? '"' + text.replace("\"", "\"\"") + '"' : text);
            } else if (value != null) {
                line.append(value);
            }
        }
        lines.print(line);
    }

    private static boolean needsQuotes(String text) {
        if (text.isEmpty() || MISLEADING_STARTS.indexOf(text.charAt(0)) >= 0 || text.endsWith(" ")) {
            return true;
        }
        for (int at = 0; at < STRUCTURAL.length(); at++) {
            if (text.indexOf(STRUCTURAL.charAt(at)) >= 0) {
                return true;
            }
        }
        return false;
    }
}
