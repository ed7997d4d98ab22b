package io.sluice.plan.bind;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.exec.expression.core.TypeRules;
import io.sluice.plan.algebra.CastTarget;
import io.sluice.plan.tree.TypeNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names of the types that a value can be cast to, and what the numbers after them mean. */
final class TypeTargets {
    private static final DataType PLAIN_DECIMAL = DataType.decimal(DataType.MAX_PRECISION, 9);
    private static final int MICRO_DIGITS = 6;

    private TypeTargets() {}

    static CastTarget of(TypeNode node, boolean lenient) {
        // JDBC's CONVERT puts this before each name.
        String name = node.name().startsWith("SQL_") ? node.name().substring("SQL_".length()) : node.name();
        List<Integer> sizes = node.sizes();
        DataType type = type(name, sizes);
        if (sizes.isEmpty() && (type != null || name.equals("INTERVAL"))) {
            return new CastTarget(type, bits(name), lenient);
        } else if (type != null && type.kind() == DataType.Kind.DECIMAL) {
            return new CastTarget(type, CastTarget.ANY_SIZE, lenient);
        } else if (type != null && sizes.size() == 1) {
            if (type.isText() && sizes.getFirst() > 0) {
                return new CastTarget(type, sizes.getFirst(), lenient);
            } else if (type.equals(DataType.TIME) || TypeRules.isTimestamp(type)) {
                return new CastTarget(type, fractionDigits(sizes.getFirst()), lenient);
            } else if (name.equals("FLOAT") && sizes.getFirst() <= Double.PRECISION) {
                // The standard asks for at least that many bits.
                return new CastTarget(type, CastTarget.ANY_SIZE, lenient);
            }
        }
        String spelled = node.name()
                + (sizes.isEmpty() ? "" : sizes.toString().replace('[', '(').replace(']', ')'));
        throw node.at()
                .error(
                        ErrorCode.UNSUPPORTED,
                        "There is no type " + spelled
                                + ". The types are VARCHAR, INTEGER, BIGINT, DECIMAL(p, s) with up to"
                                + " 38 digits, DOUBLE, BOOLEAN, DATE, TIME, TIMESTAMP, TIMESTAMP WITH TIME ZONE and INTERVAL.");
    }

    /** The size of a target that keeps that many digits after the second. No value has more than six. */
    static int fractionDigits(int precision) {
        return precision < MICRO_DIGITS ? precision : CastTarget.ANY_SIZE;
    }

    private static int bits(String name) {
        return switch (name) {
            case "TINYINT" -> Byte.SIZE;
            case "SMALLINT", "INT2" -> Short.SIZE;
            default -> CastTarget.ANY_SIZE;
        };
    }

    private static @Nullable DataType type(String name, List<Integer> sizes) {
        return switch (name) {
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
            case "DECIMAL", "DEC", "NUMERIC" -> sizes.isEmpty() ? PLAIN_DECIMAL : decimal(sizes);
            case "BOOLEAN", "BOOL", "BIT" -> DataType.BOOLEAN;
            case "DATE" -> DataType.DATE;
            case "TIME" -> DataType.TIME;
            case "TIMESTAMP", "DATETIME" -> DataType.TIMESTAMP;
            case "TIMESTAMPTZ", "TIMESTAMP WITH TIME ZONE" -> DataType.TIMESTAMP_WITH_TIME_ZONE;
            case "INTERVAL YEAR TO MONTH" -> DataType.INTERVAL_MONTHS;
            case "INTERVAL DAY TO SECOND" -> DataType.INTERVAL_MICROS;
            default -> null;
        };
    }

    private static @Nullable DataType decimal(List<Integer> sizes) {
        int precision = sizes.getFirst();
        int scale = sizes.size() > 1 ? sizes.get(1) : 0;
        boolean valid =
                sizes.size() <= 2 && precision >= 1 && precision <= DataType.MAX_PRECISION && scale <= precision;
        return valid ? DataType.decimal(precision, scale) : null;
    }
}
