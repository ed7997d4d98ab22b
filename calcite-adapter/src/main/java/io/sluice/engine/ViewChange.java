package io.sluice.engine;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.task.Cancellation;
import io.sluice.plan.Plan;
import io.sluice.plan.bind.Namespace;
import io.sluice.plan.tree.StatementNode;
import io.sluice.settings.Nearest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** CREATE VIEW or DROP VIEW. A view lasts as long as its connection, and no file is written. */
record ViewChange(Session session, StatementNode statement) implements Query {
    @Override
    public List<ResultColumn> columns() {
        return List.of();
    }

    @Override
    public List<DataType> parameterTypes() {
        return List.of();
    }

    @Override
    public @Nullable Rows execute(List<@Nullable Object> parameters, long maxRows, Cancellation cancellation) {
        Names names = session.names(cancellation);
        if (statement instanceof StatementNode.CreateView create) {
            create(create, names, cancellation);
        } else {
            drop((StatementNode.DropView) statement, names);
        }
        return null;
    }

    private void create(StatementNode.CreateView create, Names names, Cancellation cancellation) {
        Namespace.View old = names.view(names.schema(), create.name());
        if (names.table(names.schema(), create.name()) != null) {
            throw invalid("There is a table " + create.name() + " already. Give the view another name.");
        } else if (old != null && create.ifAbsent()) {
            return;
        } else if (old != null && !create.replace()) {
            throw invalid("There is a view " + create.name() + " already. Write CREATE OR REPLACE VIEW.");
        } else if (create.query().parameterCount() > 0) {
            throw invalid("A view cannot have parameters.");
        }
        int width = new SelectQuery(session, create.query())
                .lookAt(null, cancellation)
                .columns()
                .size();
        if (!create.columns().isEmpty() && create.columns().size() != width) {
            throw invalid("The view names " + create.columns().size() + " columns, but its query has " + width + ".");
        }
        Namespace.View view = new Namespace.View(names.schema(), create.name(), create.columns(), create.query());
        if (old != null) {
            requireIndependent(create, names, old);
        }
        session.changeViews(views -> ColumnLists.concat(without(views, old), List.of(view)));
    }

    /** A new definition must do without the old one, or the view would come to read itself. */
    private void requireIndependent(StatementNode.CreateView create, Names names, Namespace.View old) {
        Session.Scope rest = new Session.Scope(names.schema(), without(names.views(), old));
        try {
            Plan.of(create.query(), new Names(session, rest, names.snapshot(), names.cancellation()), List.of());
        } catch (SluiceException e) {
            throw e.code() == ErrorCode.UNKNOWN_TABLE ? invalid("The view " + old.name() + " cannot read itself.") : e;
        }
    }

    private void drop(StatementNode.DropView drop, Names names) {
        Namespace.View view = names.view(names.schema(), drop.name());
        if (view == null && !drop.ifExists()) {
            throw new SluiceException(
                    ErrorCode.UNKNOWN_TABLE,
                    "There is no view " + drop.name() + "."
                            + Nearest.suggestion(drop.name(), session.views(names.schema())));
        }
        session.changeViews(views -> without(views, view));
    }

    private static List<Namespace.View> without(List<Namespace.View> views, Namespace.@Nullable View dropped) {
        return views.stream().filter(view -> !view.equals(dropped)).toList();
    }

    private static SluiceException invalid(String message) {
        return new SluiceException(ErrorCode.INVALID_QUERY, message);
    }
}
