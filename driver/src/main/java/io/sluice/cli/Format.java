package io.sluice.cli;

import io.sluice.cli.Printer.Heading;
import io.sluice.cli.Printer.Lines;
import java.io.IOException;
import java.util.List;

/** The ways to print a result. */
enum Format {
    TABLE,
    CSV,
    TSV,
    JSON,
    MARKDOWN;

    Printer start(List<Heading> headings, Lines lines, Console console) throws IOException {
        return switch (this) {
            case TABLE -> new TablePrinter(headings, lines);
            case CSV ->
                new DelimitedPrinter(
                        headings, lines, ',', console.outIsTerminal().get());
            case TSV ->
                new DelimitedPrinter(
                        headings, lines, '\t', console.outIsTerminal().get());
            case JSON -> new JsonPrinter(headings, lines);
            case MARKDOWN -> new MarkdownPrinter(headings, lines);
        };
    }
}
