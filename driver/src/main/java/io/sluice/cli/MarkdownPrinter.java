package io.sluice.cli;

import io.sluice.jdbc.results.SluiceResultSet;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table in GitHub's Markdown. NULL is an empty cell. */
final class MarkdownPrinter implements Printer {
    /** What would be markup. An underscore inside a word is none. */
    private static final Pattern MARKUP = Pattern.compile("[\\\\|`*\\[\\]<>&~]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})");

    private static final Pattern LINE_BREAK = Pattern.compile("\r\n|\n");

    private final ResultOutput lines;
    private final int width;

    MarkdownPrinter(List<Heading> headings, ResultOutput lines) throws IOException {
        this.lines = lines;
        width = headings.size();
        print(headings.stream().map(heading -> escape(heading.label())));
        print(headings.stream().map(heading -> heading.isNumber() ? "---:" : "---"));
    }

    @Override
    public void row(SluiceResultSet result) throws SQLException, IOException {
        Stream.Builder<String> cells = Stream.builder();
        for (int column = 1; column <= width; column++) {
            cells.add(escape(result.getString(column)));
        }
        print(cells.build());
    }

    @Override
    public void finish(long rows) {}

    private void print(Stream<String> cells) throws IOException {
        lines.print(cells.collect(Collectors.joining(" | ", "| ", " |")));
    }

    private static String escape(@Nullable String value) {
        String plain = value == null ? "" : MARKUP.matcher(value).replaceAll("\\\\$0");
        return Text.visible(LINE_BREAK.matcher(plain).replaceAll("<br>"));
    }
}
