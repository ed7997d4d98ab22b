package io.sluice.jdbc.results;

import io.sluice.engine.ResultColumn;
import io.sluice.error.ErrorCode;
import io.sluice.jdbc.support.Errors;
import io.sluice.settings.Nearest;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds a result's column by its label: the first that is spelled exactly so, or else the first in any letter case. */
final class ColumnLabels {
    private static final int MOST_LISTED = 50;

    private final List<String> labels;
    /** The labels, and the other spellings that callers have used, since they ask again for every row. */
    private final Map<String, Integer> bySpelling = new HashMap<>();

    private final Map<String, Integer> inAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    ColumnLabels(List<ResultColumn> columns) {
        labels = columns.stream().map(ResultColumn::label).toList();
        for (int index = 0; index < labels.size(); index++) {
            bySpelling.putIfAbsent(labels.get(index), index + 1);
            inAnyCase.putIfAbsent(labels.get(index), index + 1);
        }
    }

    /** The column's number, counted from one. */
    int find(@Nullable String label) throws SQLException {
        Integer number = bySpelling.get(label);
        if (number == null) {
            number = label == null ? null : inAnyCase.get(label);
            if (number == null) {
                throw unknown(String.valueOf(label));
            }
            bySpelling.put(label, number);
        }
        return number;
    }

    private SQLException unknown(String label) {
        int listed = Math.min(labels.size(), MOST_LISTED);
        return Errors.of(
                ErrorCode.UNKNOWN_COLUMN,
                "The result has no column '" + label + "'. It has " + String.join(", ", labels.subList(0, listed))
                        + (listed < labels.size() ? " and " + (labels.size() - listed) + " more." : ".")
                        + Nearest.suggestion(label, labels));
    }
}
