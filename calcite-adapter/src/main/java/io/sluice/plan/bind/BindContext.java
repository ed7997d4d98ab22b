package io.sluice.plan.bind;

import io.sluice.catalog.Table;
import io.sluice.column.DataType;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.SourceTable;
import io.sluice.plan.algebra.ValueType;
import io.sluice.plan.tree.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.calcite.rex.RexDynamicParam;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/** What the binders of one statement and of its views share. */
final class BindContext {
    final Namespace namespace;
    final SizeBudget budget;

    /** What stands in the place of the parameters, or nothing. */
    final List<@Nullable Object> values;

    /** Whether errors of types and grouping are passed over, since only the parameters' types are wanted. */
    final boolean lenient;

    final Map<SourceTable, Table> tables = new LinkedHashMap<>();

    private final Map<List<String>, SourceTable> leaves = new HashMap<>();
    private final List<DataType> parameterTypes;

    /** Each use of a column is a node of its own, so that a message can say which use is at fault. */
    private final IdentityHashMap<RexNode, Mention> mentions = new IdentityHashMap<>();

    private int numbers;
    private int volatileCalls;

    /** A place where a statement names a column. */
    record Mention(ColumnBinding column, Position at) {}

    BindContext(Namespace namespace, int parameterCount, List<@Nullable Object> values, boolean lenient) {
        this.namespace = namespace;
        this.values = values;
        this.lenient = lenient;
        budget = new SizeBudget(namespace.cancellation());
        parameterTypes = new ArrayList<>(Collections.nCopies(parameterCount, DataType.VARCHAR));
    }

    /** The one leaf for all uses of a table, which is given with the names that the statement uses for it. */
    SourceTable leaf(Table table, String schema, String name) {
        List<String> key = List.of(table.schema(), table.name());
        SourceTable leaf = leaves.get(key);
        if (leaf == null) {
            leaf = new SourceTable(schema, name, table.columns());
            leaves.put(key, leaf);
            tables.put(leaf, table);
        }
        return leaf;
    }

    /** A number that nothing else in the statement has. */
    int nextNumber() {
        return numbers++;
    }

    /** Counts a call of a volatile function. */
    void addVolatileCall() {
        volatileCalls++;
    }

    int volatileCalls() {
        return volatileCalls;
    }

    /** A column's value, with new references that {@link #mention} knows. */
    RexNode use(ColumnBinding column, Position at) {
        return Algebra.replace(
                column.value(), field -> note(new RexInputRef(field.getIndex(), field.getType()), column, at));
    }

    RexNode note(RexNode node, ColumnBinding column, Position at) {
        mentions.put(node, new Mention(column, at));
        return node;
    }

    /** Null unless the node is a column as some place in the statement names it. */
    @Nullable
    Mention mention(RexNode node) {
        return mentions.get(node);
    }

    /** Gives a type to a parameter that has none yet. Any other node is returned as it is. */
    RexNode expect(RexNode node, DataType type) {
        if (!(node instanceof RexDynamicParam parameter && ValueType.of(node).isOpen())) {
            return node;
        }
        parameterTypes.set(parameter.getIndex(), type);
        return new RexDynamicParam(ValueType.of(type), parameter.getIndex());
    }

    /** Text for those that were given none. */
    List<DataType> parameterTypes() {
        return List.copyOf(parameterTypes);
    }
}
