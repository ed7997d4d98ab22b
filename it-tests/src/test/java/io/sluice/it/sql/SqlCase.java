package io.sluice.it.sql;

import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Date;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A statement and what is expected of it, in the format that {@code sql/README.md} gives. */
record SqlCase(String sql, ListMultimap<String, String> expected) {
    private static final Set<String> KEYS =
            Set.of("same as", "rows", "error", "warning", "labels", "plan", "no plan", "with");

    static List<SqlCase> read(Path file) throws IOException {
        List<SqlCase> cases = new ArrayList<>();
        for (String line : Files.readAllLines(file)) {
            if (line.startsWith(" ")) {
                List<String> parts = Splitter.on(':').limit(2).trimResults().splitToList(line);
                if (!KEYS.contains(parts.get(0))) {
                    throw new IllegalArgumentException(file + ": " + line);
                }
                cases.get(cases.size() - 1).expected.put(parts.get(0), parts.get(1));
            } else if (!line.isEmpty() && !line.startsWith("--")) {
                cases.add(new SqlCase(line, ArrayListMultimap.create()));
            }
        }
        return cases;
    }

    /** The text that DuckDB runs. */
    String reference() {
        return expected.get("same as").stream().findFirst().orElse(sql);
    }

    /** Prepares a form of the statement, and binds the parameters if it has any. */
    PreparedStatement prepare(Connection connection, String text) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(text);
        int index = 0;
        for (String parameters : text.contains("?") ? expected.get("with") : List.<String>of()) {
            for (String parameter : Splitter.on("; ").split(parameters)) {
                statement.setObject(++index, value(parameter));
            }
        }
        return statement;
    }

    private static Object value(String parameter) {
        List<String> parts = Splitter.on(' ').limit(2).splitToList(parameter);
        String text = parts.get(parts.size() - 1);
        return switch (parts.get(0)) {
            case "null" -> null;
            case "byte" -> Byte.valueOf(text);
            case "short" -> Short.valueOf(text);
            case "int" -> Integer.valueOf(text);
            case "long" -> Long.valueOf(text);
            case "bigint" -> new BigInteger(text);
            case "float" -> Float.valueOf(text);
            case "double" -> Double.valueOf(text);
            case "decimal" -> new BigDecimal(text);
            case "boolean" -> Boolean.valueOf(text);
            case "text" -> text;
            case "date" -> LocalDate.parse(text);
            case "time" -> LocalTime.parse(text);
            case "timestamp" -> LocalDateTime.parse(text);
            case "instant" -> OffsetDateTime.parse(text);
            case "sqldate" -> Date.valueOf(text);
            case "sqltimestamp" -> Timestamp.valueOf(text);
            default -> throw new IllegalArgumentException(parameter);
        };
    }
}
