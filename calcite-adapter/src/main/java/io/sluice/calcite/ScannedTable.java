package io.sluice.calcite;

import com.google.common.base.Suppliers;
import io.sluice.catalog.Catalog;
import io.sluice.catalog.Column;
import io.sluice.catalog.Proof;
import io.sluice.catalog.Snapshot;
import io.sluice.catalog.Table;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.exec.ResultStream;
import io.sluice.exec.streaming.Limit;
import io.sluice.exec.task.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.calcite.DataContext;
import org.apache.calcite.linq4j.AbstractEnumerable;
import org.apache.calcite.linq4j.Enumerable;
import org.apache.calcite.linq4j.Enumerator;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.schema.ProjectableFilterableTable;
import org.apache.calcite.schema.Statistic;
import org.apache.calcite.schema.Statistics;
import org.apache.calcite.schema.impl.AbstractTable;
import org.jspecify.annotations.Nullable;

/** A table for one statement of Calcite's. Calcite cannot plan again, so all types are proved before it sees them. */
final class ScannedTable extends AbstractTable implements ProjectableFilterableTable {
    private final Catalog catalog;
    private final String schema;
    private final String name;
    private final Supplier<Table> planned = Suppliers.memoize(this::prove);

    ScannedTable(Catalog catalog, String schema, String name) {
        this.catalog = catalog;
        this.schema = schema;
        this.name = name;
    }

    @Override
    public RelDataType getRowType(RelDataTypeFactory factory) {
        RelDataTypeFactory.Builder row = factory.builder();
        visible(planned.get()).forEach(column -> row.add(column.name(), CalciteValues.type(factory, column.type())));
        return row.build();
    }

    @Override
    public Statistic getStatistic() {
        return Statistics.of(planned.get().rowEstimate(), null);
    }

    @Override
    public Enumerable<@Nullable Object[]> scan(DataContext context, List<RexNode> filters, int @Nullable [] projects) {
        List<Column> columns = visible(planned.get());
        List<Integer> read = new ArrayList<>();
        List<Integer> output = (projects == null ? IntStream.range(0, columns.size()) : Arrays.stream(projects))
                .mapToObj(column -> PushedFilters.placeOf(column, read))
                .toList();
        Expression filter = new PushedFilters(context, columns, read).take(filters);
        AtomicBoolean cancelled = DataContext.Variable.CANCEL_FLAG.get(context);
        return new AbstractEnumerable<>() {
            @Override
            public Enumerator<@Nullable Object[]> enumerator() {
                return new RowEnumerator(
                        withTable(table -> {
                            if (!visible(table).equals(columns)) {
                                throw changed();
                            }
                            return start(table.scan(read, filter, output, Limit.ALL));
                        }),
                        cancelled);
            }
        };
    }

    private Table prove() {
        return withTable(table -> {
            List<Integer> all =
                    IntStream.range(0, visible(table).size()).boxed().toList();
            start(table.scan(all, null, List.of(), Limit.ALL)).close();
            return table;
        });
    }

    private <T> T withTable(Function<Table, T> attempt) {
        Snapshot snapshot = catalog.snapshot();
        return Proof.retry(snapshot, () -> {
            Table table = snapshot.table(schema, name);
            if (table == null) {
                throw changed();
            }
            return attempt.apply(table);
        });
    }

    private ResultStream start(Operator scan) {
        return Proof.start(catalog.newExecution(new Cancellation()), scan);
    }

    private SluiceException changed() {
        return new SluiceException(
                ErrorCode.FILE_CHANGED,
                "The table " + name + " has changed since the statement was prepared. Prepare it again.");
    }

    private static List<Column> visible(Table table) {
        return table.columns().stream()
                .filter(column -> !column.hidden())
                .map(column -> new Column(column.name(), column.type()))
                .toList();
    }
}
