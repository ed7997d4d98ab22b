package io.sluice.plan.algebra;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.exec.expression.core.TypeRules;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.avatica.util.TimeUnit;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.rel.type.RelDataTypeSystemImpl;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlIntervalQualifier;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.type.SqlTypeFactoryImpl;
import org.apache.calcite.sql.type.SqlTypeMappingRule;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/**
 * Calcite's types for Sluice's. They serve binding and optimizing only: lowering takes every type from the expressions
 * that it builds, since a parameter has the type of the value that each run gives it.
 */
public final class AlgebraTypes {
    static final RelDataTypeFactory FACTORY = new Factory();

    public static final RelDataType BOOLEAN = of(DataType.BOOLEAN);
    public static final RelDataType BIGINT = of(DataType.BIGINT);

    /** The type of a bare NULL. */
    public static final RelDataType NULL = FACTORY.createSqlType(SqlTypeName.NULL);

    /** The type of a value that gets its own only when the query runs, such as a parameter with nothing beside it. */
    public static final RelDataType ANY = nullable(FACTORY.createSqlType(SqlTypeName.ANY));

    private static final int INTERVAL_DIGITS = 9;

    private AlgebraTypes() {}

    /** The type that also holds NULL. */
    public static RelDataType of(DataType type) {
        RelDataType converted = switch (type.kind()) {
            case DECIMAL -> FACTORY.createSqlType(SqlTypeName.DECIMAL, type.precision(), type.scale());
            case TIMESTAMP_WITH_TIME_ZONE -> FACTORY.createSqlType(SqlTypeName.TIMESTAMP_WITH_LOCAL_TIME_ZONE);
            case INTERVAL_MONTHS -> interval(TimeUnit.YEAR, TimeUnit.MONTH);
            case INTERVAL_MICROS -> interval(TimeUnit.DAY, TimeUnit.SECOND);
            default -> FACTORY.createSqlType(SqlTypeName.valueOf(type.kind().name()));
        };
        return nullable(converted);
    }

    public static RelDataType nullable(RelDataType type) {
        return FACTORY.createTypeWithNullability(type, true);
    }

    public static RelDataType notNull(RelDataType type) {
        return FACTORY.createTypeWithNullability(type, false);
    }

    /** Whether this is {@link #NULL} or {@link #ANY}, which both go with any other type. */
    public static boolean isOpen(RelDataType type) {
        return type.getSqlTypeName() == SqlTypeName.NULL || type.getSqlTypeName() == SqlTypeName.ANY;
    }

    public static DataType dataType(RelDataType type) {
        return switch (type.getSqlTypeName()) {
            case BOOLEAN -> DataType.BOOLEAN;
            case NULL, INTEGER -> DataType.INTEGER;
            case BIGINT -> DataType.BIGINT;
            case DECIMAL -> DataType.decimal(type.getPrecision(), type.getScale());
            case DOUBLE -> DataType.DOUBLE;
            case DATE -> DataType.DATE;
            case TIME -> DataType.TIME;
            case TIMESTAMP -> DataType.TIMESTAMP;
            case TIMESTAMP_WITH_LOCAL_TIME_ZONE -> DataType.TIMESTAMP_WITH_TIME_ZONE;
            case INTERVAL_YEAR_MONTH -> DataType.INTERVAL_MONTHS;
            case INTERVAL_DAY_SECOND -> DataType.INTERVAL_MICROS;
            case ANY, VARCHAR -> DataType.VARCHAR;
            default -> throw new IllegalArgumentException(type.toString());
        };
    }

    /** Whether two expressions have one type, apart from whether it holds NULL. */
    public static boolean same(RexNode one, RexNode other) {
        return !isOpen(one.getType())
                && !isOpen(other.getType())
                && dataType(one.getType()).equals(dataType(other.getType()));
    }

    /** The type of rows whose columns go by their numbers. */
    static RelDataType row(List<RelDataType> columns) {
        List<String> names = new ArrayList<>(columns.size());
        for (int column = 0; column < columns.size(); column++) {
            names.add("$" + column);
        }
        return FACTORY.createStructType(columns, names);
    }

    /** The type of a column that takes the values of several, which the binder has found to go together. */
    static RelDataType common(List<RelDataType> types) {
        DataType common = null;
        boolean nullable = false;
        RelDataType open = NULL;
        for (RelDataType type : types) {
            nullable |= type.isNullable();
            if (!isOpen(type)) {
                common = common == null ? dataType(type) : requireNonNull(TypeRules.common(common, dataType(type)));
            } else if (type.getSqlTypeName() == SqlTypeName.ANY) {
                open = ANY;
            }
        }
        return common == null ? open : FACTORY.createTypeWithNullability(of(common), nullable);
    }

    private static RelDataType interval(TimeUnit from, TimeUnit to) {
        return FACTORY.createSqlIntervalType(new SqlIntervalQualifier(from, to, SqlParserPos.ZERO));
    }

    private static final class Factory extends SqlTypeFactoryImpl {
        Factory() {
            super(new Precisions());
        }

        @Override
        public Charset getDefaultCharset() {
            return StandardCharsets.UTF_8;
        }

        /** Calcite asks this for the rows of a set operation. */
        @Override
        public @Nullable RelDataType leastRestrictive(List<RelDataType> types, SqlTypeMappingRule rule) {
            return types.getFirst().isStruct() ? leastRestrictiveStructuredType(types) : common(types);
        }
    }

    private static final class Precisions extends RelDataTypeSystemImpl {
        @Override
        public int getMaxPrecision(SqlTypeName name) {
            return name == SqlTypeName.DECIMAL ? DataType.MAX_PRECISION : super.getMaxPrecision(name);
        }

        @Override
        public int getMaxScale(SqlTypeName name) {
            return name == SqlTypeName.DECIMAL ? DataType.MAX_PRECISION : super.getMaxScale(name);
        }

        @Override
        public int getDefaultPrecision(SqlTypeName name) {
            return SqlTypeName.INTERVAL_TYPES.contains(name) ? INTERVAL_DIGITS : super.getDefaultPrecision(name);
        }
    }
}
