package io.sluice.plan.algebra;

import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.AbstractRelNode;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.RelWriter;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexNode;

/** A leaf of the algebra whose rows are written out. Unlike Calcite's Values, its cells may be parameters or the time. */
public final class ValuesList extends AbstractRelNode {
    private final List<List<RexNode>> rows;

    /** Takes cells that read no column, and whose types go together in each column. */
    public ValuesList(List<List<RexNode>> rows) {
        super(Algebra.CLUSTER, Algebra.CLUSTER.traitSet());
        this.rows = rows;
        List<RelDataType> types = new ArrayList<>();
        for (int column = 0; column < rows.getFirst().size(); column++) {
            List<RelDataType> cells = new ArrayList<>();
            for (List<RexNode> row : rows) {
                cells.add(row.get(column).getType());
            }
            types.add(ValueType.common(cells));
        }
        rowType = RowTypes.of(types);
    }

    /** What a SELECT without FROM reads. */
    public static RelNode oneRow() {
        return new ValuesList(List.of(List.of(Literals.TRUE)));
    }

    public List<List<RexNode>> rows() {
        return rows;
    }

    /** Calcite takes two leaves for equal if these terms are. */
    @Override
    public RelWriter explainTerms(RelWriter writer) {
        return writer.item("rows", rows);
    }
}
