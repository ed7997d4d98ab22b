package io.sluice.scan;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.column.StringVector;
import io.sluice.scan.ReferenceReader.Row;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Runs whole scans for tests. */
final class ChunkedScans {
    private ChunkedScans() {}

    record Result(List<Row> rows, List<RowProblem> problems) {
        List<List<String>> fields() {
            return rows.stream().map(Row::fields).toList();
        }
    }

    static Input streamOf(byte[] bytes) {
        return new Input() {
            @Override
            public String name() {
                return "t.csv";
            }

            @Override
            public ByteSource open() {
                return ByteSource.of(new ByteArrayInputStream(bytes));
            }
        };
    }

    /** Throws the failure of the earliest chunk that had one. */
    static Result read(Input input, Layout layout, ScanOptions options, ScanKernel kernel, int threads) {
        Map<Long, Supplier<Result>> chunks = Collections.synchronizedMap(new TreeMap<>());
        try (CsvScan scan = new CsvScan(input, layout, options)) {
            Runnable work = () -> {
                ChunkReader reader = new ChunkReader(kernel);
                for (long number = scan.claim(); number != CsvScan.END; number = scan.claim()) {
                    try {
                        Result result = collect(reader.read(scan, number), layout.columns());
                        chunks.put(number, () -> result);
                    } catch (RuntimeException e) {
                        chunks.put(number, () -> {
                            throw e;
                        });
                    }
                }
            };
            CompletableFuture.allOf(IntStream.range(0, threads)
                            .mapToObj(thread -> CompletableFuture.runAsync(work, task -> new Thread(task).start()))
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        }
        Result all = new Result(new ArrayList<>(), new ArrayList<>());
        for (Supplier<Result> chunk : chunks.values()) {
            all.rows().addAll(chunk.get().rows());
            all.problems().addAll(chunk.get().problems());
        }
        return all;
    }

    private static Result collect(Chunk chunk, int columns) {
        long[] lines = new long[chunk.rowCount()];
        chunk.lines(lines);
        List<Row> rows = Arrays.stream(lines)
                .mapToObj(line -> new Row(line, new ArrayList<>()))
                .toList();
        StringVector views = new StringVector();
        for (int column = 0; column < columns && !rows.isEmpty(); column++) {
            Fields fields = chunk.fields(column);
            fields.toViews(views);
            for (int row = 0; row < rows.size(); row++) {
                String value = views.getString(row);
                assertThat(fields.text(row)).isEqualTo(value);
                rows.get(row).fields().add(fields.isQuoted(row) ? "<" + value + ">" : value);
            }
        }
        return new Result(rows, List.copyOf(chunk.problems()));
    }
}
