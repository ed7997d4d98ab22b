package io.sluice.it.compare;

import com.google.common.base.Splitter;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the columns of a result whose order a query fixes. */
public final class ResultOrder {
    private static final Pattern INNERMOST_PARENTHESES = Pattern.compile("\\([^()]*\\)");
    private static final Pattern CLAUSE = Pattern.compile("(?s)\\border\\s+by\\s+(.*)");

    private ResultOrder() {}

    /** The sort keys, from 0. If one is not a plain label or ordinal, all columns count, so ties must be broken. */
    public static List<Integer> columns(String sql, ResultSetMetaData result) throws SQLException {
        Matcher clause = CLAUSE.matcher(outermost(sql.toLowerCase(Locale.ROOT)));
        if (!clause.find()) {
            return List.of();
        }
        List<String> labels = new ArrayList<>();
        for (int column = 1; column <= result.getColumnCount(); column++) {
            labels.add(result.getColumnLabel(column).toLowerCase(Locale.ROOT));
        }
        List<Integer> keys = new ArrayList<>();
        for (String key : Splitter.on(',').trimResults().split(clause.group(1))) {
            String name = key.replaceFirst("(?s)\\s+(asc|desc|nulls|limit|offset)\\b.*", "");
            keys.add(name.matches("\\d+") ? Integer.parseInt(name) - 1 : labels.indexOf(name));
        }
        return keys.contains(-1) ? IntStream.range(0, labels.size()).boxed().toList() : keys;
    }

    /** The query with a mark in place of each string and each pair of parentheses. */
    private static String outermost(String sql) {
        String rest = sql.replaceAll("'[^']*'", "#");
        while (INNERMOST_PARENTHESES.matcher(rest).find()) {
            rest = INNERMOST_PARENTHESES.matcher(rest).replaceAll("#");
        }
        return rest;
    }
}
