package io.sluice.it.logic;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import net.hydromatic.sqllogictest.SqlTestQueryOutputDescription;
import net.hydromatic.sqllogictest.SqlTestQueryOutputDescription.SortOrder;

/** Spells results as the scripts do: a list of values, or for a long one its length and hash. */
final class Answers {
    private Answers() {}

    static List<String> expected(SqlTestQueryOutputDescription description) {
        if (description.hash != null) {
            return hashed(description.getValueCount(), description.hash);
        }
        return description.getQueryResults() == null ? List.of() : description.getQueryResults();
    }

    static List<String> actual(ResultSet result, SqlTestQueryOutputDescription description) throws SQLException {
        String types = description.columnTypes;
        if (result.getMetaData().getColumnCount() != types.length()) {
            return List.of(result.getMetaData().getColumnCount() + " columns");
        }
        List<String[]> rows = new ArrayList<>();
        while (result.next()) {
            String[] row = new String[types.length()];
            for (int column = 0; column < row.length; column++) {
                row[column] = spell(result.getObject(column + 1), types.charAt(column));
            }
            rows.add(row);
        }
        if (description.getOrder() == SortOrder.ROW) {
            rows.sort(Arrays::compare);
        }
        List<String> values = new ArrayList<>();
        rows.forEach(row -> values.addAll(List.of(row)));
        if (description.getOrder() == SortOrder.VALUE) {
            values.sort(null);
        }
        return description.hash == null ? values : hashed(values.size(), md5(values));
    }

    /** As in SQLite's runner, a column of type I drops any fraction and shows text as 0. */
    private static String spell(Object value, char type) {
        if (value == null) {
            return "NULL";
        }
        if (type == 'T') {
            return value.equals("") ? "(empty)" : value.toString();
        }
        String text = value instanceof Number ? value.toString() : value.equals(true) ? "1" : "0";
        BigDecimal number = new BigDecimal(text);
        return type == 'I' ? number.toBigInteger().toString() : String.format(Locale.ROOT, "%.3f", number);
    }

    private static List<String> hashed(int count, String hash) {
        return List.of(count + " values hashing to " + hash);
    }

    private static String md5(List<String> values) {
        try {
            MessageDigest digest = MessageDigest.getInstance("MD5");
            values.forEach(value -> digest.update((value + "\n").getBytes(UTF_8)));
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
