package io.sluice.it.kernels;

import io.sluice.scan.ChunkReader;
import io.sluice.scan.CsvScan;
import io.sluice.scan.Dialect;
import io.sluice.scan.Input;
import io.sluice.scan.Layout;
import io.sluice.scan.ScanKernel;
import io.sluice.scan.ScanOptions;
import java.io.IOException;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Reads a file of six columns and finds its records and fields, on one thread. */
@OperationsPerInvocation(KernelBenchmarks.ROWS)
public class SplitBenchmark extends KernelBenchmarks {
    private static final String HEADER = "id,reference,item,url,city,amount";

    @Param
    public ScanKernel kernel;

    @Param({"plain", "quoted", "stray-quotes"})
    public String shape;

    private Input input;
    private ChunkReader reader;

    @Setup
    public void writeFile() throws IOException {
        input = Input.of(SampleFile.of(HEADER, this::row));
        reader = new ChunkReader(kernel);
    }

    @Benchmark
    public int split() {
        int rows = 0;
        Layout layout = Layout.of(Dialect.RFC_4180, 6, HEADER.length() + 1);
        try (CsvScan scan = new CsvScan(input, layout, ScanOptions.DEFAULT)) {
            for (long chunk = scan.claim(); chunk != CsvScan.END; chunk = scan.claim()) {
                rows += reader.read(scan, chunk).rowCount();
            }
        }
        return rows;
    }

    private String row(SplittableRandom random) {
        String item = shape.equals("stray-quotes") && random.nextInt(100) == 0 ? "hose 12\" long" : "garden hose";
        String row = "%d,ORD-%010d,%s,https://shop.example.com/item-%d,Zürich,%d.50"
                .formatted(
                        random.nextInt(1 << 20), random.nextInt(1 << 30), item, random.nextInt(), random.nextInt(999));
        return shape.equals("quoted") ? '"' + row.replace(",", "\",\"") + '"' : row;
    }
}
