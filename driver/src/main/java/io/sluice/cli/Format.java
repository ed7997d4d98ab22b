package io.sluice.cli;

import io.sluice.cli.Printer.Heading;
import java.io.IOException;
import java.util.List;

/** The ways to print a result. */
enum Format {
    TABLE,
    CSV,
    TSV,
    JSON,
    MARKDOWN;

    Printer start(List<Heading> headings, ResultOutput lines) throws IOException {
        return switch (this) {
            case TABLE -> new TablePrinter(headings, lines);
            case CSV -> new DelimitedPrinter(headings, lines, ',');
            case TSV -> new DelimitedPrinter(headings, lines, '\t');
            case JSON -> new JsonPrinter(headings, lines);
            case MARKDOWN -> new MarkdownPrinter(headings, lines);
        };
    }
}
