package io.sluice.it.generator;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;

/** Writes tables with a unique {@code id} and a column of each {@link Kind}, as files and into DuckDB. */
public final class AwkwardTables {
    private AwkwardTables() {}

    /** Sluice is told nothing about the file; DuckDB is told everything. */
    public static void create(String name, int rows, Dice dice, Path folder, Connection duckDb)
            throws IOException, SQLException {
        Path file = folder.resolve(name + ".csv");
        String lineEnd = dice.pick("\n", "\r\n");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(Arrays.stream(Kind.values()).map(kind -> kind.column).collect(joining(",", "id,", lineEnd)));
            for (int id = 1; id <= rows; id++) {
                out.write(Arrays.stream(Kind.values())
                        .map(kind -> dice.oneIn(7) ? "" : field(kind.value(dice)))
                        .collect(joining(",", id + ",", lineEnd)));
            }
        }
        String columns = Arrays.stream(Kind.values())
                .map(kind -> kind.column + ": '" + kind.sqlType + "'")
                .collect(joining(", "));
        try (Statement statement = duckDb.createStatement()) {
            statement.execute("""
                    CREATE TABLE %s AS FROM read_csv(%s, auto_detect = false, header = true, quote = '"', escape = '"',
                        allow_quoted_nulls = false, columns = {id: 'BIGINT', %s})""".formatted(name, Kind.literal(file.toString()), columns));
        }
    }

    private static String field(Object value) {
        String text = Kind.spell(value);
        return text.matches("[^\",\n]+") ? text : '"' + text.replace("\"", "\"\"") + '"';
    }
}
