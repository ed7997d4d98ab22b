package io.sluice.plan.algebra;

import io.sluice.exec.batch.ColumnLists;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.rel.type.RelDataTypeFieldImpl;
import org.apache.calcite.rel.type.RelDataTypeSystem;
import org.apache.calcite.rel.type.RelRecordType;
import org.apache.calcite.rel.type.StructKind;
import org.apache.calcite.sql.type.SqlTypeFactoryImpl;

/** The factory with which Calcite's nodes derive the types of their rows, all of whose columns have a {@link ValueType}. */
final class RowTypes extends SqlTypeFactoryImpl {
    RowTypes() {
        super(RelDataTypeSystem.DEFAULT);
    }

    /** The type of rows whose columns go by their numbers. */
    static RelDataType of(List<? extends RelDataType> columns) {
        List<RelDataTypeField> fields = new ArrayList<>(columns.size());
        for (RelDataType column : columns) {
            fields.add(new RelDataTypeFieldImpl("$" + fields.size(), fields.size(), column));
        }
        return new RelRecordType(fields);
    }

    /** The names do not matter, and neither does it that equal types are one object. */
    @Override
    public RelDataType createStructType(StructKind kind, List<RelDataType> columns, List<String> names) {
        return of(columns);
    }

    /** A row becomes nullable where an outer join may fill it with NULLs. */
    @Override
    public RelDataType createTypeWithNullability(RelDataType type, boolean nullable) {
        if (type instanceof ValueType value) {
            return value.withNullable(nullable);
        } else if (!type.isStruct()) {
            return super.createTypeWithNullability(type, nullable);
        }
        return nullable
                ? of(type.getFieldList().stream()
                        .map(column -> createTypeWithNullability(column.getType(), true))
                        .toList())
                : type;
    }

    /** Calcite asks this for the rows of a set operation. */
    @Override
    public RelDataType leastRestrictive(List<RelDataType> rows) {
        List<RelDataType> columns = new ArrayList<>();
        for (int column : ColumnLists.range(0, rows.getFirst().getFieldCount())) {
            columns.add(ValueType.common(rows.stream()
                    .map(row -> row.getFieldList().get(column).getType())
                    .toList()));
        }
        return of(columns);
    }
}
