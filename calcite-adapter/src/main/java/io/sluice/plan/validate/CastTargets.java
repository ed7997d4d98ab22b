package io.sluice.plan.validate;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.plan.parse.SqlText;
import io.sluice.plan.rel.Operators;
import io.sluice.plan.rel.ScalarOperator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/** The names of the types that a value can be cast to. */
final class CastTargets {
    private static final Pattern NAME =
            Pattern.compile("(?:SQL_)?([A-Z_0-9 ]+?)(?:\\((\\d{1,9})(?:,(\\d{1,9}))?\\))?( WITH TIME ZONE)?");
    private static final DataType PLAIN_DECIMAL = DataType.decimal(DataType.MAX_PRECISION, 9);

    private CastTargets() {}

    /** A length or a precision of seconds is accepted and ignored: no cast cuts text short. */
    static ScalarOperator find(String spelled, boolean lenient, SqlParserPos position) {
        if (spelled.equalsIgnoreCase("INTERVAL")) {
            return Operators.castToInterval(lenient);
        }
        Matcher name = NAME.matcher(spelled.toUpperCase(Locale.ROOT));
        DataType type = name.matches() ? type(name) : null;
        if (type == null) {
            throw SqlText.error(
                    ErrorCode.UNSUPPORTED,
                    "There is no type " + spelled + ". The types are VARCHAR, INTEGER, BIGINT, DECIMAL(p, s) with up to"
                            + " 38 digits, DOUBLE, BOOLEAN, DATE, TIME, TIMESTAMP, TIMESTAMP WITH TIME ZONE and INTERVAL.",
                    position);
        }
        return Operators.cast(type, lenient);
    }

    private static @Nullable DataType type(Matcher name) {
        if (name.group(4) != null) {
            return name.group(1).equals("TIMESTAMP") ? DataType.TIMESTAMP_WITH_TIME_ZONE : null;
        }
        return switch (name.group(1)) {
            case "VARCHAR",
                    "TEXT",
                    "STRING",
                    "CHAR",
                    "CHARACTER",
                    "CHARACTER VARYING",
                    "CHAR VARYING",
                    "NVARCHAR",
                    "NCHAR",
                    "LONGVARCHAR",
                    "WVARCHAR",
                    "CLOB" -> DataType.VARCHAR;
            case "INTEGER", "INT", "INT4", "SMALLINT", "INT2", "TINYINT" -> DataType.INTEGER;
            case "BIGINT", "INT8", "LONG", "SIGNED", "SIGNED INTEGER" -> DataType.BIGINT;
            case "DOUBLE", "DOUBLE PRECISION", "FLOAT", "FLOAT4", "FLOAT8", "REAL" -> DataType.DOUBLE;
            case "DECIMAL", "DEC", "NUMERIC" -> name.group(2) == null ? PLAIN_DECIMAL : decimal(name);
            case "BOOLEAN", "BOOL", "BIT" -> DataType.BOOLEAN;
            case "DATE" -> DataType.DATE;
            case "TIME" -> DataType.TIME;
            case "TIMESTAMP", "DATETIME" -> DataType.TIMESTAMP;
            case "TIMESTAMPTZ" -> DataType.TIMESTAMP_WITH_TIME_ZONE;
            default -> null;
        };
    }

    private static @Nullable DataType decimal(Matcher name) {
        int precision = Integer.parseInt(name.group(2));
        int scale = name.group(3) == null ? 0 : Integer.parseInt(name.group(3));
        boolean valid = precision >= 1 && precision <= DataType.MAX_PRECISION && scale <= precision;
        return valid ? DataType.decimal(precision, scale) : null;
    }
}
