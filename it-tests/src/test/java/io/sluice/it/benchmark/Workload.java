package io.sluice.it.benchmark;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Files to generate and queries to run on them.
 *
 * @param duckDbOptions options of {@code read_csv} that steer DuckDB's choice of types, or nothing
 */
record Workload(String name, Data data, String duckDbOptions, List<Query> queries, List<Lookup> lookups) {
    private static final Splitter SECTIONS =
            Splitter.on(Pattern.compile("(?m)^-- (?=data$|duckdb$|lookup \\S+$|query \\S+( apart| fetching)?$)"));

    /** Writes a workload's files. Its {@code hashCode} names them, so it changes whenever they would. */
    interface Data {
        void write(Path folder, double scale) throws IOException, SQLException;
    }

    /**
     * One timed query.
     *
     * @param setUp statements to run before it, such as CREATE VIEW
     * @param apart whether it stays out of the geometric mean of scans
     * @param mostlyFetching whether it also stays out of that of repeated runs, as its time goes on handing out rows
     */
    record Query(String name, List<String> setUp, String sql, boolean apart, boolean mostlyFetching) {
        /** The last statement of a script is the query. */
        static Query of(String name, String script, String mark) {
            List<String> statements = statements(script);
            int last = statements.size() - 1;
            return new Query(
                    name, statements.subList(0, last), statements.get(last), !mark.isEmpty(), mark.equals("fetching"));
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /**
     * A query with one parameter.
     *
     * @param keys a query for DuckDB that gives the values to try
     */
    record Lookup(String name, String keys, String sql) {}

    /** Loads {@code tpch}, a workload of the project by its name, or a workload file. */
    static Workload load(String name, Path projectWorkloads) throws IOException {
        if (name.equals("tpch")) {
            return Tpch.workload();
        }
        Path file = name.endsWith(".sql") ? Path.of(name) : projectWorkloads.resolve(name + ".sql");
        String data = "";
        String duckDbOptions = "";
        List<Query> queries = new ArrayList<>();
        List<Lookup> lookups = new ArrayList<>();
        List<String> sections = SECTIONS.splitToList(Files.readString(file));
        for (String section : sections.subList(1, sections.size())) {
            List<String> heading =
                    Splitter.on(' ').splitToList(section.lines().findFirst().orElseThrow());
            String body = section.substring(section.indexOf('\n')).strip();
            switch (heading.get(0)) {
                case "data" -> data = body;
                case "duckdb" -> duckDbOptions = body;
                case "lookup" ->
                    lookups.add(new Lookup(
                            heading.get(1),
                            statements(body).get(0),
                            statements(body).get(1)));
                default -> queries.add(Query.of(heading.get(1), body, heading.size() > 2 ? heading.get(2) : ""));
            }
        }
        return new Workload(
                MoreFiles.getNameWithoutExtension(file), new DuckDbScript(data), duckDbOptions, queries, lookups);
    }

    /** The folder, under {@code root}, that holds the files at a scale. They are written only if they are missing. */
    Path generate(Path root, double scale) throws IOException, SQLException {
        String size = BigDecimal.valueOf(scale).stripTrailingZeros().toPlainString();
        Path folder = root.toAbsolutePath().normalize().resolve("%s-%s-%08x".formatted(name, size, data.hashCode()));
        if (!Files.isDirectory(folder)) {
            Path partial = folder.resolveSibling(folder.getFileName() + ".partial");
            if (Files.exists(partial)) {
                MoreFiles.deleteRecursively(partial, RecursiveDeleteOption.ALLOW_INSECURE);
            }
            data.write(Files.createDirectories(partial), scale);
            Files.move(partial, folder);
        }
        return folder;
    }

    private static List<String> statements(String script) {
        return Splitter.onPattern("(?m);\\s*$").trimResults().omitEmptyStrings().splitToList(script);
    }

    private record DuckDbScript(String script) implements Data {
        @Override
        public void write(Path folder, double scale) throws SQLException {
            try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                    Statement statement = duckDb.createStatement()) {
                statement.execute("CREATE MACRO scaled(n) AS CAST(ceil(n * " + scale + "::DOUBLE) AS BIGINT)");
                for (String sql : statements(script)) {
                    statement.execute(sql.replace("${DIR}", folder.toString().replace("'", "''")));
                }
            }
        }
    }
}
