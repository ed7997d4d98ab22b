package io.sluice.plan.algebra;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.exec.expression.core.TypeRules;
import java.util.List;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeImpl;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.type.SqlTypeName;

/**
 * One of Sluice's types, as the algebra has it. These serve binding and optimizing only: lowering takes every type from
 * the expressions that it builds, since a parameter has the type of the value that each run gives it.
 */
public final class ValueType extends RelDataTypeImpl {
    public static final ValueType BOOLEAN = of(DataType.BOOLEAN);
    public static final ValueType BIGINT = of(DataType.BIGINT);

    /** The type of a bare NULL. */
    public static final ValueType NULL = new ValueType("NULL", DataType.INTEGER, true, true);

    /** The type of a value that gets its own only when the query runs, such as a parameter with nothing beside it. */
    public static final ValueType ANY = new ValueType("ANY", DataType.VARCHAR, true, true);

    private final String name;
    private final DataType type;
    private final boolean open;
    private final boolean nullable;

    private ValueType(String name, DataType type, boolean open, boolean nullable) {
        this.name = name;
        this.type = type;
        this.open = open;
        this.nullable = nullable;
        computeDigest();
    }

    /** The type that also holds NULL. */
    public static ValueType of(DataType type) {
        return new ValueType(type.toString(), type, false, true);
    }

    public static ValueType of(RexNode value) {
        return (ValueType) value.getType();
    }

    /** The type of a column that takes the values of several, which the binder has found to go together. */
    static ValueType common(List<RelDataType> types) {
        ValueType common = NULL;
        boolean nullable = false;
        for (RelDataType each : types) {
            ValueType other = (ValueType) each;
            nullable |= other.nullable;
            if (!other.open) {
                common = common.open ? other : of(requireNonNull(TypeRules.common(common.type, other.type)));
            } else if (common.equals(NULL)) {
                common = other;
            }
        }
        return common.withNullable(nullable);
    }

    /** Whether two expressions have one type, apart from whether it holds NULL. */
    public static boolean same(RexNode one, RexNode other) {
        return !of(one).open && !of(other).open && of(one).type.equals(of(other).type);
    }

    public ValueType withNullable(boolean holdsNull) {
        return holdsNull == nullable ? this : new ValueType(name, type, open, holdsNull);
    }

    /** Whether this is {@link #NULL} or {@link #ANY}, which both go with any other type. */
    public boolean isOpen() {
        return open;
    }

    /** For an open type, the one that a value has if nothing gives it another. */
    public DataType dataType() {
        return type;
    }

    @Override
    public boolean isNullable() {
        return nullable;
    }

    @Override
    public SqlTypeName getSqlTypeName() {
        return switch (type.kind()) {
            case TIMESTAMP_WITH_TIME_ZONE -> SqlTypeName.TIMESTAMP_WITH_LOCAL_TIME_ZONE;
            case INTERVAL_MONTHS -> SqlTypeName.INTERVAL_YEAR_MONTH;
            case INTERVAL_MICROS -> SqlTypeName.INTERVAL_DAY_SECOND;
            default -> SqlTypeName.valueOf(open ? name : type.kind().name());
        };
    }

    @Override
    protected void generateTypeString(StringBuilder text, boolean withDetail) {
        text.append(name);
    }
}
