package io.sluice.cli;

import io.sluice.jdbc.results.SluiceResultSet;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Aligned columns. Rows are measured a block at a time, so a column may widen further down, and nothing is cut. */
final class TablePrinter implements Printer {
    private static final int BLOCK_ROWS = 1_000;
    private static final int BLOCK_CHARACTERS = 1 << 20;
    /** A longer value pushes the rest of its own row aside, and not that of all others. */
    private static final int WIDEST_COLUMN = 100;

    private final List<Heading> headings;
    private final ResultOutput lines;
    private final int[] widths;
    private final List<String[]> block = new ArrayList<>();
    private long blockCharacters;
    private boolean started;

    TablePrinter(List<Heading> headings, ResultOutput lines) {
        this.headings = headings;
        this.lines = lines;
        widths = new int[headings.size()];
        add(headings.stream().map(Heading::label).toArray(String[]::new));
    }

    @Override
    public void row(SluiceResultSet result) throws SQLException, IOException {
        String[] values = new String[widths.length];
        for (int column = 0; column < values.length; column++) {
            values[column] = Objects.requireNonNullElse(result.getString(column + 1), "NULL");
        }
        add(values);
        if (block.size() >= BLOCK_ROWS || blockCharacters >= BLOCK_CHARACTERS) {
            printBlock();
        }
    }

    @Override
    public void finish(long rows) throws IOException {
        printBlock();
        lines.print(rows == 1 ? "(1 row)" : "(" + rows + " rows)");
    }

    private void add(String[] values) {
        String[] cells = new String[values.length];
        for (int column = 0; column < cells.length; column++) {
            cells[column] = Text.visible(values[column]);
            widths[column] = Math.max(widths[column], Math.min(Text.width(cells[column]), WIDEST_COLUMN));
            blockCharacters += cells[column].length() + 1;
        }
        block.add(cells);
    }

    private void printBlock() throws IOException {
        for (String[] cells : block) {
            lines.print(align(cells));
            if (!started) {
                lines.print(Arrays.stream(widths).mapToObj("-"::repeat).collect(Collectors.joining("-+-")));
                started = true;
            }
        }
        block.clear();
        blockCharacters = 0;
    }

    private StringBuilder align(String[] cells) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < cells.length; column++) {
            String padding = " ".repeat(Math.max(0, widths[column] - Text.width(cells[column])));
            line.append(column == 0 ? "" : " | ");
            if (headings.get(column).isNumber()) {
                line.append(padding).append(cells[column]);
            } else {
                line.append(cells[column]).append(column == cells.length - 1 ? "" : padding);
            }
        }
        return line;
    }
}
