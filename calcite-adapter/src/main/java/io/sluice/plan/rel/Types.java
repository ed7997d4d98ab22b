package io.sluice.plan.rel;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.expression.core.TypeRules;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.calcite.avatica.util.TimeUnit;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.rel.type.RelDataTypeSystemImpl;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlIntervalQualifier;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.type.SqlTypeFactoryImpl;
import org.apache.calcite.sql.type.SqlTypeMappingRule;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/**
 * Calcite's types for Sluice's. They serve validation only: lowering takes every type from the expressions that it
 * builds, and ignores the casts that Calcite adds. So no rule of Calcite's can pad, round or wrap a value.
 */
public final class Types {
    public static final RelDataTypeFactory FACTORY = new Factory();
    public static final RexBuilder REX = new RexBuilder(FACTORY);
    public static final RelDataType BOOLEAN = of(DataType.BOOLEAN);
    public static final RelDataType BIGINT = of(DataType.BIGINT);

    private static final int INTERVAL_DIGITS = 9;

    private Types() {}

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

    /** Whether this is the type of a bare NULL, or of a parameter that nothing gives a type to. */
    public static boolean isOpen(RelDataType type) {
        return type.getSqlTypeName() == SqlTypeName.NULL || type.getSqlTypeName() == SqlTypeName.ANY;
    }

    public static DataType dataType(RelDataType type) {
        SqlTypeName name = type.getSqlTypeName();
        if (SqlTypeName.INTERVAL_TYPES.contains(name)) {
            return name.isYearMonth() ? DataType.INTERVAL_MONTHS : DataType.INTERVAL_MICROS;
        }
        return switch (name) {
            case BOOLEAN -> DataType.BOOLEAN;
            case NULL, INTEGER -> DataType.INTEGER;
            case BIGINT -> DataType.BIGINT;
            case DECIMAL -> TypeRules.decimal(Math.max(0, type.getPrecision() - type.getScale()), type.getScale());
            case DOUBLE -> DataType.DOUBLE;
            case DATE -> DataType.DATE;
            case TIME -> DataType.TIME;
            case TIMESTAMP -> DataType.TIMESTAMP;
            case TIMESTAMP_WITH_LOCAL_TIME_ZONE -> DataType.TIMESTAMP_WITH_TIME_ZONE;
            case ANY, CHAR, VARCHAR -> DataType.VARCHAR;
            default ->
                throw new SluiceException(ErrorCode.UNSUPPORTED, "A value of type " + name + " is not supported here.");
        };
    }

    /** Whether two expressions have one type, apart from whether it holds NULL. */
    public static boolean same(RexNode one, RexNode other) {
        return !isOpen(one.getType())
                && !isOpen(other.getType())
                && dataType(one.getType()).equals(dataType(other.getType()));
    }

    /** The type of a column of a UNION or of VALUES that has both, or null. Anything can be written as text. */
    public static @Nullable DataType union(DataType left, DataType right) {
        return left.isText() || right.isText() ? DataType.VARCHAR : TypeRules.common(left, right);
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

        @Override
        public @Nullable RelDataType leastRestrictive(List<RelDataType> types, SqlTypeMappingRule rule) {
            if (types.stream().anyMatch(RelDataType::isStruct)) {
                return types.stream().allMatch(RelDataType::isStruct) ? leastRestrictiveStructuredType(types) : null;
            }
            List<RelDataType> known =
                    types.stream().filter(type -> !isOpen(type)).toList();
            if (known.isEmpty()) {
                boolean parameter = types.stream().anyMatch(type -> type.getSqlTypeName() == SqlTypeName.ANY);
                return nullable(createSqlType(parameter ? SqlTypeName.ANY : SqlTypeName.NULL));
            }
            DataType common = dataType(known.get(0));
            for (RelDataType type : known) {
                common = common == null ? null : union(common, dataType(type));
            }
            return common == null
                    ? null
                    : createTypeWithNullability(of(common), types.stream().anyMatch(RelDataType::isNullable));
        }
    }

    private static final class Precisions extends RelDataTypeSystemImpl {
        @Override
        public int getMaxPrecision(SqlTypeName name) {
            return switch (name) {
                case DECIMAL -> DataType.MAX_PRECISION;
                case CHAR, VARCHAR -> Integer.MAX_VALUE;
                default -> super.getMaxPrecision(name);
            };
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
