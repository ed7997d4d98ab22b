package io.sluice.plan.lower;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.exec.streaming.Limit;
import io.sluice.exec.streaming.Project;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A node of the algebra as an operator.
 *
 * @param columns for each of the node's columns that was asked for, a column of the operator or a constant
 * @param mostRows how many rows the operator is known not to exceed
 */
record Relation(Operator operator, Map<Integer, Expression> columns, long mostRows) {
    Relation(Operator operator, Map<Integer, Expression> columns) {
        this(operator, columns, Limit.ALL);
    }

    /** For an operator whose first columns are these of the node. */
    static Relation of(Operator operator, List<Integer> columns) {
        List<DataType> types = operator.types();
        Map<Integer, Expression> references = new HashMap<>();
        for (int place = 0; place < columns.size(); place++) {
            references.put(columns.get(place), new ColumnReference(place, types.get(place)));
        }
        return new Relation(operator, references);
    }

    Expression column(int column) {
        return requireNonNull(columns.get(column));
    }

    List<Expression> columns(List<Integer> wanted) {
        return wanted.stream().map(this::column).toList();
    }

    /** The same columns, of an operator that passes on some of this one's rows. */
    Relation through(Operator next) {
        return new Relation(next, columns, mostRows);
    }

    Relation atMost(long rows) {
        return new Relation(operator, columns, Math.min(rows, mostRows));
    }

    Relation limited(long offset, long fetch) {
        return offset == 0 && mostRows <= fetch
                ? this
                : through(new Limit(operator, offset, fetch)).atMost(fetch);
    }

    /** An operator with exactly these expressions as its columns. */
    Operator project(List<Expression> expressions) {
        boolean same = expressions.size() == operator.types().size();
        for (int place = 0; same && place < expressions.size(); place++) {
            same = expressions.get(place) instanceof ColumnReference column && column.column() == place;
        }
        return same ? operator : new Project(operator, expressions);
    }
}
