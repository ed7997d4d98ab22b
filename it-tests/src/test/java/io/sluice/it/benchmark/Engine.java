package io.sluice.it.benchmark;

import static io.sluice.it.benchmark.TableDescription.literal;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.function.Function;

/** The engines that can run a workload. The first of those chosen gives the expected answers. */
enum Engine {
    DUCKDB,
    /** DuckDB, on tables that it has loaded before any timing. */
    LOADED,
    /** Sluice with {@code cache=off}, whatever the settings. */
    UNCACHED,
    SLUICE,
    CSVJDBC,
    H2;

    /**
     * What all engines are given.
     *
     * @param settings more settings for Sluice
     * @param detect whether DuckDB finds dialect and types by itself, as it then does for every query
     */
    record Setup(
            Path folder, List<TableDescription> tables, int threads, Map<String, String> settings, boolean detect) {}

    /** Opens a connection on which every table of the workload can be queried by its name. */
    Connection connect(Setup setup) throws SQLException {
        Properties properties = new Properties();
        return switch (this) {
            case DUCKDB, LOADED -> {
                properties.put("jdbc_stream_results", "true");
                properties.put("threads", String.valueOf(setup.threads()));
                Connection connection = DriverManager.getConnection("jdbc:duckdb:", properties);
                yield withViews(connection, setup, table -> duckDbScan(table, setup.detect()));
            }
            case SLUICE, UNCACHED -> {
                properties.put("cache", "off");
                properties.put("threads", String.valueOf(setup.threads()));
                properties.putAll(setup.settings());
                if (this == UNCACHED) {
                    properties.put("cache", "off");
                }
                yield DriverManager.getConnection("jdbc:sluice:" + setup.folder(), properties);
            }
            case CSVJDBC -> {
                properties.put("charset", "UTF-8");
                for (TableDescription table : setup.tables()) {
                    properties.put(
                            "columnTypes." + table.name(),
                            table.types().values().stream()
                                    .map(Engine::csvJdbcType)
                                    .collect(joining(",")));
                }
                yield DriverManager.getConnection("jdbc:relique:csv:" + setup.folder(), properties);
            }
            case H2 -> withViews(DriverManager.getConnection("jdbc:h2:mem:;NON_KEYWORDS=VALUE"), setup, Engine::h2Scan);
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private Connection withViews(Connection connection, Setup setup, Function<TableDescription, String> scan)
            throws SQLException {
        try (Statement statement = connection.createStatement()) {
            for (TableDescription table : setup.tables()) {
                // H2 folds names to upper case, and with FORCE a file that it cannot read fails only its own queries.
                String view = this == H2
                        ? "FORCE VIEW \"" + table.name().toUpperCase(Locale.ROOT)
                        : (this == LOADED ? "TABLE \"" : "VIEW \"") + table.name();
                statement.execute("CREATE " + view + "\" AS " + scan.apply(table));
            }
        }
        return connection;
    }

    private static String duckDbScan(TableDescription table, boolean detect) {
        if (detect) {
            return "FROM read_csv(" + literal(table.files()) + ")";
        }
        String columns = table.types().entrySet().stream()
                .map(column -> literal(column.getKey()) + ": " + literal(column.getValue()))
                .collect(joining(", "));
        return """
                FROM read_csv(%s, auto_detect = false, header = true, delim = %s, quote = '"', escape = '"',
                    hive_partitioning = false, columns = {%s})""".formatted(literal(table.files()), literal(table.separator()), columns);
    }

    private static String h2Scan(TableDescription table) {
        String columns = table.types().entrySet().stream()
                .map(column -> "CAST(%1$s AS %2$s) AS %1$s".formatted(column.getKey(), column.getValue()))
                .collect(joining(", "));
        String options = "charset=UTF-8 preserveWhitespace=true fieldSeparator=" + table.separator();
        return "SELECT %s FROM CSVREAD(%s, NULL, %s)".formatted(columns, literal(table.files()), literal(options));
    }

    private static String csvJdbcType(String duckDbType) {
        return switch (duckDbType) {
            case "BIGINT" -> "Long";
            case "DOUBLE" -> "Double";
            case "BOOLEAN" -> "Boolean";
            case "DATE" -> "Date";
            case "TIMESTAMP" -> "Timestamp";
            default -> duckDbType.startsWith("DECIMAL") ? "BigDecimal" : "String";
        };
    }
}
