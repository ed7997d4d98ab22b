package io.sluice.plan.bind;

import org.jspecify.annotations.Nullable;

/** What to write for the functions of other databases, whose nearest name is often of something else. */
final class ForeignFunctions {
    private ForeignFunctions() {}

    /** Takes a name in upper case. */
    static @Nullable String equivalent(String name) {
        return switch (name) {
            case "AGE", "MONTHS_BETWEEN" -> "TIMESTAMPDIFF(unit, start, end)";
            case "ADD_MONTHS", "ADDDATE" -> "DATEADD(unit, count, value)";
            case "DATE_FORMAT", "FORMAT_DATE", "YEARWEEK" -> "STRFTIME(value, format)";
            case "STR_TO_DATE", "PARSE_DATE", "DATE_PARSE" -> "STRPTIME(text, format)";
            case "UNIX_TIMESTAMP", "EPOCH_MS" -> "EPOCH(value)";
            case "FROM_UNIXTIME" -> "TO_TIMESTAMP(seconds)";
            case "TIME_BUCKET", "DATE_BIN" -> "DATE_TRUNC(unit, value)";
            case "GETDATE", "SYSDATE" -> "NOW()";
            case "WEEKDAY" -> "ISODOW(date)";
            case "EOMONTH" -> "LAST_DAY(date)";
            case "ARRAY_AGG", "LIST" -> "STRING_AGG(text, separator)";
            case "QUANTILE", "APPROX_QUANTILE", "PERCENTILE" -> "QUANTILE_CONT(x, fraction)";
            case "COUNTIF" -> "COUNT_IF(condition)";
            case "MID" -> "SUBSTRING(text, start, length)";
            case "CHARINDEX" -> "POSITION(part, text)";
            case "REGEXP_SUBSTR" -> "REGEXP_EXTRACT(text, pattern)";
            case "STRING_SPLIT", "SPLIT" -> "SPLIT_PART(text, separator, number)";
            case "DECODE", "NVL2" -> "CASE";
            case "SAFE_DIVIDE" -> "a / NULLIF(b, 0)";
            case "GENERATE_SERIES" -> "it in FROM, as a table";
            case "CONVERT_TZ", "CONVERT_TIMEZONE" -> "value AT TIME ZONE zone";
            case "TYPEOF", "PG_TYPEOF" -> "DESCRIBE before the query";
            default -> null;
        };
    }
}
