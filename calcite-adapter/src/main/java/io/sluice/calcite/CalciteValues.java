package io.sluice.calcite;

import io.sluice.column.DataType;
import io.sluice.plan.algebra.ValueType;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/** Types and values as Calcite's runtime has them: dates count days, and times count milliseconds. */
final class CalciteValues {
    private static final int MILLISECOND_DIGITS = 3;

    private CalciteValues() {}

    static RelDataType type(RelDataTypeFactory factory, DataType type) {
        SqlTypeName name = ValueType.of(type).getSqlTypeName();
        RelDataType converted = switch (type.kind()) {
            case DECIMAL -> factory.createSqlType(name, type.precision(), type.scale());
            case TIME, TIMESTAMP, TIMESTAMP_WITH_TIME_ZONE -> factory.createSqlType(name, MILLISECOND_DIGITS);
            default -> factory.createSqlType(name);
        };
        return factory.createTypeWithNullability(converted, true);
    }

    static @Nullable Object toCalcite(@Nullable Object value) {
        return switch (value) {
            case LocalDate date -> (int) date.toEpochDay();
            case LocalTime time -> time.get(ChronoField.MILLI_OF_DAY);
            case LocalDateTime local -> local.toInstant(ZoneOffset.UTC).toEpochMilli();
            case OffsetDateTime instant -> instant.toInstant().toEpochMilli();
            case null, default -> value;
        };
    }

    /** Sluice's form of a literal, or null if it is NULL or has none. */
    static @Nullable Object fromLiteral(RexLiteral literal) {
        SqlTypeName type = literal.getType().getSqlTypeName();
        return fromCalcite(
                SqlTypeName.EXACT_TYPES.contains(type) ? literal.getValueAs(BigDecimal.class) : literal.getValue2(),
                type);
    }

    /** Sluice's form of a value, or null if it is NULL or has none. */
    static @Nullable Object fromCalcite(@Nullable Object value, SqlTypeName type) {
        if (value instanceof Number number) {
            return switch (type) {
                case TINYINT, SMALLINT, INTEGER, BIGINT -> number.longValue();
                case DECIMAL -> number instanceof BigDecimal ? number : null;
                case DOUBLE -> number.doubleValue();
                case DATE -> LocalDate.ofEpochDay(number.longValue());
                case TIME -> LocalTime.MIDNIGHT.plus(number.longValue(), ChronoUnit.MILLIS);
                case TIMESTAMP -> LocalDateTime.ofInstant(Instant.ofEpochMilli(number.longValue()), ZoneOffset.UTC);
                case TIMESTAMP_WITH_LOCAL_TIME_ZONE ->
                    Instant.ofEpochMilli(number.longValue()).atOffset(ZoneOffset.UTC);
                default -> null;
            };
        }
        return value instanceof Boolean || (value instanceof String && SqlTypeName.CHAR_TYPES.contains(type))
                ? value
                : null;
    }
}
