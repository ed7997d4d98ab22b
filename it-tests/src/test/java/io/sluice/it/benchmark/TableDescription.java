package io.sluice.it.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What the engines that need set-up are told about a table. DuckDB detects it once, before any timing.
 *
 * @param files the path of its file, or a glob
 * @param types DuckDB's type for each column, in order
 */
record TableDescription(String name, String files, String separator, Map<String, String> types) {
    /** Each file of a folder is a table. So are the files of each subfolder, under the glob that Sluice takes. */
    static List<TableDescription> in(Path folder, String duckDbOptions) throws IOException, SQLException {
        List<TableDescription> tables = new ArrayList<>();
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duckDb.createStatement();
                Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                String name = entry.getFileName().toString();
                Path sample = files(entry).get(0);
                String files = entry.toString();
                if (Files.isDirectory(entry)) {
                    name += "/*".repeat(sample.getNameCount() - entry.getNameCount()) + ".csv";
                    files = folder + "/" + name;
                } else {
                    name = name.substring(0, name.indexOf('.'));
                }
                String arguments = literal(sample.toString()) + (duckDbOptions.isEmpty() ? "" : ", " + duckDbOptions);
                tables.add(detect(statement, name, files, arguments));
            }
        }
        return tables;
    }

    /** The files at or under a path. */
    static List<Path> files(Path path) throws IOException {
        try (Stream<Path> all = Files.walk(path)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }

    static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    private static TableDescription detect(Statement duckDb, String name, String files, String arguments)
            throws SQLException {
        Map<String, String> types = new LinkedHashMap<>();
        String separator = ",";
        try (ResultSet columns = duckDb.executeQuery(
                "SELECT Delimiter, unnest(Columns, recursive := true) FROM sniff_csv(" + arguments + ")")) {
            while (columns.next()) {
                separator = columns.getString(1);
                types.put(columns.getString(2), columns.getString(3));
            }
        }
        return new TableDescription(name, files, separator, types);
    }
}
