package io.sluice.it.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import io.trino.tpch.CustomerGenerator;
import io.trino.tpch.Distributions;
import io.trino.tpch.LineItemGenerator;
import io.trino.tpch.NationGenerator;
import io.trino.tpch.OrderGenerator;
import io.trino.tpch.PartGenerator;
import io.trino.tpch.PartSupplierGenerator;
import io.trino.tpch.RegionGenerator;
import io.trino.tpch.SupplierGenerator;
import io.trino.tpch.TextPool;
import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The tables and the 22 queries of TPC-H, as Trino's generator ships them. */
record Tpch() implements Workload.Data {
    private static final int QUERIES = 22;
    /** The specified size of the text that comments are cut from. It takes seconds to make, so tests use less. */
    private static final int TEXT_POOL_BYTES = 300 << 20;

    static Workload workload() throws IOException {
        List<Workload.Query> queries = new ArrayList<>();
        for (int number = 1; number <= QUERIES; number++) {
            String name = "q" + number;
            String script =
                    Resources.toString(Resources.getResource(TpchTable.class, "queries/" + name + ".sql"), UTF_8);
            queries.add(Workload.Query.of(name, script, ""));
        }
        return new Workload(
                "tpch", new Tpch(), "auto_type_candidates = ['BIGINT', 'DECIMAL(15,2)', 'DATE']", queries, List.of());
    }

    @Override
    public void write(Path folder, double scale) throws IOException {
        Distributions words = Distributions.getDefaultDistributions();
        TextPool pool = new TextPool((int) (TEXT_POOL_BYTES * Math.min(scale, 1)), words);
        Supplier<TextPool> text = () -> pool;
        write(folder, TpchTable.REGION, new RegionGenerator(words, text));
        write(folder, TpchTable.NATION, new NationGenerator(words, text));
        write(folder, TpchTable.SUPPLIER, new SupplierGenerator(scale, 1, 1, words, text));
        write(folder, TpchTable.CUSTOMER, new CustomerGenerator(scale, 1, 1, words, text));
        write(folder, TpchTable.PART, new PartGenerator(scale, 1, 1, words, text));
        write(folder, TpchTable.PART_SUPPLIER, new PartSupplierGenerator(scale, 1, 1, text));
        write(folder, TpchTable.ORDERS, new OrderGenerator(scale, 1, 1, words, text));
        write(folder, TpchTable.LINE_ITEM, new LineItemGenerator(scale, 1, 1, words, text));
    }

    private static <E extends TpchEntity> void write(Path folder, TpchTable<E> table, Iterable<E> rows)
            throws IOException {
        try (Writer file = Files.newBufferedWriter(folder.resolve(table.getTableName() + ".csv"))) {
            file.write(
                    table.getColumns().stream().map(TpchColumn::getColumnName).collect(joining(",", "", "\n")));
            for (E row : rows) {
                file.write(Splitter.on('|')
                        .splitToStream(row.toLine())
                        .limit(table.getColumns().size())
                        .map(field -> field.contains(",") ? '"' + field + '"' : field)
                        .collect(joining(",", "", "\n")));
            }
        }
    }
}
